#include "core/document/control_rules.h"
#include "core/evaluate/evaluator.h"
#include "core/ops/keying/clip_sets.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/snapping.h"
#include "core/ops/posing/temporary_controls.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/transform.h"
#include "core/rig/world_turns.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"
#include "tests/support/stick_figure.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::HasSubstr;

ops::Destination onFrame(int frame) {
    return {ops::WriteTo::Keys, "Walk", frame / 24.0};
}

Affine worldAt(const Document& document, const NodeRef& node, double frame, const ClipRef& clip = "Walk") {
    return Evaluator().evaluate(document, {resolve(document, clip), frame / 24}).world(resolve(document, node));
}

/// The hips sway and sink, with the left elbow bent so that the hand has room.
Document swaying(const Document& figure = stickFigure()) {
    return after(figure, {ops::TransformNodes{.nodes = {"forearm_L"}, .angle = -80, .destination = onFrame(0)},
                          ops::TransformNodes{
                              .nodes = {"hips"}, .move = {0.03, -0.08, 0.04}, .angle = 8, .destination = onFrame(12)},
                          ops::TransformNodes{.nodes = {"hips"}, .move = {-0.02, 0.02, 0}, .destination = onFrame(24)},
                          ops::AddGroup{.name = "sword"}});
}

/// In metres, counting a turn by a point 10 cm away.
double gapOnFrames(const Document& first, const Document& second, const NodeRef& node) {
    double gap = 0;
    for (int frame = 0; frame <= 24; ++frame) {
        const Affine one = worldAt(first, node, frame);
        const Affine other = worldAt(second, node, frame);
        gap = std::max(gap, (one.translation() - other.translation()).norm() +
                                0.1 * rotationOf(one).angularDistance(rotationOf(other)));
    }
    return gap;
}

void expectFewKeysOnFrames(const Document& document, const NodeRef& node) {
    const std::vector<double> times = document.clips.front()->track(resolve(document, node))->keyTimes();
    EXPECT_LT(times.size(), 16U);
    for (const double time : times)
        EXPECT_NEAR(std::remainder(24 * time, 1), 0, 1e-6);
}

TEST(Snapping, OnOneFrameAPropGoesToTheNodeAndOnlyAsAsked) {
    const Document start = swaying();
    const Document snapped =
        after(start, {ops::SnapNode{.nodes = {"sword"}, .to = "hand_L", .destination = onFrame(12)}});
    EXPECT_TRUE(near(worldAt(snapped, "sword", 12).matrix(), worldAt(start, "hand_L", 12).matrix()));
    const Document moved = after(
        start, {ops::SnapNode{.nodes = {"sword"}, .to = "hand_L", .rotation = false, .destination = onFrame(12)}});
    EXPECT_TRUE(near(worldAt(moved, "sword", 12).translation(), worldAt(start, "hand_L", 12).translation()));
    EXPECT_TRUE(near(worldAt(moved, "sword", 12).linear(), Mat3::Identity()));
}

TEST(Snapping, OverARangeItFollowsThereAndIsLeftAloneBeyondTheEase) {
    const Document start = swaying();
    const Document snapped = after(
        start,
        {ops::SnapNode{
            .nodes = {"sword"}, .to = "hand_L", .until = 16 / 24.0, .ease = 2 / 24.0, .destination = onFrame(8)}});
    for (int frame = 8; frame <= 16; ++frame)
        EXPECT_TRUE(
            near(worldAt(snapped, "sword", frame).translation(), worldAt(start, "hand_L", frame).translation(), 1e-3));
    for (const double frame : {0.0, 3.5, 6.0, 18.0, 20.5})
        EXPECT_TRUE(near(worldAt(snapped, "sword", frame).matrix(), Mat4::Identity()));
    expectFewKeysOnFrames(snapped, "sword");
}

TEST(Holding, AHandStaysInTheWorldByItsJointsOrByItsTarget) {
    for (const Document& start : {swaying(), after(swaying(), {ops::AddIk{.nodes = {"hand_L"}, .clip = "Walk"}})}) {
        ASSERT_GT((worldAt(start, "hand_L", 14).translation() - worldAt(start, "hand_L", 4).translation()).norm(),
                  0.04);
        Report report;
        const Document held =
            after(start, {ops::HoldInWorld{{"hand_L"}, "Walk", 4 / 24.0, 14 / 24.0, 4 / 24.0}}, &report);
        EXPECT_TRUE(report.warnings.empty());
        for (int frame = 4; frame <= 14; ++frame)
            EXPECT_TRUE(
                near(worldAt(held, "hand_L", frame).translation(), worldAt(start, "hand_L", 4).translation(), 1e-3))
                << frame;
        for (const double frame : {0.0, 2.5, 18.0, 21.5})
            EXPECT_TRUE(near(worldAt(held, "hand_L", frame).matrix(), worldAt(start, "hand_L", frame).matrix(), 1e-3))
                << frame;
        EXPECT_TRUE(Evaluator()
                        .evaluate(held, {held.clips[0]->id, 0.5})
                        .poseOf(resolve(held, NodeRef("hand_L")))
                        .offset.isZero());
    }
}

TEST(Holding, SaysWhereTheLimbIsTooShort) {
    Report report;
    after(swaying(),
          {ops::TransformNodes{.nodes = {"hips"}, .move = {-1, 0, 0}, .destination = onFrame(12)},
           ops::HoldInWorld{{"hand_L"}, "Walk", 0, 0.5}},
          &report);
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_THAT(report.warnings[0].message.text(), HasSubstr("cannot get there"));
}

TEST(TemporaryControl, TakesOverInAnySpaceAboutAPivotAndBakesBackWithItsEdits) {
    const Document start =
        after(swaying(), {ops::SnapNode{.nodes = {"sword"}, .to = "hand_L", .until = 1, .destination = onFrame(0)}});
    const Vec3 tip = worldAt(start, "sword", 12) * Vec3(0, 0.6, 0);
    const Document led = after(start, {ops::AddTemporaryControl{"sword", "Walk", "chest", tip, 0.5}});
    EXPECT_LT(gapOnFrames(start, led, "sword"), 1.5e-3);
    EXPECT_TRUE(near(worldAt(led, "temporary_sword", 12).translation(), tip, 1e-3));

    const Document turned =
        after(led, {ops::TransformNodes{
                       .nodes = {"temporary_sword"}, .axis = Vec3::UnitX(), .angle = 40, .destination = onFrame(12)}});
    EXPECT_TRUE(near(worldAt(turned, "sword", 12) * Vec3(0, 0.6, 0), tip, 1e-3));
    EXPECT_GT(gapOnFrames(led, turned, "sword"), 0.1);

    const Document baked = after(turned, {ops::BakeBack{"temporary_sword"}});
    EXPECT_LT(gapOnFrames(turned, baked, "sword"), 1.5e-3);
    EXPECT_EQ(*baked.nodes, *start.nodes);
    EXPECT_TRUE(baked.controlRig->empty());
}

TEST(TemporaryControl, ForAHandOnIkLeadsItsTarget) {
    const Document start = after(swaying(), {ops::AddIk{.nodes = {"hand_L"}, .clip = "Walk"}});
    const Document led = after(start, {ops::AddTemporaryControl{"hand_L", "Walk", "head"}});
    EXPECT_LT(gapOnFrames(start, led, "hand_L"), 1.5e-3);
    EXPECT_EQ(led.controlRig->switches.at(0).node, led.controlRig->chains.at(0).target);
    EXPECT_THAT(errorOf([&] { after(led, {ops::BakeBack{led.controlRig->chains.at(0).target}}); }),
                HasSubstr("not a temporary control"));
}

Document withHandOver() {
    return after(swaying(), {ops::SwitchParent{"sword", "hand_L", "Walk", 4 / 24.0},
                             ops::SwitchParent{"sword", "hand_R", "Walk", 10 / 24.0}});
}

TEST(BakedConstraints, PlayTheSameFromFewKeysOnFrames) {
    const Document live = after(withHandOver(), {ops::AddAim{"head"}});
    const Document baked = after(live, {ops::BakeConstraints{{"sword", "head"}, "Walk"}});
    for (const char* node : {"sword", "head"}) {
        EXPECT_LT(gapOnFrames(live, baked, node), 1.5e-3) << node;
        expectFewKeysOnFrames(baked, node);
    }
    EXPECT_FALSE(hasKeys(baked.clips[0]->track(resolve(baked, NodeRef("sword"))), Setting::Parent));
    EXPECT_EQ(
        settingAt(*baked.controlRig, baked.clips[0].get(), resolve(baked, NodeRef("head")), Setting::AimWeight, 0.5),
        0);
}

TEST(SplitClip, EachPiecePlaysItsRangeFromFrameZeroEvenAfterAHandOver) {
    const Document whole = withHandOver();
    const Document split = after(whole, {ops::SplitClip{"Walk", {0, 14 / 24.0}, {0.5, 1}, {"Draw", "Swing"}}});
    ASSERT_EQ(split.clips.size(), 3U);
    EXPECT_EQ(split.clips[2]->range(), (TimeRange{0, split.clips[2]->end}));
    EXPECT_EQ(split.clips[2]->group, "Walk");
    for (int frame = 0; frame <= 10; ++frame) {
        for (const char* node : {"sword", "hand_L"}) {
            EXPECT_TRUE(near(worldAt(split, node, frame, "Draw").matrix(), worldAt(whole, node, frame).matrix(), 1e-3));
            EXPECT_TRUE(
                near(worldAt(split, node, frame, "Swing").matrix(), worldAt(whole, node, 14 + frame).matrix(), 1e-3));
        }
    }
    EXPECT_THAT(errorOf([&] { after(whole, {ops::SplitClip{"Walk", {0}, {3}}}); }), HasSubstr("no part of"));
}

} // namespace
} // namespace sinew::test
