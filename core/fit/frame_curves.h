#pragma once

#include "core/anim/rotation_track.h"
#include "core/anim/time_range.h"

namespace sinew {

/// Curves as an animator would have them: few keys, on frames, with aligned tangents. They have their first and last
/// sample's very value, and stay within the tolerance on every frame.

/// The samples are at even steps from the start of the range to its end.
struct FrameFit {
    TimeRange range;
    double tolerance = 0; ///< In the samples' own unit; radians for turns.
    bool isCycle = false;
};

VectorTrack vectorsOnFrames(std::span<const Vec3> samples, const FrameFit& fit);

/// The angles run on from those nearest `nearAngles`.
EulerTrack turnsOnFrames(std::span<const Quat> samples, EulerOrder order, Vec3 nearAngles, const FrameFit& fit);

} // namespace sinew
