#include "core/motion/pose_search.h"

#include <gmock/gmock.h>

#include <random>

namespace sinew::test {
namespace {

using namespace synthesis;
using testing::ElementsAre;

constexpr double never = std::numeric_limits<double>::infinity();

/// Two takes of five frames with random steps, each closed into a loop, and a few random jumps of two frames.
MotionGraph smallGraph(unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> unit(0, 1);
    MotionGraph graph{std::vector<std::vector<Edge>>(10)};
    for (int frame = 0; frame < 10; ++frame) {
        graph.steps.push_back(
            {{0.02 * (unit(random) - 0.5), 0, 0.03 + 0.03 * unit(random)}, 0.5 * (unit(random) - 0.5)});
        graph.edges[frame].push_back(frame % 5 < 4 ? Edge{frame + 1} : Edge{frame - 3, 2, 0.05 * unit(random)});
    }
    for (int jump = 0; jump < 6; ++jump) {
        const auto from = static_cast<int>(random() % 10);
        const auto take = static_cast<int>(random() % 2);
        graph.edges[from].push_back({5 * take + 1 + static_cast<int>(random() % 4), 2, 0.05 * unit(random)});
    }
    return graph;
}

std::vector<PoseCosts> randomPoses(unsigned seed) {
    std::mt19937 random(seed);
    std::vector<PoseCosts> poses(3, PoseCosts(10));
    for (PoseCosts& costs : poses)
        std::ranges::generate(costs, [&] { return std::uniform_real_distribution<double>(0, 2)(random); });
    return poses;
}

/// The least that `costFrom` gives for any first frame.
double leastOverStarts(const MotionGraph& graph, const std::function<double(int)>& costFrom) {
    double least = never;
    for (int frame = 0; frame < graph.frameCount(); ++frame)
        least = std::min(least, costFrom(frame));
    return least;
}

double exhaustRoute(const MotionGraph& graph, const Route& route, int frame, const RouteState& from, int framesLeft) {
    if (route.remaining(from) == 0)
        return from.cost;
    double least = never;
    for (const Edge& edge : framesLeft > 0 ? graph.edges[frame] : std::vector<Edge>()) {
        RouteState state = from;
        state.cost += edge.cost;
        for (int played = edge.to - edge.length + 1; played <= edge.to && route.remaining(state) > 0; ++played)
            route.advance(state, graph.steps[played]);
        least = std::min(least, exhaustRoute(graph, route, edge.to, state, framesLeft - edge.length));
    }
    return least;
}

/// With no `arrivals`, a pose may be taken on any frame after the one before, and time costs.
double exhaustPoses(const MotionGraph& graph, std::span<const PoseCosts> poses, std::span<const int> arrivals,
                    int frame, int moment) {
    constexpr int longest = 12;
    const auto walkOn = [&](std::size_t reached) {
        double least = never;
        for (const Edge& edge : moment < longest ? graph.edges[frame] : std::vector<Edge>())
            least = std::min(least, edge.cost + (arrivals.empty() ? edge.length / frameRate : 0) +
                                        exhaustPoses(graph, poses.subspan(reached),
                                                     arrivals.empty() ? arrivals : arrivals.subspan(reached), edge.to,
                                                     moment + edge.length));
        return least;
    };
    const double arriving =
        arrivals.empty() || arrivals[0] == moment ? poses[0][frame] + (poses.size() == 1 ? 0 : walkOn(1)) : never;
    return arrivals.empty() || moment < arrivals[0] ? std::min(arriving, walkOn(0)) : arriving;
}

/// Whether the frames are the plays of edges in a row, of which the last may be cut short.
bool isWalk(const MotionGraph& graph, std::span<const int> frames) {
    if (frames.size() == 1)
        return true;
    return std::ranges::any_of(graph.edges[frames[0]], [&](const Edge& edge) {
        const int played = std::min(edge.length, static_cast<int>(frames.size()) - 1);
        for (int step = 1; step <= played; ++step)
            if (frames[step] != edge.to - edge.length + step)
                return false;
        return isWalk(graph, frames.subspan(played));
    });
}

void expectBestOfAll(const Route& route) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const MotionGraph graph = smallGraph(seed);
        Progress progress;
        const double best =
            leastOverStarts(graph, [&](int frame) { return exhaustRoute(graph, route, frame, route.start(), 18); });
        const GraphWalk exact = searchRoute(graph, route, progress, Thoroughness::Exact);
        EXPECT_NEAR(exact.cost, best, 1e-9) << seed;
        EXPECT_TRUE(isWalk(graph, exact.frames)) << seed;
        EXPECT_EQ(route.lay(exact.frames, graph.steps).size(), exact.frames.size());
        const GraphWalk bounded = searchRoute(graph, route, progress);
        EXPECT_TRUE(isWalk(graph, bounded.frames)) << seed;
        EXPECT_GE(bounded.cost, best - 1e-9);
        EXPECT_EQ(route.lay(bounded.frames, graph.steps).size(), bounded.frames.size());
    }
}

TEST(GraphSearch, FollowsAPathAsWellAsExhaustiveSearch) {
    expectBestOfAll(PathRoute({{Vec3::Zero(), {0, 0, 0.25}, {0.1, 0, 0.45}}, 1.3, false}, {0.3, 0.2}));
}

TEST(GraphSearch, VisitsPlacesAsWellAsExhaustiveSearch) {
    expectBestOfAll(WaypointRoute({{Vec3::Zero(), {0, 0, 0.25}, {0.04, 0, 0.5}}, 1.3}, 0.08, {0.3, 1}));
}

TEST(GraphSearch, PassesThroughPosesAsWellAsExhaustiveSearch) {
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const MotionGraph graph = smallGraph(seed);
        const std::vector<PoseCosts> poses = randomPoses(seed);
        const PoseWalk found = searchPoses(graph, poses);
        EXPECT_NEAR(found.walk.cost,
                    leastOverStarts(graph, [&](int frame) { return exhaustPoses(graph, poses, {}, frame, 0); }), 1e-9);
        EXPECT_TRUE(isWalk(graph, found.walk.frames));
        ASSERT_THAT(found.arrivals, ElementsAre(0, testing::Gt(0), found.walk.frames.size() - 1));
        // What is left of the cost is that of the jumps, each of which is under 0.05 and two frames long.
        double jumps = found.walk.cost - found.arrivals[2] / frameRate;
        for (std::size_t pose = 0; pose < poses.size(); ++pose)
            jumps -= poses[pose][found.walk.frames[found.arrivals[pose]]];
        EXPECT_THAT(jumps, testing::AllOf(testing::Gt(-1e-9), testing::Lt(0.025 * found.arrivals[2] + 1e-9)));
    }
}

TEST(GraphSearch, ReachesTimedPosesAsWellAsExhaustiveSearch) {
    const std::array arrivals{2, 5, 11};
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const MotionGraph graph = smallGraph(seed);
        const std::vector<PoseCosts> poses = randomPoses(seed);
        Progress progress;
        const PoseWalk found = searchTimedPoses(graph, poses, arrivals, progress);
        EXPECT_NEAR(found.walk.cost,
                    leastOverStarts(graph, [&](int frame) { return exhaustPoses(graph, poses, arrivals, frame, 0); }),
                    1e-9);
        EXPECT_EQ(found.walk.frames.size(), 12U);
        EXPECT_TRUE(isWalk(graph, found.walk.frames));
    }
}

TEST(GraphSearch, KeepsOnlyTheLargestComponentWithoutDeadEnds) {
    // 0 leads into the loop 1 2 3, which leads on to the smaller loop 4 5, and that to the dead end 6.
    std::vector<std::vector<Edge>> edges{{{1}}, {{2}}, {{3}}, {{1}, {4}}, {{5}}, {{4}, {6}}, {}};
    pruneDeadEnds(edges);
    std::vector<std::size_t> counts(edges.size());
    std::ranges::transform(edges, counts.begin(), std::ranges::size);
    ASSERT_THAT(counts, ElementsAre(0, 1, 1, 1, 0, 0, 0));
    EXPECT_EQ(edges[3][0].to, 1);
}

} // namespace
} // namespace sinew::test
