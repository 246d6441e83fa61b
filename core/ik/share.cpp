#include "core/ik/control_rig.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/math/turn_share.h"
#include "core/rig/orientation.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// At rest, in the world: the bone that leads to the source, or that leaves it if the node hangs from the source.
Vec3 twistAxis(const PoseInProgress& state, int node, int source) {
    const Hierarchy& tree = *state.hierarchy;
    const Vec3 from = state.rest[source].translation();
    std::vector<int> others{node};
    if (const auto child = tree.inSubtree(node, source) ? mainChild(tree, state.rest, source) : std::nullopt)
        others.push_back(*child);
    if (tree.parent(source) != Hierarchy::noParent)
        others.push_back(tree.parent(source));
    for (const int other : others)
        if (const Vec3 along = state.rest[other].translation() - from; along.norm() > floatRounding)
            return along.normalized();
    return state.rest[source].linear().col(1).normalized();
}

} // namespace

std::vector<NodeId*> Share::nodes() {
    return {&node, &source};
}

bool Share::mend(const Hierarchy& tree) const {
    return tree.find(node) && tree.find(source);
}

bool Share::isSound() const {
    return node != source && std::abs(amount) <= 10;
}

Dependence Share::dependence(const Hierarchy& tree) const {
    const int driven = tree.indexOf(node);
    const int read = tree.indexOf(source);
    return {.top = driven, .spared = childTowards(tree, driven, read), .bottom = driven, .sources = {read}};
}

void Share::apply(const PoseInProgress& state) const {
    const Hierarchy& tree = *state.hierarchy;
    const int driven = tree.indexOf(node);
    const int read = tree.indexOf(source);
    const Quat sourceAxes = rotationOf(state.rest[read]);
    const Quat nodeAxes = rotationOf(state.rest[driven]);

    Quat turn = sourceAxes * (*state.pose)[read].turn * sourceAxes.conjugate();
    if (twistOnly) {
        // The twist of a swing-twist decomposition: the quaternion's vector part, projected onto the axis.
        const Vec3 axis = twistAxis(state, driven, read);
        const Vec3 about = turn.vec().dot(axis) * axis;
        turn = unitQuaternion({about.x(), about.y(), about.z(), turn.w()});
    }
    const auto spared = childTowards(tree, driven, read);
    const Affine sparedWorld = (*state.worlds)[spared.value_or(driven)];
    Quat& own = (*state.pose)[driven].turn;
    own = (own * nodeAxes.conjugate() * shareOf(turn, state.setting(node, setting)) * nodeAxes).normalized();
    updateSubtree(tree, driven, *state.pose, *state.worlds);
    if (spared)
        setWorldMatrix(*spared, sparedWorld, state);
}

} // namespace sinew
