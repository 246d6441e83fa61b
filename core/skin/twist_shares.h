#pragma once

#include "core/skin/bones.h"
#include "core/skin/weights.h"

#include <map>

namespace sinew {

/// The bones of limbs that have twist joints. Each is bound as one, and its weight is then shared along its length.
class TwistShares {
public:
    explicit TwistShares(std::span<const Bone> bones);

    /// The bones with each twist joint's segments joined to its limb's.
    const std::vector<Bone>& wholeBones() const { return whole_; }
    bool isTwist(JointSlot slot) const { return limbOf_[slot] != slot; }

    /// `weights` have a row for each point, and none on a twist joint.
    void share(std::span<const Vec3f> points, Weights& weights) const;

private:
    /// A joint, and the share of the limb's length at which it has all the weight.
    using Knot = std::pair<double, JointSlot>;

    std::vector<Bone> whole_;
    std::vector<JointSlot> limbOf_;
    std::map<JointSlot, std::vector<Knot>> knots_; ///< Rising.
};

} // namespace sinew
