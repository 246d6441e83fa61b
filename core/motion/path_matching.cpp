#include "core/motion/path_matching.h"
namespace sinew::synthesis {
namespace {

constexpr int sequencesKept = 48;
constexpr int candidatesTried = 8;
/// What a match's cost counts for beside the route's.
constexpr double matchWeight = 0.06;

/// A sequence of choices, by its last.
struct Sequence {
    int frame = 0; ///< The last one played.
    RouteState state;
    int before = 0; ///< Which of the step before it goes on from.
};

using Step = std::vector<Sequence>;

Step extended(const Step& step, const FeatureDatabase& features, const PathRoute& route, int candidates) {
    Step next;
    for (int index = 0; index < std::ssize(step); ++index) {
        const Sequence& sequence = step[index];
        for (const Match& match : features.candidates(sequence.frame, route.ahead(sequence.state), candidates)) {
            Sequence longer{match.frame, sequence.state, index};
            longer.state.cost += matchWeight * match.cost;
            for (int played = 0; played < searchInterval; ++played)
                route.advance(longer.state, features.poses().steps[++longer.frame]);
            next.push_back(longer);
        }
    }
    std::ranges::stable_sort(next, {}, [](const Sequence& sequence) { return sequence.state.cost; });
    return next;
}

/// Keeps the best sequences of the last step that differ, and that agree with the very best up to `depth` steps ago.
void narrow(std::vector<Step>& steps, const PathRoute& route, std::size_t depth) {
    const auto origin = [&](int index) {
        if (depth >= steps.size())
            return 0;
        for (std::size_t back = 1; back <= depth; ++back)
            index = steps[steps.size() - back][index].before;
        return index;
    };
    const int settled = origin(0);
    std::set<std::pair<int, std::int64_t>> seen;
    Step kept;
    for (int index = 0; index < std::ssize(steps.back()) && kept.size() < sequencesKept; ++index) {
        const Sequence& sequence = steps.back()[index];
        const std::int64_t cell = route.binOf(sequence.state).value_or(Route::Bin()).cell;
        if (origin(index) == settled && seen.emplace(sequence.frame, cell).second)
            kept.push_back(sequence);
    }
    steps.back() = std::move(kept);
}

} // namespace

std::vector<PlacedFrame> matchAlong(const FeatureDatabase& features, const PathRoute& route, double horizon,
                                    const Progress& progress) {
    const auto depth = static_cast<std::size_t>(std::ceil(horizon * frameRate / searchInterval));
    std::vector<Step> steps(1);
    for (const Match& match : features.openings(route.ahead(route.start()), depth > 0 ? sequencesKept : 1))
        steps[0].push_back({match.frame, route.start()});

    const auto left = [&] { return route.remaining(steps.back()[0].state); };
    while (left() > 0) {
        progress.reach(1 - 0.6 * left());
        steps.push_back(extended(steps.back(), features, route, depth > 0 ? candidatesTried : 1));
        narrow(steps, route, depth);
    }

    std::vector<int> frames;
    int index = 0;
    for (std::size_t step = steps.size() - 1; step > 0; --step) {
        for (int back = 0; back < searchInterval; ++back)
            frames.push_back(steps[step][index].frame - back);
        index = steps[step][index].before;
    }
    frames.push_back(frames.back() - 1);
    std::ranges::reverse(frames);
    return route.lay(frames, features.poses().steps);
}

} // namespace sinew::synthesis
