#include "core/motion/pose_search.h"

#include <queue>

namespace sinew::synthesis {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
/// Frames times moments: 800 MB.
constexpr double largestTable = 1e8;

/// How a frame was reached.
struct Arrival {
    int from = 0;
    short length = 0;
    bool leavesPose = false; ///< `from` stood for the pose before.
};

std::vector<double> startCosts(const MotionGraph& graph) {
    std::vector<double> costs(graph.edges.size());
    for (std::size_t frame = 0; frame < costs.size(); ++frame)
        costs[frame] = graph.edges[frame].empty() ? never : 0;
    return costs;
}

void addCosts(std::vector<double>& costs, const PoseCosts& more) {
    std::ranges::transform(costs, more, costs.begin(), std::plus());
}

/// Turns the cost of being at each frame into that of being there at least one edge later.
std::vector<Arrival> walkOn(const MotionGraph& graph, std::vector<double>& costs) {
    const std::vector<double> before = std::exchange(costs, std::vector(costs.size(), never));
    std::vector<Arrival> arrivals(costs.size());
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto leave = [&](int frame, double cost, bool leavesPose) {
        for (const Edge& edge : graph.edges[frame]) {
            if (const double total = cost + edge.cost + edge.length / frameRate; total < costs[edge.to]) {
                costs[edge.to] = total;
                arrivals[edge.to] = {frame, static_cast<short>(edge.length), leavesPose};
                open.emplace(total, edge.to);
            }
        }
    };
    for (int frame = 0; frame < graph.frameCount(); ++frame)
        leave(frame, before[frame], true);
    while (!open.empty()) {
        const auto [cost, frame] = open.top();
        open.pop();
        if (cost == costs[frame])
            leave(frame, cost, false);
    }
    return arrivals;
}

/// Adds the frames that led to `frame`, last first, and returns the one that they came from.
int stepBack(int frame, const Arrival& arrival, std::vector<int>& frames) {
    for (int back = 0; back < arrival.length; ++back)
        frames.push_back(frame - back);
    return arrival.from;
}

int cheapest(const std::vector<double>& costs) {
    return static_cast<int>(std::ranges::min_element(costs) - costs.begin());
}

} // namespace

PoseWalk searchPoses(const MotionGraph& graph, std::span<const PoseCosts> poses) {
    std::vector<double> costs = startCosts(graph);
    std::vector<std::vector<Arrival>> legs;
    addCosts(costs, poses[0]);
    for (const PoseCosts& pose : poses.subspan(1)) {
        legs.push_back(walkOn(graph, costs));
        addCosts(costs, pose);
    }

    int frame = cheapest(costs);
    PoseWalk result{{.cost = costs[frame]}, {0}};
    if (costs[frame] == never)
        return {};
    std::vector<int>& frames = result.walk.frames;
    for (; !legs.empty(); legs.pop_back()) {
        for (bool isAtPose = false; !isAtPose;) {
            const Arrival& arrival = legs.back()[frame];
            isAtPose = arrival.leavesPose;
            frame = stepBack(frame, arrival, frames);
        }
        result.arrivals.push_back(static_cast<int>(frames.size()));
    }
    frames.push_back(frame);
    std::ranges::reverse(frames);
    std::ranges::reverse(result.arrivals);
    for (int& arrival : result.arrivals)
        arrival = static_cast<int>(frames.size()) - 1 - arrival;
    return result;
}

PoseWalk searchTimedPoses(const MotionGraph& graph, std::span<const PoseCosts> poses, std::span<const int> arrivals,
                          const Progress& progress) {
    const int end = arrivals.back();
    if ((end + 1.0) * graph.frameCount() > largestTable)
        throw Error(
            Message::tr("With a library of this size, timed poses can span at most %1 s. Make the clip in parts.")
                .arg(std::floor(largestTable / graph.frameCount() / frameRate)));
    // Only the moments that an edge can still reach keep their costs.
    std::map<int, std::vector<double>> costsAt{{0, startCosts(graph)}};
    const auto costsOf = [&](int moment) -> std::vector<double>& {
        return costsAt.try_emplace(moment, graph.edges.size(), never).first->second;
    };
    std::vector<std::vector<Arrival>> table(end + 1, std::vector<Arrival>(graph.edges.size()));
    std::size_t pose = 0;
    for (int moment = 0; moment < end; ++moment) {
        progress.reach(0.4 + 0.6 * moment / end);
        std::vector<double>& costs = costsOf(moment);
        if (moment == arrivals[pose])
            addCosts(costs, poses[pose++]);
        for (int frame = 0; frame < graph.frameCount(); ++frame) {
            for (const Edge& edge : graph.edges[frame]) {
                const int then = moment + edge.length;
                if (then <= arrivals[pose] && costs[frame] + edge.cost < costsOf(then)[edge.to]) {
                    costsOf(then)[edge.to] = costs[frame] + edge.cost;
                    table[then][edge.to] = {frame, static_cast<short>(edge.length)};
                }
            }
        }
        costsAt.erase(moment);
    }
    addCosts(costsOf(end), poses.back());

    int frame = cheapest(costsOf(end));
    PoseWalk result{{.cost = costsOf(end)[frame]}, {arrivals.begin(), arrivals.end()}};
    if (result.walk.cost == never)
        return {};
    std::vector<int>& frames = result.walk.frames;
    while (std::ssize(frames) < end)
        frame = stepBack(frame, table[end - frames.size()][frame], frames);
    frames.push_back(frame);
    std::ranges::reverse(frames);
    return result;
}

std::vector<PlacedFrame> layFreely(std::span<const int> frames, std::span<const FloorPlace> steps) {
    std::vector<PlacedFrame> placedFrames;
    placedFrames.reserve(frames.size());
    for (const int frame : frames)
        placedFrames.push_back(
            {frame, placedFrames.empty() ? FloorPlace() : stepped(placedFrames.back().place, steps[frame])});
    return placedFrames;
}

} // namespace sinew::synthesis
