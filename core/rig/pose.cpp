#include "core/rig/pose.h"
#include "core/rig/placing_kernel.h"

namespace sinew {

NodePose NodePose::fromLocal(const Transform& rest, const Transform& local) {
    return {local.translation - rest.translation, rest.rotation.conjugate() * local.rotation, local.scale};
}

Transform NodePose::local(const Transform& rest) const {
    return {rest.translation + offset, rest.rotation * turn, scale};
}

Pose restPose(const Hierarchy& hierarchy) {
    Pose pose;
    pose.reserve(hierarchy.size());
    for (const Node& node : hierarchy.nodes())
        pose.push_back(NodePose::atRest(node.rest));
    return pose;
}

std::vector<Affine> forwardKinematics(const Hierarchy& hierarchy, std::span<const NodePose> pose) {
    std::vector<Affine> worlds(pose.size());
    placeNodes(hierarchy, 0, hierarchy.size(), pose, worlds);
    return worlds;
}

void updateSubtree(const Hierarchy& hierarchy, int index, std::span<const NodePose> pose, std::span<Affine> worlds) {
    placeNodes(hierarchy, index, hierarchy.subtreeEnd(index), pose, worlds);
}

std::vector<Affine> restWorlds(const Hierarchy& hierarchy) {
    return forwardKinematics(hierarchy, restPose(hierarchy));
}

Affine parentWorld(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index) {
    const int parent = hierarchy.parent(index);
    return parent == Hierarchy::noParent ? Affine::Identity() : worlds[parent];
}

} // namespace sinew
