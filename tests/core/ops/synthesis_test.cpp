#include "core/edit/library_takes.h"
#include "core/io/bytes.h"
#include "core/io/files.h"
#include "core/io/motion_files.h"
#include "core/io/project/members_synthesis.h"
#include "core/motion/coverage.h"
#include "core/motion/route.h"
#include "core/ops/keying/clips.h"
#include "core/ops/synthesis/library.h"
#include "core/ops/synthesis/walks.h"
#include "core/ops/table.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/running.h"
#include "tests/support/stored_fields.h"
#include "tests/support/turning_takes.h"

#include <nlohmann/json.hpp>

namespace sinew::test {
namespace {

using namespace synthesis;
using testing::AllOf;
using testing::HasSubstr;

class Synthesis : public testing::Test {
protected:
    /// The clip that the last of the operations adds.
    SampledMotion made(const std::vector<Operation>& operations) {
        report = {};
        result = after(start, operations, &report);
        return sampleClip(*result.clips.back(), hierarchy, frameRate);
    }

    std::string warningOf(const std::vector<Operation>& operations) {
        made(operations);
        return report.warnings.empty() ? "" : report.warnings[0].message.text();
    }

    std::string failureOf(const std::vector<Operation>& operations) const {
        return errorOf([&] { after(start, operations); });
    }

    PathError errorOn(const SampledMotion& motion) const {
        return measureAgainst(outlineOf(result.motionLibrary->path), motion, findWalker(*hierarchy));
    }

    double kneeGap(const SampledMotion& motion, int frame, double timeInWalk) const {
        const int knee = indexNamed(*hierarchy, "LeftLowerLeg");
        return motion.poses[frame][knee].turn.angularDistance(Biped().walk(1).poseAt(timeInWalk)[knee].turn);
    }

    const Shared<Hierarchy> hierarchy = Biped().hierarchy();
    Document start = after(withTurningTakes(), {ops::SetWalkPath{{{1, 0, 1}, {3, 0, 2}, {4, 0, 4}, {6, 0, 5}}, 0.9}});
    Document result;
    Report report;
};

TEST_F(Synthesis, BothMethodsFollowAPathSmoothlyOnPlantedFeet) {
    for (const ops::WalkMethod method : {ops::WalkMethod::Matching, ops::WalkMethod::Graph}) {
        const SampledMotion motion = made({ops::TuneMotionLibrary{.steering = 0}, ops::WalkPath{method}});
        EXPECT_TRUE(report.warnings.empty());
        EXPECT_LT(errorOn(motion).mean, 0.05);
        EXPECT_LT(errorOn(motion).worstMiss, 0.15);
        EXPECT_NEAR(motion.range().length(), 6.75 / 0.9, 0.5);
        EXPECT_LT(largestPop(motion), 1.5 * largestPop(turningWalk(45)));

        const int toes = indexNamed(*hierarchy, "LeftToes");
        const std::vector<TimeRange>& contacts = result.clips.back()->contacts.at(hierarchy->node(toes).parent);
        EXPECT_NEAR(contacts.size(), 8, 1);
        for (const TimeRange& contact : contacts)
            EXPECT_TRUE(near(motion.worldsAt(motion.frameAt(contact.start))[toes].translation(),
                             motion.worldsAt(motion.frameAt(contact.end))[toes].translation(), 0.02));
        const Document first = result;
        made({ops::TuneMotionLibrary{.steering = 0}, ops::WalkPath{method}});
        EXPECT_TRUE(result == first);
    }
}

TEST_F(Synthesis, LookingAheadKeepsCloserThanPlainMatching) {
    const double plain = errorOn(made({ops::TuneMotionLibrary{.horizon = 0, .steering = 0}, ops::WalkPath()})).mean;
    EXPECT_LT(errorOn(made({ops::TuneMotionLibrary{.horizon = 2, .steering = 0}, ops::WalkPath()})).mean, 0.7 * plain);
}

TEST_F(Synthesis, VisitsAPlaceBehindItByGoingRound) {
    const SampledMotion motion =
        made({ops::SetWalkPath{{Vec3::Zero(), {0, 0, 2}, {0, 0, -1}}, 0.9, false}, ops::WalkPlaces{0.15}});
    EXPECT_TRUE(report.warnings.empty());
    EXPECT_LT(errorOn(motion).worstMiss, 0.2);
}

TEST_F(Synthesis, PassesThroughPosesFreelyOrOnTime) {
    const ops::SetWalkPoses poses{{"straight", "straight"}, {1.8, 1.3}, {0, 5.5}};
    const SampledMotion free = made({poses, ops::WalkPoses()});
    EXPECT_NEAR(free.range().length(), 0.5, 0.04);
    const SampledMotion timed = made({poses, ops::WalkPoses{true}});
    EXPECT_TRUE(report.warnings.empty());
    ASSERT_EQ(timed.frameCount(), 166);
    EXPECT_LT(kneeGap(timed, 0, 0.8), 0.1);
    EXPECT_LT(kneeGap(timed, 165, 0.3), 0.1);
}

TEST_F(Synthesis, SaysWhatAPathLacksAndKeepsTheBestAttempt) {
    EXPECT_THAT(warningOf({ops::SetWalkPath{{Vec3::Zero(), {0, 0, 9}}, 3}, ops::WalkPath()}),
                AllOf(HasSubstr("for 3 s"), HasSubstr("No take keeps up 3 m/s; the nearest is 0.92")));
    EXPECT_EQ(result.clips.size(), 4U);
    start = after(start, {ops::SetMotionLibrary{{"straight"}}, ops::TuneMotionLibrary{.steering = 0},
                          ops::SetWalkPath{{Vec3::Zero(), {0, 0, 2}, {2, 0, 2}}, 0.9, false}});
    for (const ops::WalkMethod method : {ops::WalkMethod::Matching, ops::WalkMethod::Graph})
        EXPECT_THAT(warningOf({ops::WalkPath{method}}),
                    AllOf(HasSubstr("misses it by 2 m"), HasSubstr("turns left by"), HasSubstr("at most 0°")));
    EXPECT_THAT(warningOf({ops::WalkPlaces()}), HasSubstr("misses place 3 by 2 m"));
    EXPECT_THAT(failureOf({ops::WalkPath{.strict = true}}), HasSubstr("cannot follow this path"));
}

TEST_F(Synthesis, SaysWhatAPoseOrItsTimeLacks) {
    SampledMotion kick = turningWalk(0, 0);
    kick.poses[0][indexNamed(*hierarchy, "LeftUpperLeg")].turn = Eigen::AngleAxisd(-2, Vec3::UnitX());
    addTake(start, "kick", kick);
    EXPECT_THAT(warningOf({ops::SetWalkPoses{{"left", "kick"}, {1, 0}}, ops::WalkPoses()}),
                AllOf(HasSubstr("Pose 2 cannot be reached"), HasSubstr("m off"), HasSubstr("No take has such a pose")));
    EXPECT_THAT(warningOf({ops::SetWalkPoses{{"left", "left"}, {1.3, 1.8}, {0, 0.1}}, ops::WalkPoses{true}}),
                HasSubstr("they need 0.5 s from pose 1 to pose 2"));
    EXPECT_THAT(failureOf({ops::SetWalkPoses{{"left", "left"}, {1, 2}, {1, 1}}, ops::WalkPoses{true}}),
                HasSubstr("not after the pose before"));
}

TEST_F(Synthesis, RefusesWhatItCannotStartOn) {
    addTake(start, "step", turningWalk(0, 0.6));
    addTake(start, "blink", turningWalk(0, 0.1));
    EXPECT_THAT(failureOf({ops::SetMotionLibrary{{"step"}}, ops::WalkPath{ops::WalkMethod::Graph}}),
                HasSubstr("no usable transition"));
    EXPECT_THAT(failureOf({ops::SetMotionLibrary{{"blink"}}, ops::WalkPath()}), HasSubstr("longer takes"));
    EXPECT_THAT(failureOf({ops::SetMotionLibrary(), ops::WalkPath()}), HasSubstr("has no clips"));
    EXPECT_THAT(failureOf({ops::SetWalkPath{{Vec3::Zero(), Vec3::UnitY()}}, ops::WalkPath()}),
                HasSubstr("two different points"));
    EXPECT_THAT(failureOf({ops::SetWalkPath{{Vec3::Zero(), {1e5, 0, 0}}}, ops::WalkPath()}),
                HasSubstr("at most 600 s"));
    EXPECT_THAT(failureOf({ops::RecordDrive()}), HasSubstr("from one frame"));
}

TEST_F(Synthesis, RecordsADriveFromAnyMoment) {
    ops::RecordDrive drive{{{0, 0, 0.9}, {0.9, 0, 0}}, {1, 3}};
    const SampledMotion whole = made({drive});
    drive.from = 2;
    const SampledMotion part = made({drive});
    ASSERT_EQ(whole.frameCount(), 121);
    ASSERT_EQ(part.frameCount(), 61);
    const int hips = indexNamed(*hierarchy, "Hips");
    EXPECT_GT(whole.worldsAt(120)[hips].translation().x(), 1.5);
    EXPECT_TRUE(near(part.worldsAt(60)[hips].translation(), whole.worldsAt(120)[hips].translation(), 0.01));
}

TEST_F(Synthesis, ForbidsAllowsAndForgetsTransitions) {
    ops::ForbidTransition transition{"left", 1, false, "right", 2};
    result = after(start, {transition, transition});
    EXPECT_EQ(forbiddenIn(databaseOf(result), *result.motionLibrary), (TransitionSet{{106 + 30, 212 + 60}}));
    const MotionLibrary without = *after(result, {ops::DeleteClip{"right"}}).motionLibrary;
    EXPECT_TRUE(without.forbidden.empty());
    EXPECT_EQ(without.clips.size(), 2U);
    transition.forbidden = false;
    EXPECT_TRUE(after(result, {transition}) == start);
}

TEST_F(Synthesis, ExportsADatabaseThatItsDocumentedLayoutReads) {
    const ScratchFolder folder;
    const PoseDatabase database = databaseOf(start);
    Report written;
    writeMotionDatabase(FeatureDatabase(database, {}), folder / "walks.smdb", written);
    const std::string file = contentOf(folder / "walks.smdb");
    ASSERT_EQ(file.substr(0, 8), "SINEWMDB");
    const auto headerSize = numberAt<std::uint32_t>(bytesOf(file), 12);
    const nlohmann::json header = nlohmann::json::parse(file.substr(16, headerSize));
    const auto value = [&](const char* array, std::size_t index) {
        return numberAt<float>(bytesOf(file),
                               16 + headerSize + header["arrays"][array]["offset"].get<std::size_t>() + 4 * index);
    };
    EXPECT_EQ(header["ranges"][1]["clip"], "left");
    const std::size_t frame = header["ranges"][1]["first"].get<std::size_t>() + 50;
    EXPECT_NEAR(value("steps", 3 * frame + 2), 1.5 * radiansPerDegree, 1e-3);
    EXPECT_NEAR(value("poses", 10 * (frame * header["nodes"].size() + header["hips"].get<std::size_t>()) + 1), 0.9,
                0.01);
    // The last feature but one: how far to the left it faces in a second.
    EXPECT_NEAR(value("features", 27 * frame + 25) / value("scales", 25) + value("means", 25), std::sin(pi / 4), 0.01);
    EXPECT_EQ(16 + headerSize + header["arrays"]["scales"]["offset"].get<std::size_t>() + 108, file.size());
}

TEST(MotionLibraryFile, StoresEveryFieldAndStillReadsTheFixture) {
    expectEveryFieldStored<MotionLibrary, TakeMoment, ForbiddenTransition, FeatureWeights, FloorPath, WantedPose>();
    Report report;
    Progress progress;
    const Document document =
        readDocument(SINEW_SOURCE_DIR "/tests/fixtures/version-2-synthesis.sinew", {}, report, progress);
    const ClipId walk = resolve(document, ClipRef("walk"));
    const ClipId turn = resolve(document, ClipRef("turn"));
    const MotionLibrary expected{{walk, turn},
                                 true,
                                 0.2,
                                 {{{walk, 0.5, true}, {turn, 1.5, false}}},
                                 {2, 3, 4, 5, 6},
                                 2.5,
                                 45 * radiansPerDegree,
                                 {{{1, 0, 2}, {3, 0, 4}}, 1.75, false},
                                 {{turn, 0.25, 3}}};
    EXPECT_TRUE(*document.motionLibrary == expected);
}

TEST(SynthesisOperations, AnySequenceIsSound) {
    Document document = Biped().document();
    addTake(document, "left", turningWalk(45, 1.5));
    document = after(document, {ops::SetMotionLibrary{.all = true}, ops::SetWalkPath{{Vec3::Zero(), {0, 0, 1}}},
                                ops::SetWalkPoses{{"left", "left"}, {0.2, 0.7}}});
    expectAnySequenceIsSound(document, synthesisOperations(), 15);
}

} // namespace
} // namespace sinew::test
