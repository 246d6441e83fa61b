#pragma once

#include "core/anim/rotation_track.h"
#include "core/fit/channel.h"

namespace sinew {

/// Whether the result of a conversion may have cubic keys.
enum class KeyForm { Any, Linear };

/// A track that has keys, as quaternion keys with one on each end of the range. Where no exact form exists (Euler
/// curves, a cubic span that the range cuts, cubic spans made linear), spans are halved until they stay within
/// `tolerance` radians. Whole turns are kept, and linear keys never change sign from one to the next.
/// Throws Error for a span that would take thousands of keys.
QuaternionTrack quaternionKeys(const RotationTrack& track, TimeRange range, KeyForm form, double tolerance);

} // namespace sinew
