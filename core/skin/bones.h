#pragma once

#include "core/math/lines.h"
#include "core/rig/hierarchy.h"

namespace sinew {

/// How much is known of where a bone ends.
enum class BoneEnd {
    Joint, ///< At the next joints.
    Tip,   ///< At a tip that was placed.
    Axis,  ///< Somewhere along the axis that the skeleton's other bones lie on.
    Guess, ///< Somewhere beyond the joint.
};

/// The part of a skeleton that one joint moves rigidly, in world space.
struct Bone {
    Vec3 joint;
    /// To each joint that carries it on, or else to its tip. Never empty.
    std::vector<Segment> segments;
    BoneEnd end = BoneEnd::Joint;
    int parent = Hierarchy::noParent; ///< The nearest ancestor in the same list of bones.
    PartLabel label;
    /// Of unit length: the way that its author laid the bone, in a skeleton whose joints have one axis along theirs.
    std::optional<Vec3> axis;

    Vec3 nearestTo(const Vec3& point) const;
    double distanceTo(const Vec3& point) const { return (nearestTo(point) - point).norm(); }
};

/// The bones of the nodes at these indices, in that order.
std::vector<Bone> bonesOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, std::span<const int> joints);

/// Whether a bone is `top` or under it.
bool hangsFrom(std::span<const Bone> bones, int slot, int top);

/// Takes out the roots, tips and markers, unless there is nothing else. They are no bones, and move no skin.
std::vector<int> takeWeightless(std::vector<int>& joints, const Hierarchy& hierarchy);

} // namespace sinew
