#include "core/edit/library_takes.h"
#include "core/motion/coverage.h"
#include "core/motion/driver.h"
#include "core/motion/inertial_player.h"
#include "core/motion/pose_search.h"
#include "tests/support/checks.h"
#include "tests/support/turning_takes.h"

#include <numeric>
#include <random>

namespace sinew::test {
namespace {

using namespace synthesis;

/// The best frame of each group, cheapest first, with none of the index's code.
std::vector<Match> bruteForce(const Eigen::MatrixXf& points, std::span<const int> groups,
                              const Eigen::VectorXf& query) {
    std::vector<Match> all;
    for (int frame = 0; frame < points.cols(); ++frame) {
        float cost = 0;
        for (int row = 0; row < points.rows(); ++row)
            cost += std::pow(points(row, frame) - query[row], 2.0f);
        all.push_back({frame, cost});
    }
    std::ranges::stable_sort(all, {}, &Match::cost);
    std::set<int> seen{FeatureIndex::unsearched};
    std::vector<Match> best;
    std::ranges::copy_if(all, std::back_inserter(best),
                         [&](const Match& match) { return seen.insert(groups[match.frame]).second; });
    return best;
}

TEST(FeatureIndex, FindsWhatBruteForceFinds) {
    for (const int count : {1, 17, 256, 4500}) {
        std::mt19937 random(count);
        const auto noise = [&] { return std::normal_distribution<float>()(random); };
        Eigen::MatrixXf points(5, count);
        std::generate_n(points.data(), points.size(), noise);
        std::vector<int> groups(count);
        for (int frame = 0; frame < count; ++frame)
            groups[frame] = frame % 7 == 3 ? FeatureIndex::unsearched : frame % 40;
        const FeatureIndex index(points, groups);
        for (int trial = 0; trial < 12; ++trial) {
            Eigen::VectorXf query(5);
            std::generate_n(query.data(), query.size(), noise);
            const std::vector<Match> expected = bruteForce(points, groups, query);
            const std::vector<Match> found = index.nearest(query, 1 + trial);
            EXPECT_EQ(found, index.scan(query, 1 + trial));
            ASSERT_EQ(found.size(), std::min<std::size_t>(1 + trial, expected.size()));
            for (std::size_t rank = 0; rank < found.size(); ++rank) {
                EXPECT_EQ(found[rank].frame, expected[rank].frame);
                EXPECT_NEAR(found[rank].cost, expected[rank].cost, 1e-3);
            }
        }
    }
}

TEST(FeatureIndex, GivesTheEarliestOfEqualFrames) {
    const FeatureIndex index(Eigen::MatrixXf::Ones(3, 600), std::vector<int>(600));
    EXPECT_EQ(index.nearest(Eigen::VectorXf::Zero(3)).at(0).frame, 0);
    EXPECT_TRUE(index.nearest(Eigen::VectorXf::Zero(3), 1, 2).empty());
}

TEST(PoseDatabase, FindsRootsAndContactsAndGivesBackTheTakes) {
    const PoseDatabase database = databaseOf(withTurningTakes());
    ASSERT_EQ(database.frameCount(), 3 * 106);
    const int frame = database.frameAt(database.takes[1].clip, false, 1.3).value_or(0);
    EXPECT_NEAR(database.timeOf(frame), 1.3, 1e-9);
    EXPECT_NEAR(database.speedAt(frame), 0.924, 0.03);
    EXPECT_NEAR(database.steps[frame].heading * frameRate, 45 * radiansPerDegree, 0.01);
    EXPECT_EQ(database.planted[frame], 1U);
    EXPECT_EQ(database.planted[frame + 15], 2U);
    const std::vector<Affine> worlds =
        forwardKinematics(*database.hierarchy, database.placed(database.poses[frame], database.roots[frame]));
    EXPECT_TRUE(near(worlds.back().translation(), turningWalk(45).worldsAt(39).back().translation()));
}

TEST(PoseDatabase, LeavesOutGlitches) {
    Document document = Biped().document();
    SampledMotion motion = turningWalk(0, 2, 120);
    motion.poses[120][indexNamed(*motion.hierarchy, "LeftUpperLeg")].turn = Eigen::AngleAxisd(1, Vec3::UnitZ());
    const ClipId clip = addTake(document, "glitched", motion);
    document.motionLibrary.edit().clips = {clip};
    const PoseDatabase database = databaseOf(document);
    EXPECT_EQ(database.stretches.size(), 2U);
    EXPECT_FALSE(database.frameAt(clip, false, 1).has_value());
    EXPECT_TRUE(database.frameAt(clip, false, 1.2).has_value());
    EXPECT_NEAR(database.secondsLeftOut, 0.08, 0.05);
}

TEST(Coverage, ShowsWhatMirroringAdds) {
    Document document = withTurningTakes();
    document.motionLibrary.edit().clips = {document.clips[1]->id};
    const Coverage plain(databaseOf(document));
    constexpr int straight = Coverage::turningBins / 2;
    EXPECT_EQ(plain.speedStep(), 0.25);
    EXPECT_NEAR(plain.seconds(3, straight + 2), 3.5, 0.2);
    EXPECT_EQ(plain.seconds(3, straight - 2), 0);
    EXPECT_EQ(plain.sharpestTurning({0.9, -1}), 0);
    EXPECT_NEAR(plain.nearestSpeed(3), 0.924, 0.03);

    document.motionLibrary.edit().mirrored = true;
    const PoseDatabase database = databaseOf(document);
    EXPECT_NEAR(Coverage(database).sharpestTurning({0.9, -1}), 45 * radiansPerDegree, 0.02);
    EXPECT_EQ(database.planted[106 + 39], 2U);
}

TEST(MotionGraph, JoinsTheSamePhaseOfTheStrideWithinTheThreshold) {
    const PoseDatabase database = databaseOf(withTurningTakes());
    Progress progress;
    const std::vector<Transition> candidates = Similarity(database).findTransitions(progress);
    const MotionGraph graph = buildGraph(database, candidates, 0.04);
    ASSERT_FALSE(graph.transitions.empty());
    for (const Transition& each : graph.transitions) {
        EXPECT_LE(each.distance, 0.04);
        EXPECT_EQ(database.planted[each.from], database.planted[each.to]);
        EXPECT_NEAR(std::remainder(database.timeOf(each.from) - database.timeOf(each.to), 1), 0, 0.04);
    }
    EXPECT_GT(std::ranges::count(graph.playedFrames(), true), 0.8 * database.frameCount());

    const Transition first = graph.transitions[0];
    EXPECT_THAT(buildGraph(database, candidates, 0.04, {{first.from, first.to}}).transitions,
                testing::Not(testing::Contains(first)));
}

TEST(InertialPlayer, HidesAJumpAndThenPlaysTheNewTake) {
    const PoseDatabase database = databaseOf(withTurningTakes());
    std::vector<int> frames(40);
    std::iota(frames.begin(), frames.begin() + 20, 0);
    std::iota(frames.begin() + 20, frames.end(), 106 + 26); // a fifth of a stride out
    const std::vector<PlacedFrame> placedFrames = layFreely(frames, database.steps);
    SampledMotion cut{database.hierarchy};
    SampledMotion blended{database.hierarchy};
    InertialPlayer player(database);
    for (const PlacedFrame& placedFrame : placedFrames) {
        cut.poses.push_back(database.placed(database.poses[placedFrame.frame], placedFrame.place));
        blended.poses.push_back(player.play(placedFrame));
    }
    EXPECT_GT(largestPop(cut), 0.3);
    EXPECT_LT(largestPop(blended), 0.3 * largestPop(cut));
    EXPECT_EQ(blended.poses.back(), cut.poses.back());
}

TEST(FeatureDatabase, ScalesEachGroupByItsSpreadAndWeight) {
    const PoseDatabase database = databaseOf(withTurningTakes());
    const FeatureDatabase features(database, {.footVelocities = 3});
    ASSERT_EQ(features.features().rows(), 27);
    const auto spreadOf = [&](int group) {
        const auto [name, first, count] = features.groups()[group];
        return features.features().middleRows(first, count).norm() / std::sqrt(count * database.frameCount());
    };
    EXPECT_NEAR(spreadOf(0), 1, 1e-3);
    EXPECT_NEAR(spreadOf(1), 3, 1e-3);
    EXPECT_EQ(features.candidates(40, futureOf(database, 40), 1).at(0).frame, 40);
    EXPECT_EQ(database.takeOf(features.candidates(40, futureOf(database, 106 + 40), 1).at(0).frame).name, "left");
}

TEST(Driver, TurnsToTheWantedDirectionWithTheTakesAlone) {
    const PoseDatabase database = databaseOf(withTurningTakes());
    const FeatureDatabase features(database, {});
    synthesis::Driver driver(features, 0);
    for (int frame = 0; frame < 150; ++frame)
        driver.advance({-0.9, 0, 0});
    EXPECT_NEAR(driver.placedFrame().place.heading, -pi / 2, 0.35);
    EXPECT_LT(driver.placedFrame().place.position.x(), -3);
}

TEST(Driver, StopsAndHoldsStillWhenLetGo) {
    Document document = withTurningTakes();
    const SampledMotion walk = turningWalk(0);
    // Time runs out over the last second, and the same backwards for a start.
    const auto eased = [](double time) { return time < 1 ? time : 1.5 - std::pow(2 - time, 2) / 2; };
    const auto add = [&](const char* name, const std::function<double(double)>& timeAt) {
        const auto poseAt = [&](double time) { return walk.poseAt(timeAt(time)); };
        document.motionLibrary.edit().clips.push_back(
            addTake(document, name, sampleMotion(walk.hierarchy, {0, 2}, 30, poseAt)));
    };
    add("stop", eased);
    add("start", [&](double time) { return 3 - eased(2 - time); });
    const PoseDatabase database = databaseOf(document);
    const FeatureDatabase features(database, {});
    synthesis::Driver driver(features, 0.3);
    const auto driveFor = [&](int frames, double speed) {
        const Vec3 from = driver.placedFrame().place.position;
        for (int frame = 0; frame < frames; ++frame)
            driver.advance({0, 0, speed});
        return (driver.placedFrame().place.position - from).norm();
    };
    EXPECT_GT(driveFor(90, 0.9), 2);
    EXPECT_LT(driveFor(75, 0), 1.5);
    EXPECT_EQ(driveFor(30, 0), 0);
    EXPECT_TRUE(driver.isHolding());
    EXPECT_GT(driveFor(60, 0.9), 1);
}

} // namespace
} // namespace sinew::test
