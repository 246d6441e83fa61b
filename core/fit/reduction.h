#pragma once

#include "core/anim/clip.h"
#include "core/base/progress.h"
#include "core/rig/pose.h"

namespace sinew {

/// Poses at even steps from the start of a range to its end.
struct ReductionInput {
    const Hierarchy* hierarchy = nullptr;
    std::span<const Pose> poses; ///< At least one.
    TimeRange range;
    bool isCycle = false;
    /// For each node, the points in its own space that are to stay in place, besides its origin.
    std::vector<std::vector<Vec3>> probes;
    /// With this, turns become cubic quaternion keys, which glTF holds as they are. That may add these many metres.
    std::optional<double> quaternionRoom;
};

struct Reduction {
    std::map<NodeId, NodeTrack> tracks; ///< Cubic curves with aligned tangents.
    std::size_t keys = 0;               ///< Over all curves; a quaternion key counts as three.
    double error = 0;                   ///< The farthest that any point is from its place on any frame, in metres.
};

/// Few keys that keep every point within `tolerance` metres of where the poses have it. What is measured is the error
/// in the world, with all the joints above acting together, so none of the tolerance is held back for errors that
/// cancel. The three curves of a turn, an offset or a scale share their key times.
Reduction reduceKeys(const ReductionInput& input, double tolerance, const Progress& progress);

} // namespace sinew
