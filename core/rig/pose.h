#pragma once

#include "core/rig/hierarchy.h"

namespace sinew {

/// What a pose or clip sets on one node, whose local matrix is `T(rest + offset) R(rest) R(turn) S(scale)`.
struct NodePose {
    Vec3 offset = Vec3::Zero();   ///< In the parent's space.
    Quat turn = Quat::Identity(); ///< In the node's own space at rest.
    Vec3 scale = Vec3::Ones();    ///< Replaces the rest scale.

    static NodePose atRest(const Transform& rest) { return {.scale = rest.scale}; }
    /// The pose that gives a node this local transform.
    static NodePose fromLocal(const Transform& rest, const Transform& local);
    Transform local(const Transform& rest) const;

    bool operator==(const NodePose&) const = default;
};

/// One entry for each node of a Hierarchy, in its order.
using Pose = std::vector<NodePose>;

Pose restPose(const Hierarchy& hierarchy);

/// Every node's world matrix, in the hierarchy's order.
std::vector<Affine> forwardKinematics(const Hierarchy& hierarchy, std::span<const NodePose> pose);

/// Works out the matrices of the node and all under it again.
void updateSubtree(const Hierarchy& hierarchy, int index, std::span<const NodePose> pose, std::span<Affine> worlds);

std::vector<Affine> restWorlds(const Hierarchy& hierarchy);

/// The world matrix of the space that a node's local matrix is given in.
Affine parentWorld(const Hierarchy& hierarchy, std::span<const Affine> worlds, int index);

} // namespace sinew
