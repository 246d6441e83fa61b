#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// The time of the nearest key before (-1) or after (1) `time`, among these nodes or, for none, among all.
std::optional<double> neighbouringKey(const Clip& clip, std::span<const NodeId> nodes, double time, int direction);

/// The times of the keys, in the clip and its layers, of this node and those above it. Rising, and no two are one
/// key's.
std::vector<double> timesThatMove(const Clip& clip, const Hierarchy& hierarchy, int index);

/// Times from the clip's start at this rate, and its end. Throws Error for a rate that is no use or far too high.
std::vector<double> frameTimes(const Clip& clip, double framesPerSecond);

/// Times from the range's start to its end at even steps, which are frames if it is a whole number of them long.
std::vector<double> evenFrames(TimeRange range, double framesPerSecond);

} // namespace sinew
