#pragma once

#include "core/contact/sampled_motion.h"
#include "core/rig/humanoid.h"

namespace sinew {

/// A captured trunk jolts by a few degrees, and the limbs make up for it. That hardly moves the take's shoulders, but
/// shakes those of a body that is broad or long for its legs. So the jolts are made smaller by as much as the body
/// would magnify them, and the motion under them is kept.
class SteadyTrunk {
public:
    /// Changes nothing.
    SteadyTrunk() = default;
    /// `magnification` is the character's `trunkLeverage` over the take's.
    SteadyTrunk(const SampledMotion& take, const Humanoid& person, double magnification);

    /// Turns the trunk's joints among the take's world matrices. Every joint stays in its place.
    void apply(int frame, std::span<Affine> worlds) const;

private:
    std::vector<int> joints_;
    std::vector<std::vector<Quat>> turns_; ///< For each of those and each frame, in the world.
};

/// In leg lengths: how far the shoulders go when the trunk bends and twists by a radian.
double trunkLeverage(const Humanoid& person, std::span<const Affine> rest, double legLength);

} // namespace sinew
