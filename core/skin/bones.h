#pragma once

#include "core/math/lines.h"
#include "core/rig/hierarchy.h"

namespace sinew {

/// The part of a skeleton that one joint moves rigidly, in world space.
struct Bone {
    Vec3 joint;
    /// To each child joint, and to any tip that the joint holds. With neither, it has one that carries on for half the
    /// length of the last.
    std::vector<Segment> segments;
    bool endOfChain = false;
    int parent = Hierarchy::noParent; ///< The nearest ancestor in the same list of bones.

    Vec3 nearestTo(const Vec3& point) const;
};

/// The bones of the nodes at these indices, in that order.
std::vector<Bone> bonesOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, std::span<const int> joints);

} // namespace sinew
