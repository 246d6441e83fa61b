#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// The usual frame rate on whose grid all the times lie, or else the rate of evenly spaced times, or else 30.
/// `times` rise.
double detectFrameRate(std::span<const double> times);

/// Every time at which one of the clip's own tracks has a key, rising.
std::vector<double> keyTimesOf(const Clip& clip);

/// Sets the clip's range to its first and last keys, and its frame rate to theirs. Keys that are whole frames apart
/// end up on whole frames.
void timeByKeys(Clip& clip);

/// Moves the clip in time, by up to half a frame, so that it starts on a whole one. An export starts at 0 either way.
void startOnFrame(Clip& clip);

/// Marks the curves as a loop's are, with no key changed, so that the next edit does not take a stride for a gap.
void markCycles(Clip& clip);

/// As a file counts them: a key of a vector, or of all a mesh's shapes, is one.
std::size_t keyCount(const Clip& clip);

} // namespace sinew
