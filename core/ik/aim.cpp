#include "core/ik/control_rig.h"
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
    const int index = tree.indexOf(node);
    return {.top = index, .bottom = index, .watched = {tree.indexOf(target)}, .base = index};
}

void Aim::apply(const PoseInProgress& state) const {
    const Hierarchy& tree = *state.hierarchy;
    const int index = tree.indexOf(node);
    const Affine& world = (*state.worlds)[index];
    const Vec3 pointing = world.linear() * axis;
    const Vec3 wanted = (*state.worlds)[tree.indexOf(target)].translation() - world.translation();
    if (pointing.norm() > zeroLength && wanted.norm() > doubleRounding)
        turnInWorld(tree, index, slerp(Quat::Identity(), swing(pointing, wanted), state.setting(node, setting)),
                    *state.pose, *state.worlds);
}

} // namespace sinew
