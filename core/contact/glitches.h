#pragma once

#include "core/contact/walker.h"

namespace sinew {

/// Frames on which joints jump as no body can, as when a capture system loses or swaps a marker.
struct Glitch {
    FrameRange frames;
    std::vector<int> nodes; ///< The joints whose own turn or offset jumps, rising.
};

/// On each frame, the most that any joint changes its step, in leg lengths.
std::vector<double> jumpsOf(const SampledMotion& motion, const Walker& walker);

/// In order and not overlapping. A greater `sensitivity` finds smaller jumps; it is above 0.
std::vector<Glitch> findGlitches(const SampledMotion& motion, const Walker& walker, double sensitivity = 1);

/// Bridges each glitch from the sound frames around it, at their speeds. Other joints and frames stay as they are.
void mendGlitches(SampledMotion& motion, std::span<const Glitch> glitches);

/// Whether the first frame is a pose by itself, such as a T-pose, from which the body jumps to the motion.
bool beginsWithCalibration(const SampledMotion& motion, const Walker& walker);

} // namespace sinew
