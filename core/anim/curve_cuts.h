#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// A curve that has exactly these keys' slopes: a key whose mode would derive others becomes aligned.
Curve keepingSlopes(std::vector<Key> keys, Extrapolations beyond = {});

/// Adds a key at `time` without changing the shape, unless one is there. The curve has keys.
/// In a repeat of a cycle it goes to the same moment among the keys; elsewhere beyond them the shape can only be kept
/// up to the new one.
void insertKey(Curve& curve, double time);
/// The same. A cubic span cannot be split exactly, so it gets as many keys as keep it within `refitAngleTolerance`.
void insertKey(QuaternionTrack& track, double time);

/// What the curve plays within the range, cycles and all, as keys within it. It holds its ends.
/// Throws Error where that takes millions of keys.
Curve cut(const Curve& curve, TimeRange range);
QuaternionTrack cut(QuaternionTrack track, TimeRange range);

/// `old` with `added` in place of its keys from the first of those to the last. Where the two have the same values
/// there, it plays as before outside. `range` is one cycle, if `old` cycles. Both have keys.
Curve overwritten(const Curve& old, const Curve& added, TimeRange range);

} // namespace sinew
