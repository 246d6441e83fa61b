#pragma once

#include "core/rig/body_parts.h"
#include "core/rig/pose.h"

#include <span>
#include <vector>

namespace sinew {

/// How far one joint turns from a base pose.
struct JointRange {
    int joint = 0;
    Mat3 axes; ///< In the joint's own space, as columns: of its main bend, of the bend across that, and along its bone.
    Vec3 least = Vec3::Zero(); ///< About each, in radians.
    Vec3 most = Vec3::Zero();
};

/// Whether the joint shapes a face, holds a prop or has another job that an artist weighted it for exactly.
bool isFineJoint(const Hierarchy& hierarchy, const PartLabels& labels, int index);

/// The range of motion of a creature: by each joint's limits, or else by what its part and role can usually do.
class JointRanges {
public:
    /// Joints that are `still` do not turn. The hierarchy must outlive this.
    JointRanges(const Hierarchy& hierarchy, const BodyParts& parts, Pose base, const std::vector<bool>& still);

    std::span<const JointRange> all() const { return ranges_; }

    /// Every joint somewhere in its range. Poses that are counted up from 0 fill each range evenly.
    Pose sample(int number) const;

    /// The base pose with this one joint turned by these angles about its axes.
    Pose turned(const JointRange& range, const Vec3& angles) const;

private:
    Quat turnBy(const JointRange& range, const Vec3& angles) const;
    Pose carryingLooseEnds(Pose pose) const;

    const Hierarchy* hierarchy_;
    Pose base_;
    std::vector<Affine> worlds_;
    std::vector<JointRange> ranges_;
    std::vector<std::pair<int, int>> looseEnds_; ///< Hands and feet that do not hang from their limbs, with the limbs.
};

} // namespace sinew
