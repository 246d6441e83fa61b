#pragma once

#include "core/motion/similarity.h"

#include <set>

namespace sinew::synthesis {

/// Plays `length` frames in a row, of which `to` is the last.
struct Edge {
    int to = 0;
    int length = 1;
    double cost = 0; ///< Of the jump to the first of them, in the terms of RouteState. Never negative.
};

/// Frames are its nodes. One that has no edges is not in the graph.
struct MotionGraph {
    std::vector<std::vector<Edge>> edges; ///< Those that leave each frame.
    std::vector<FloorPlace> steps;        ///< Into each frame.
    std::vector<Transition> transitions;  ///< Those that its edges make.

    int frameCount() const { return static_cast<int>(edges.size()); }
    /// For each frame, whether some edge plays it.
    std::vector<bool> playedFrames() const;
};

/// Pairs of `from` and `to`.
using TransitionSet = std::set<std::pair<int, int>>;

/// The takes, joined by the candidates up to the threshold that are not forbidden, and without dead ends.
/// After Kovar, Gleicher and Pighin, "Motion Graphs", and Lee et al., "Interactive Control of Avatars Animated with
/// Human Motion Data" (both 2002). Frames are the nodes, as in Lee's; a transition is inertialized, not cross-faded.
MotionGraph buildGraph(const PoseDatabase& database, std::span<const Transition> candidates, double threshold,
                       const TransitionSet& forbidden = {});

/// Keeps only the edges of the largest strongly connected component, in which every frame leads to every other.
void pruneDeadEnds(std::vector<std::vector<Edge>>& edges);

} // namespace sinew::synthesis
