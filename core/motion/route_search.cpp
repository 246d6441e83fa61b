#include "core/motion/route_search.h"

#include <queue>
namespace sinew::synthesis {
namespace {

constexpr int noLabel = -1;

/// A walk, by the frames that its last edge played and the walk before that.
struct Label {
    int frame = 0;
    int length = 1;
    int before = noLabel;
};

struct Candidate {
    double estimate = 0; ///< Of the whole route's cost.
    Label label;
    RouteState state;
    Route::Bin bin;
    bool isExempt = false; ///< From the limit on its slice.

    bool operator>(const Candidate& other) const { return estimate > other.estimate; }
};

/// For each frame, where its take has got to a little later. Where the graph ends the take, it goes straight on.
std::vector<FloorPlace> onwardSteps(const MotionGraph& graph) {
    std::vector<FloorPlace> onward(graph.edges.size());
    for (int start = 0; start < graph.frameCount(); ++start) {
        for (int frame = start, played = 0; played < Route::lookAheadFrames; ++played) {
            const bool playsOn = std::ranges::any_of(
                graph.edges[frame], [&](const Edge& edge) { return edge.to == frame + 1 && edge.length == 1; });
            frame += playsOn ? 1 : 0;
            onward[start] =
                stepped(onward[start], {graph.steps[frame].position, playsOn ? graph.steps[frame].heading : 0});
        }
    }
    return onward;
}

class Search {
public:
    Search(const MotionGraph& graph, const Route& route, Thoroughness thoroughness)
        : graph_(&graph), route_(&route), isBounded_(thoroughness == Thoroughness::Bounded),
          onward_(onwardSteps(graph)) {}

    GraphWalk run(const Progress& progress) {
        const RouteState start = route_->start();
        for (int frame = 0; frame < graph_->frameCount(); ++frame)
            if (!graph_->edges[frame].empty())
                open_.push({route_->leastCostToFinish(start), {frame}, start, {.slice = -1}, true});

        Candidate furthest = open_.top();
        double leastLeft = route_->remaining(start);
        while (!open_.empty() && leastLeft > 0) {
            const Candidate next = open_.top();
            open_.pop();
            if (const double left = route_->remaining(next.state); left < leastLeft) {
                leastLeft = left;
                furthest = next;
            }
            progress.reach(1 - 0.6 * leastLeft);
            if (leastLeft > 0 && admit(next))
                expand(next);
        }
        return {framesOf(furthest.label), furthest.state.cost};
    }

private:
    struct Slice {
        int admitted = 0;
        std::set<std::pair<int, std::int64_t>> cells;
    };

    /// Without a look ahead, a slice before a corner would fill with takes that are about to walk past it.
    double estimateFor(const RouteState& state, int frame) const {
        const bool looksAhead = isBounded_ && route_->remaining(state) > 0;
        return state.cost + route_->leastCostToFinish(state) +
               (looksAhead ? route_->prospect(state, onward_[frame]) : 0);
    }

    bool isFull(std::int64_t slice) const {
        const auto found = slices_.find(slice);
        return found != slices_.end() && found->second.admitted >= route_->breadth();
    }

    bool admit(const Candidate& candidate) {
        if (!isBounded_ || candidate.isExempt)
            return true;
        Slice& slice = slices_[candidate.bin.slice];
        if (isFull(candidate.bin.slice) || !slice.cells.emplace(candidate.label.frame, candidate.bin.cell).second)
            return false;
        if (++slice.admitted == route_->breadth())
            slice.cells.clear();
        return true;
    }

    void expand(const Candidate& from) {
        const int before = static_cast<int>(labels_.size());
        labels_.push_back(from.label);
        for (const Edge& edge : graph_->edges[from.label.frame]) {
            Label label{edge.to - edge.length, 0, before};
            RouteState state = from.state;
            state.cost += edge.cost;
            for (; label.length < edge.length && route_->remaining(state) > 0; ++label.length)
                route_->advance(state, graph_->steps[++label.frame]);
            const std::optional<Route::Bin> bin = route_->binOf(state);
            if (!bin)
                continue;
            // A take that plays on within a slice is one walk and counts once, or slow motion could never cross.
            const bool isExempt = route_->remaining(state) == 0 ||
                                  (edge.to == from.label.frame + 1 && edge.length == 1 && bin->slice == from.bin.slice);
            if (isExempt || !isFull(bin->slice))
                open_.push({estimateFor(state, label.frame), label, state, *bin, isExempt});
        }
    }

    std::vector<int> framesOf(Label label) const {
        std::vector<int> frames;
        for (;; label = labels_[label.before]) {
            for (int back = 0; back < label.length; ++back)
                frames.push_back(label.frame - back);
            if (label.before == noLabel)
                break;
        }
        std::ranges::reverse(frames);
        return frames;
    }

    const MotionGraph* graph_;
    const Route* route_;
    bool isBounded_;
    std::vector<FloorPlace> onward_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
    std::vector<Label> labels_;
    std::unordered_map<std::int64_t, Slice> slices_;
};

} // namespace

GraphWalk searchRoute(const MotionGraph& graph, const Route& route, const Progress& progress,
                      Thoroughness thoroughness) {
    return Search(graph, route, thoroughness).run(progress);
}

} // namespace sinew::synthesis
