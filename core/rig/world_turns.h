#pragma once

#include "core/rig/pose.h"

/// Changes to a pose that are stated in world space. Each keeps `worlds`, the pose's forward kinematics, up to date,
/// and does nothing to a node whose parent is scaled to nothing.
namespace sinew {

/// The rotation of a world matrix without its scale. A mirrored one counts as scaled negatively along X.
Quat rotationOf(const Affine& world);

/// A node's `own` turn after a further `turn` in the world, given the matrix of the space that it is posed in.
Quat turnedInWorld(const Quat& own, const Transform& rest, const Affine& parent, const Quat& turn);

/// Turns the node about its own origin.
void turnInWorld(const Hierarchy& hierarchy, int index, const Quat& turn, std::span<NodePose> pose,
                 std::span<Affine> worlds);

/// Afterwards `rotationOf` its world matrix is `rotation`.
void setWorldRotation(const Hierarchy& hierarchy, int index, const Quat& rotation, std::span<NodePose> pose,
                      std::span<Affine> worlds);

void moveInWorld(const Hierarchy& hierarchy, int index, const Vec3& shift, std::span<NodePose> pose,
                 std::span<Affine> worlds);

} // namespace sinew
