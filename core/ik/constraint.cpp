#include "core/ik/constraint.h"

#include "core/rig/world_turns.h"

namespace sinew {

bool isAbove(const Hierarchy& hierarchy, NodeId upper, NodeId lower) {
    const auto top = hierarchy.find(upper);
    const auto index = hierarchy.find(lower);
    return top && index && *top != *index && hierarchy.inSubtree(*index, *top);
}

std::optional<int> childTowards(const Hierarchy& hierarchy, int top, int index) {
    if (index == top || !hierarchy.inSubtree(index, top))
        return std::nullopt;
    while (hierarchy.parent(index) != top)
        index = hierarchy.parent(index);
    return index;
}

[[gnu::flatten]] void setWorldMatrix(int index, const Affine& world, const PoseInProgress& state) {
    const Affine parent = parentWorld(*state.hierarchy, *state.worlds, index);
    if (!invertible(parent))
        return;
    NodePose& pose = (*state.pose)[index];
    pose = NodePose::fromLocal(state.hierarchy->node(index).rest,
                               decompose(parent.inverse() * world, pose.scale).transform);
    updateSubtree(*state.hierarchy, index, *state.pose, *state.worlds);
}

} // namespace sinew
