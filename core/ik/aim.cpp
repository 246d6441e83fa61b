#include "core/ik/control_rig.h"
#include "core/ik/joint_limits.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {

std::vector<NodeId*> Aim::nodes() {
    return {&node, &target};
}

bool Aim::mend(const Hierarchy& tree) const {
    return tree.find(node) && tree.find(target);
}

bool Aim::isSound() const {
    return std::abs(axis.norm() - 1) < floatRounding && weight >= 0 && weight <= 1;
}

Dependence Aim::dependence(const Hierarchy& tree) const {
    const int aimer = tree.indexOf(node);
    const int watched = tree.indexOf(target);
    return {.top = aimer,
            .spared = childTowards(tree, aimer, watched),
            .bottom = aimer,
            .watched = {watched},
            .base = aimer};
}

void Aim::apply(const PoseInProgress& state) const {
    const Hierarchy& tree = *state.hierarchy;
    std::vector<Affine>& worlds = *state.worlds;
    const int aimer = tree.indexOf(node);
    const int watched = tree.indexOf(target);
    const double share = state.setting(node, setting);
    const Vec3 pointing = worlds[aimer].linear() * axis;
    const Vec3 wanted = worlds[watched].translation() - worlds[aimer].translation();
    if (share == 0 || pointing.norm() <= zeroLength || wanted.norm() <= doubleRounding)
        return;
    const auto spared = childTowards(tree, aimer, watched);
    const Affine sparedWorld = worlds[spared.value_or(aimer)];
    if (spared)
        state.spaces->try_emplace(*spared, worlds[aimer]);
    turnInWorld(tree, aimer, slerp(Quat::Identity(), swing(pointing, wanted), share), *state.pose, worlds);
    if (keepsLimits)
        holdToLimits(tree, aimer, *state.pose, worlds);
    if (spared)
        setWorldMatrix(*spared, sparedWorld, state);
}

} // namespace sinew
