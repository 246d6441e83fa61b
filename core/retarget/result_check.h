#pragma once

#include "core/contact/sampled_motion.h"
#include "core/contact/walker.h"

namespace sinew {

/// What is wrong with a retargeted motion that was not wrong with its take.
struct RetargetFaults {
    std::optional<double> resizedBy;  ///< The skeleton's size in the motion over that at rest, where it is far from 1.
    bool goesBackwards = false;       ///< The way that its toes point, where the take goes the way of its own.
    std::optional<NodeId> leftBehind; ///< A joint that takes skin, and ends up far from the body.
    std::optional<int> pop;           ///< The first frame at which it jumps, and the take does not.
};

/// How many times longer the character's bones are at the start of the motion than at `resting`, where that is absurd.
std::optional<double> resizingOf(const SampledMotion& motion, const Hierarchy& resting, CharacterId character);

/// All but the size. `motion` is on the character's own tree and rest pose, and has a frame for each of the take's.
RetargetFaults checkRetargeted(const SampledMotion& motion, CharacterId character, const SampledMotion& take,
                               std::span<const FrameRange> glitchesOfTake);

} // namespace sinew
