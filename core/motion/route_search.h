#pragma once

#include "core/motion/motion_graph.h"
#include "core/motion/route.h"

namespace sinew::synthesis {

enum class Thoroughness {
    Bounded, ///< Goes on only from the route's breadth of distinct states in each slice, so time grows with length.
    Exact,   ///< Tries everything that could be best, which only a tiny graph allows.
};

struct GraphWalk {
    std::vector<int> frames;
    double cost = 0;
};

/// The cheapest walk through the graph that does the route, from any frame, by A*. Where there is none, the one that
/// gets furthest. The graph has edges.
/// A* is that of Hart, Nilsson and Raphael (1968). Bounded, it is a beam search, and may miss the cheapest.
GraphWalk searchRoute(const MotionGraph& graph, const Route& route, const Progress& progress,
                      Thoroughness thoroughness = Thoroughness::Bounded);

} // namespace sinew::synthesis
