#include "core/document/parts.h"
#include "core/edit/merge.h"
#include "core/ik/control_rig.h"
#include "core/io/project/members_drivers.h"
#include "core/ops/posing/ik_chains.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/shapes/drivers.h"
#include "core/ops/shapes/shape_list.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/stored_fields.h"
#include "tests/support/two_arms.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using Reads = ops::DriverReads;
using testing::HasSubstr;

/// The left elbow bends by 90° about Z at 1 s, and the right one likewise at 2 s.
Document bulgingArms() {
    const Document shaped =
        withShape(withShape(twoArms(), "bulge_L", {topOfRing(5)}), "bulge_R", {topOfRing(5) + armVertices});
    return after(shaped, {keyedTurn("elbow_L", 1, {0, 0, 90}), keyedTurn("elbow_L", 2, {0, 0, 0}),
                          keyedTurn("elbow_R", 2, {0, 0, -90}), keyedTurn("elbow_R", 1, {0, 0, 0}),
                          ops::AddDriver{.from = {"elbow_L"}, .shape = "bulge_L", .clip = "Bend", .time = 1}});
}

TEST(Drivers, ReadSwingAndTwistApart) {
    const Quat turn = fromAxisAngle(Vec3::UnitZ(), 0.7) * fromAxisAngle(Vec3::UnitY(), -1.9);
    EXPECT_NEAR(angleOf({.swingAxis = Vec3::UnitZ()}, turn), 0.7, 1e-12);
    EXPECT_NEAR(angleOf({.swingAxis = Vec3::UnitX()}, turn), 0, 1e-12);
    EXPECT_NEAR(angleOf({}, Quat(-turn.coeffs())), -1.9, 1e-12);
}

TEST(Drivers, ReadNearnessBetweenRestAndOtherPoses) {
    const auto about = [](double angle) { return std::vector{fromAxisAngle(Vec3::UnitX(), angle)}; };
    const PoseInput input{{NodeId{1}}, about(1), {about(2)}};
    for (const auto& [angle, nearness] : {std::pair(-1.0, 0.0), {0.25, 0.25}, {1, 1}, {1.75, 0.25}, {2.5, 0}})
        EXPECT_NEAR(nearnessOf(input, about(angle)), nearness, 1e-12);
    EXPECT_NEAR(nearnessOf(input, std::vector{fromAxisAngle(Vec3::UnitY(), 1)}), 0, 1e-12);
}

TEST(Drivers, AreWholeInThePoseTheyWereAddedInAndMirrorLive) {
    Document document = bulgingArms();
    ASSERT_EQ(document.controlRig->drivers.size(), 2U);
    EXPECT_NEAR(amountAt(document, "bulge_L", 1), 1, 1e-9);
    EXPECT_NEAR(amountAt(document, "bulge_R", 1), 0, 1e-9);
    EXPECT_NEAR(amountAt(document, "bulge_R", 2), 1, 1e-9);

    // A Hermite span over 180°, half-way: 0.5 + 180 * (0.02 - 0) / 8.
    document = after(document, {ops::SetDriver{0, {0, 180}, {0, 1}, {0.02, 0}}});
    EXPECT_NEAR(amountAt(document, "bulge_L", 1), 0.95, 1e-9);
    EXPECT_NEAR(amountAt(document, "bulge_R", 2), 0.95, 1e-9);
    EXPECT_EQ(amountAt(after(document, {ops::SetDriver{.driver = 1, .muted = true}}), "bulge_L", 1), 0);
    EXPECT_TRUE(after(document, {ops::RemoveDriver{1}}).controlRig->drivers.empty());
    EXPECT_THAT(errorOf([&] { after(document, {ops::SetDriver{0, {1, 0}, {0, 1}}}); }), HasSubstr("have to rise"));
}

TEST(Drivers, AddUpOnAJointAndMirrorItsAxes) {
    const auto drive = [](DrivenChannel channel, const Vec3& direction, double value) {
        return ops::AddDriver{.from = {"elbow_L"},
                              .joint = "wrist_L",
                              .channel = channel,
                              .direction = direction,
                              .value = value,
                              .clip = "Bend",
                              .time = 1};
    };
    const Document document =
        after(bulgingArms(),
              {drive(DrivenChannel::Turn, Vec3::UnitX(), 30), drive(DrivenChannel::Turn, Vec3::UnitY(), 40),
               drive(DrivenChannel::Offset, {0.6, 0.8, 0}, 0.5), drive(DrivenChannel::Scale, Vec3::UnitX(), 0.2)});
    const ClipId clip = document.clips[0]->id;
    const NodePose left = Evaluator().evaluate(document, {clip, 1}).poseOf(resolve(document, NodeRef("wrist_L")));
    EXPECT_NEAR(left.turn.angularDistance(fromAxisAngle({0.6, 0.8, 0}, 50 * radiansPerDegree)), 0, 1e-7);
    EXPECT_TRUE(near(left.offset, Vec3(0.3, 0.4, 0)));
    EXPECT_TRUE(near(left.scale, Vec3(1.2, 1, 1)));

    const auto moved = [&](const char* joint, double time, const Vec3& point) -> Vec3 {
        const NodeId id = resolve(document, NodeRef(joint));
        return Evaluator().evaluate(document, {clip, time}).world(id) *
               (Evaluator().evaluate(document).world(id).inverse() * point);
    };
    EXPECT_TRUE(near(moved("wrist_R", 2, {-3, 1, 2}), moved("wrist_L", 1, {3, 1, 2}).cwiseProduct(Vec3(-1, 1, 1))));
}

TEST(Drivers, ComeAfterWhatTheyReadAndRefuseACycle) {
    Document document = withShape(withShape(bulgingArms(), "a", {1}), "b", {2});
    document = after(document,
                     {ops::AddDriver{.reads = Reads::Amounts, .fromShapes = {"a", "a"}, .shape = "b"},
                      ops::AddDriver{.reads = Reads::Amounts, .fromShapes = {"bulge_L"}, .shape = "a", .value = 0.5}});
    EXPECT_NEAR(amountAt(document, "b", 1), 0.25, 1e-9);
    EXPECT_THAT(errorOf([&] {
                    after(document, {ops::AddDriver{.reads = Reads::Amounts, .fromShapes = {"b"}, .shape = "bulge_L"}});
                }),
                HasSubstr("cycle"));
    EXPECT_THAT(errorOf([&] { after(document, {ops::AddDriver{.from = {"elbow_L"}, .joint = "elbow_L"}}); }),
                HasSubstr("itself"));

    // With no keys on it, only IK bends the elbow.
    document.clips[0].edit().tracks.clear();
    document = after(document, {ops::AddIk{{"wrist_L"}}});
    const IkChain chain = document.controlRig->chains.at(0);
    document = after(
        document, {ops::SetTransform{.node = chain.target,
                                     .position = Vec3(-2 + std::numbers::sqrt2, 0, 0),
                                     .destination = {ops::WriteTo::Keys, "Bend", 1}},
                   ops::AddDriver{.reads = Reads::Pose, .from = {"elbow_L"}, .shape = "a", .clip = "Bend", .time = 1}});
    EXPECT_GT(amountAt(document, "a", 1), 1 - 1e-9);
    EXPECT_NEAR(amountAt(document, "a", 0), 0, 0.05);
}

TEST(Drivers, SurviveNewAxesResizingRenamingAndASecondCharacter) {
    Document document =
        after(bulgingArms(),
              {ops::AddDriver{
                   .reads = Reads::Position, .from = {"wrist_L"}, .axis = Vec3::UnitY(), .at = 0.5, .shape = "bulge_R"},
               ops::SetTransform{
                   .node = "wrist_L", .position = Vec3(0, 0.25, 0), .destination = {ops::WriteTo::Keys, "Bend", 1}},
               ops::Orient{{"elbow_L", "wrist_L"}}, ops::RenameShape{"bulge_L", "biceps"}});
    resize(document, {.factor = 3});
    EXPECT_NEAR(amountAt(document, "biceps", 1), 1, 1e-6);
    EXPECT_NEAR(amountAt(document, "bulge_R", 1), 0.5, 1e-6);

    Report report;
    merge(document, Document(document), MergeMode::Character, report);
    document = after(document, {ops::DeleteNodes{{document.nodes->at(3).id}}}); // the first one's left elbow
    const Frame frame = Evaluator().evaluate(document, {document.clips[0]->id, 1});
    EXPECT_EQ(frame.morphAmounts.begin()->second[0], 0);
    EXPECT_NEAR(frame.morphAmounts.rbegin()->second[0], 1, 1e-6);
}

TEST(Drivers, AreSavedAndBakedOnExport) {
    expectEveryFieldStored<Driver, AngleInput, PoseInput, PositionInput, AmountInput, ShapeRef, JointOutput>();
    const Document document =
        after(bulgingArms(),
              {ops::AddDriver{.reads = Reads::Pose, .from = {"elbow_L"}, .joint = "wrist_L", .clip = "Bend", .time = 1},
               ops::SetDriver{0, {20, 60}, {0, 1}}});
    EXPECT_EQ(throughFile(document, "sinew"), document);
    for (const char* format : {"glb", "fbx"})
        EXPECT_LT(playbackGap(document, throughFile(document, format), 40), 1e-3) << format;
}

TEST(Drivers, DoNotActTwiceOnAClipThatWasBakedWithThem) {
    Document document = bulgingArms();
    Report report;
    merge(document, throughFile(document, "glb"), MergeMode::Clips, report);
    ASSERT_EQ(document.clips.size(), 2U);
    document.clips.erase(document.clips.begin());
    EXPECT_NEAR(amountAt(document, "bulge_L", 1), 1, 1e-3);
}

} // namespace
} // namespace sinew::test
