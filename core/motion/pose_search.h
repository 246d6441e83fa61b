#pragma once

#include "core/motion/route_search.h"

namespace sinew::synthesis {

/// For each frame of the graph, what it costs to let that frame stand for a wanted pose.
using PoseCosts = std::vector<double>;

struct PoseWalk {
    GraphWalk walk;            ///< It has no frames where the graph has no such walk.
    std::vector<int> arrivals; ///< For each pose, its place among the walk's frames.
};

/// The cheapest walk from the first pose through the others in order, by Dijkstra's method. A second costs 1.
PoseWalk searchPoses(const MotionGraph& graph, std::span<const PoseCosts> poses);

/// The cheapest walk that has each pose at its place among the frames, by dynamic programming. `arrivals` rise from 0
/// or more. Throws Error where the table would not fit in memory.
PoseWalk searchTimedPoses(const MotionGraph& graph, std::span<const PoseCosts> poses, std::span<const int> arrivals,
                          const Progress& progress);

/// The frames in their places, from the origin on.
std::vector<PlacedFrame> layFreely(std::span<const int> frames, std::span<const FloorPlace> steps);

} // namespace sinew::synthesis
