#include "core/anim/channel.h"
#include "core/document/aids.h"
#include "core/evaluate/evaluator.h"
#include "core/fit/followed_motion.h"
#include "core/ops/aids/curves.h"
#include "core/ops/each_clip.h"
#include "core/ops/keying/clip_sets.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/sliders.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/layers.h"
#include "core/ops/recording.h"
#include "core/ops/scene/transform.h"
#include "tests/support/checks.h"
#include "tests/support/running.h"
#include "tests/support/stick_figure.h"

#include <gmock/gmock.h>

namespace sinew::test {
namespace {

using testing::ElementsAre;

constexpr TrackChannel height{PoseProperty::Offset, 1};

/// The hips' height has these values, a quarter of a second apart.
Document withHeights(std::initializer_list<double> values, const char* node = "hips",
                     const Document& figure = stickFigure()) {
    std::vector<Operation> keys;
    for (const double value : values)
        keys.emplace_back(ops::SetKey{"Walk", node, height, 0.25 * static_cast<double>(keys.size()), value});
    return after(figure, keys);
}

const Curve& curveIn(const Document& document, const char* node = "hips", TrackChannel channel = height,
                     const ClipRef& keys = "Walk") {
    return *curveOf(*document.clip(resolveKeys(document, keys)).track(resolve(document, NodeRef(node))), channel);
}

std::vector<double> membersOf(const Curve& curve, double Key::* member) {
    std::vector<double> numbers;
    for (const Key& key : curve.keys())
        numbers.push_back(std::round(key.*member * 1e6) / 1e6);
    return numbers;
}

double hipsAt(const Document& document, const char* clip, double time) {
    return positionOf(document, "hips", {resolve(document, ClipRef(clip)), time}).y() - 1;
}

Operation headTurn(double time) {
    return ops::TransformNodes{.nodes = {"head"}, .angle = 30, .destination = {ops::WriteTo::Keys, "Walk", time}};
}

TEST(NewKeys, AJointsFirstKeysAreSteppedAmongSteppedOnesAndOnlyThere) {
    const Document smooth = withHeights({0, 1});
    EXPECT_EQ(curveIn(after(smooth, {headTurn(0.5)}), "head", {}).keys()[0].interpolation, Interpolation::Cubic);
    const Document blocked =
        after(smooth, {ops::SetTangents{"Walk", {{"hips", 0}, {"hips", 0.25}}, ops::KeyShape::Step}, headTurn(0.5)});
    ASSERT_EQ(curveIn(blocked, "head", {}).keys().size(), 2U);
    for (const Key& key : curveIn(blocked, "head", {}).keys())
        EXPECT_EQ(key.interpolation, Interpolation::Step);
}

TEST(NewKeys, TakeTheChosenTangentsAndLeaveTheOldKeysAlone) {
    const Document document =
        after(withHeights({0, 1}), {ops::SetNewKeys{NewKeys::Linear}, ops::SetKey{"Walk", "hips", height, 0.25, 2},
                                    ops::SetKey{"Walk", "hips", height, 0.5, 2}, headTurn(0.5)});
    EXPECT_EQ(curveIn(document).keys()[1].interpolation, Interpolation::Cubic);
    EXPECT_EQ(curveIn(document).keys()[2].interpolation, Interpolation::Linear);
    EXPECT_EQ(curveIn(document, "head", {}).keys()[0].interpolation, Interpolation::Linear);
}

TEST(BufferCurves, SwapBackAndForth) {
    const Document edited =
        after(withHeights({0, 1}), {ops::BufferCurves{"Walk"}, ops::SetKey{"Walk", "hips", height, 0.25, 3}});
    const ops::BufferCurves swap{"Walk", {}, ops::BufferAction::Swap};
    EXPECT_THAT(membersOf(curveIn(after(edited, {swap})), &Key::value), ElementsAre(0, 1));
    EXPECT_EQ(after(edited, {swap, swap}), edited);
    EXPECT_TRUE(after(edited, {ops::BufferCurves{"Walk", {}, ops::BufferAction::Forget}}).aids->buffers.empty());
}

TEST(KeySliders, PushPullBlendAndSmoothOnlyTheChosenKeys) {
    const Document document = withHeights({0, 3, 1, 3, 4});
    const auto adjusted = [&](ops::KeyAdjustment adjustment, double amount) {
        return membersOf(
            curveIn(after(document, {ops::AdjustKeys{"Walk", {{"hips", 0.25}, {"hips", 0.5}}, adjustment, amount}})),
            &Key::value);
    };
    EXPECT_THAT(adjusted(ops::KeyAdjustment::Push, -1), ElementsAre(0, 1, 2, 3, 4));
    EXPECT_THAT(adjusted(ops::KeyAdjustment::Push, 0.5), ElementsAre(0, 4, 0.5, 3, 4));
    EXPECT_THAT(adjusted(ops::KeyAdjustment::Blend, -0.5), ElementsAre(0, 1.5, 0.5, 3, 4));
    EXPECT_THAT(adjusted(ops::KeyAdjustment::Blend, 1), ElementsAre(0, 3, 3, 3, 4));
    EXPECT_THAT(adjusted(ops::KeyAdjustment::Smooth, 1),
                ElementsAre(0, testing::DoubleNear(1, 0.2), testing::DoubleNear(2, 0.2), 3, 4));
}

TEST(KeySliders, OverlapLagsEachJointBehindTheOneAbove) {
    const Document document = withHeights({0, 1}, "head", withHeights({0, 1}, "chest", withHeights({0, 1})));
    const Document lagging =
        after(document, {ops::OverlapKeys{"Walk", {{"head", 0.25}, {"hips", 0.25}, {"chest", 0.25}}, 0.125}});
    EXPECT_THAT(membersOf(curveIn(lagging), &Key::time), ElementsAre(0, 0.25));
    EXPECT_THAT(membersOf(curveIn(lagging, "chest"), &Key::time), ElementsAre(0, 0.375));
    EXPECT_THAT(membersOf(curveIn(lagging, "head"), &Key::time), ElementsAre(0, 0.5));
}

TEST(InsertTime, MovesAllThatComesLaterAndRemovingUndoesIt) {
    const Document document =
        after(withHeights({0, 1, 2, 3, 4}),
              {ops::AddEvent{"Walk", "Hit", 0.75}, ops::AddLayer{"Walk"}, ops::KeyLayerWeight{"Walk/Layer", 0.5, 1}});
    const Document longer = after(document, {ops::InsertTime{"Walk", 0.25, 6}});
    EXPECT_THAT(membersOf(curveIn(longer), &Key::time), ElementsAre(0, 0.25, 0.75, 1, 1.25));
    EXPECT_EQ(longer.clips[0]->end, 1.25);
    EXPECT_EQ(longer.clips[0]->events[0].time, 1);
    EXPECT_THAT(membersOf(longer.clips[0]->layers[0].weightKeys, &Key::time), ElementsAre(0.75));
    EXPECT_EQ(after(longer, {ops::InsertTime{"Walk", 0.25, -6}}), document);
    EXPECT_THAT(membersOf(curveIn(after(document, {ops::InsertTime{"Walk", 0.25, -12}})), &Key::value),
                ElementsAre(0, 1, 4));
}

TEST(InsertTime, KeepsALoopClosed) {
    const Document longer = after(withHeights({0, 1, 2, 1, 0}),
                                  {ops::SetClip{.clip = "Walk", .loops = true}, ops::InsertTime{"Walk", 0.5, 12}});
    EXPECT_THAT(membersOf(curveIn(longer), &Key::time), ElementsAre(0, 0.25, 0.5, 1.25, 1.5));
    EXPECT_NEAR(hipsAt(longer, "Walk", 1.75), 1, 1e-9);
}

Document withLift() {
    return after(withHeights({0, 0}), {ops::AddLayer{"Walk", "Lift"}, ops::SetKey{"Walk/Lift", "hips", height, 0, 0},
                                       ops::SetKey{"Walk/Lift", "hips", height, 1, 0.4}});
}

TEST(LayerWeight, KeysFadeTheLayerAndSurviveMergingAndRetiming) {
    const Document fading =
        after(withLift(), {ops::KeyLayerWeight{"Walk/Lift", 0.5, 1}, ops::KeyLayerWeight{"Walk/Lift", 1, 0.25}});
    EXPECT_NEAR(hipsAt(fading, "Walk", 0.5), 0.2, 1e-9);
    EXPECT_NEAR(hipsAt(fading, "Walk", 1), 0.1, 1e-9);
    EXPECT_NEAR(hipsAt(after(fading, {ops::MergeLayer{"Walk/Lift"}}), "Walk", 0.8), hipsAt(fading, "Walk", 0.8), 1e-4);
    EXPECT_NEAR(hipsAt(after(fading, {ops::RetimeClip{.clip = "Walk", .speed = 0.5}}), "Walk", 1.6),
                hipsAt(fading, "Walk", 0.8), 1e-9);
    const ops::SetTransform pose{
        .node = "hips", .position = Vec3(0, 0.3, 0), .destination = {ops::WriteTo::Keys, "Walk/Lift", 1}};
    EXPECT_NEAR(hipsAt(after(fading, {pose}), "Walk", 1), 0.3, 1e-9);
}

TEST(SharedLayer, AnEditInOneClipIsAnEditInAllButMirroringOneIsNot) {
    const Document shared = after(withLift(), {ops::AddClip{"Run", 2, 24}, ops::AddClip{"Idle", 1, 24},
                                               ops::ShareLayer{"Walk/Lift", {"Run", "Idle"}}});
    EXPECT_NEAR(hipsAt(shared, "Run", 2), 0.4, 1e-9);
    const Document edited = after(
        shared, {ops::SetKey{"Run/Lift", "hips", height, 2, 0.7}, ops::SetLayer{.layer = "Idle/Lift", .weight = 0.5}});
    EXPECT_NEAR(hipsAt(edited, "Walk", 1), 0.7, 1e-9);
    EXPECT_NEAR(hipsAt(edited, "Idle", 1), 0.35, 1e-9);

    const Document reversed =
        after(edited, {ops::ReverseClip{"Walk"}, ops::SetKey{"Run/Lift", "hips", height, 2, 0.2}});
    EXPECT_NEAR(hipsAt(reversed, "Walk", 0), 0.7, 1e-9);
    EXPECT_NEAR(hipsAt(reversed, "Idle", 1), 0.1, 1e-9);
    EXPECT_NEAR(hipsAt(after(edited, {ops::DeleteClip{"Walk"}}), "Run", 2), 0.7, 1e-9);
}

TEST(SeveralClips, TakeOneOperationTogetherOrNotAtAllAndAreRecordedOneByOne) {
    const Document document = after(withHeights({0, 1}), {ops::DuplicateClip{"Walk", "Run"}, ops::AddClip{"Pose", 0}});
    const Operation both =
        ops::ForEachClip{ops::RetimeClip{.frames = 48}, {document.clips[0]->id, document.clips[1]->id}};
    const Document retimed = after(document, {both});
    EXPECT_EQ(retimed.clips[1]->end, 2);
    EXPECT_EQ(after(document, asRecipeSteps(both, document)), retimed);
    const Operation failing =
        ops::ForEachClip{ops::RetimeClip{.frames = 48}, {document.clips[0]->id, document.clips[2]->id}};
    EXPECT_THAT(errorOf([&] { after(document, {failing}); }), testing::HasSubstr("because of “Pose”"));

    const Document named = after(
        document, {ops::RenameClips{{"Run", "Walk"}, {"move_##_*", "al", "AL"}}, ops::GroupClips{{"Pose"}, "Stills"}});
    EXPECT_EQ(named.clips[0]->name, "move_01_WALk");
    EXPECT_EQ(named.clips[1]->name, "move_02_Run");
    EXPECT_EQ(named.clips[2]->group, "Stills");
}

TEST(FollowedMotion, CatchesAShapeThatIsOnOnlyBetweenItsOwnProbes) {
    const auto amountAt = [](double time) { return std::max(0.0, 1 - std::abs(time - 0.037) / 0.008); };
    const MotionSource source{
        [&](double time) { return MotionSample{{NodePose{.offset = {std::sin(200 * time), 0, 0}}}, {amountAt(time)}}; },
        {0, 0.1}};
    const auto keys = followMotion(
        source, std::array{Followed{Followed::Kind::Offset, 0, 1e-3}, Followed{Followed::Kind::Morph, 0, 1e-3}});
    EXPECT_NEAR(componentCurve(keys[1], 0, Interpolation::Cubic).value(0.035), amountAt(0.035), 2e-3);
}

} // namespace
} // namespace sinew::test
