#include "core/anim/clip_sampler.h"
#include "core/document/pose_library.h"
#include "core/evaluate/baking.h"
#include "core/io/files.h"
#include "core/math/quaternion.h"
#include "core/ops/keying/keys.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/poses.h"
#include "core/ops/posing/posing.h"
#include "core/ops/posing/reach.h"
#include "core/ops/posing/temporary_controls.h"
#include "core/ops/table.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using namespace ops;
using testing::HasSubstr;

Operation keyed(const char* clip, const char* node, double time, const Vec3& degrees, std::optional<Vec3> offset = {}) {
    return SetTransform{
        .node = node, .position = std::move(offset), .rotation = degrees, .destination = {WriteTo::Keys, clip, time}};
}

Vec3 anglesAt(const Document& document, const char* node, double time) {
    const Frame frame = Evaluator().evaluate(document, {document.clips.front()->id, time, true});
    return toEuler(frame.poseOf(resolve(document, NodeRef(node))).turn, EulerOrder::XYZ) / radiansPerDegree;
}

Document striding() {
    return after(stickFigureWithIkLegs(),
                 {keyed("Walk", "arm_L", 0, {20, -40, 10}), keyed("Walk", "hips", 0, {5, 10, -4}, Vec3(0.05, -0.1, 0)),
                  keyed("Walk", "ik_foot_L", 0, {-10, 15, 0}, Vec3(0.02, 0.05, 0.3)),
                  KeyConstraint{"ik_foot_L", Setting::FootRoll, -15, "Walk"}});
}

/// The waving arm with its elbow as a capture has it.
Document captured() {
    Arm arm = wavingArm();
    QuaternionTrack dense;
    for (int frame = 0; frame <= 60; ++frame)
        dense.keys.push_back({frame / 30.0, fromEuler({std::sin(frame / 9.0), 0.2, frame / 90.0}, EulerOrder::XYZ)});
    arm.document.clips[0].edit().tracks[arm.elbow].edit().turn = dense;
    return arm.document;
}

Document withEverything() {
    return after(striding(),
                 {AddLayer{"Walk", "Fix"}, keyed("Walk/Fix", "spine", 0.5, {10, 0, 0}),
                  AddLayer{"Walk", "Wave", LayerMode::Override}, SetLayer{.layer = "Walk/Wave", .weight = 0.5},
                  MaskLayer{"Walk/Wave", {"arm_R"}}, SavePose{"arm_L", {}, "Walk"}, AddAim{"head"},
                  AddShare{"forearm_L", "hand_L"}, SwitchParent{"ik_foot_R", "hips", "Walk", 0.5}, Pin{{"hand_R"}},
                  keyed("Walk", "arm_L", 1, {0, 0, 0})});
}

TEST(Poses, PasteMirroredGivesTheMirrorImageWhateverTheJointsAxes) {
    const Document left = striding();
    const ClipId clip = left.clips.front()->id;
    PastePose paste = PastePose::of(copyPose(left, {clip}, {}));
    paste.mirrored = true;
    paste.destination = {WriteTo::Keys, clip, 0.5};
    const Document both = after(left, {paste});
    for (const auto& [one, other] : {std::pair("hand_L", "hand_R"),
                                     {"hand_R", "hand_L"},
                                     {"toes_L", "toes_R"},
                                     {"shin_L", "shin_R"},
                                     {"head", "head"}})
        EXPECT_TRUE(
            near(positionOf(both, other, {clip, 0.5}), positionOf(left, one, {clip}).cwiseProduct(Vec3(-1, 1, 1))))
            << one;
    EXPECT_TRUE(near(positionOf(both, "hand_R", {clip}), positionOf(left, "hand_R", {clip})));
    EXPECT_EQ(both.clip(clip).track(resolve(both, NodeRef("head"))), nullptr) << "what never moves gets no keys";
}

TEST(Poses, TheLibraryBlendsAPoseIn) {
    const Document saved = after(stickFigure(), {keyed("Walk", "head", 1, {60, 0, 0}),
                                                 SavePose{"Nod", {"head", "spine"}, "Walk", 1}, SavePose{"Nod"}});
    EXPECT_NE(saved.poseLibrary->poses[1].name, "Nod");
    const Document third =
        after(saved, {RenamePose{"Nod", "Bow"},
                      ApplyPose{.name = "Bow", .blend = 1.0 / 3, .destination = {WriteTo::Pose, "Walk", 0}}});
    EXPECT_TRUE(near(anglesAt(third, "head", 0), Vec3(20, 0, 0)));
    EXPECT_EQ(third.heldPose->size(), 1);
    EXPECT_THAT(errorOf([&] { after(third, {DeletePose{"Nod"}}); }), HasSubstr("no saved pose named “Nod”"));
    EXPECT_EQ(after(saved, {DeletePose{"Nod"}}).poseLibrary->poses.size(), 1);
}

TEST(Poses, ABreakdownLiesBetweenTheNeighbouringKeys) {
    const Document keys =
        after(stickFigure(), {keyed("Walk", "head", 0, {10, 0, 0}), keyed("Walk", "head", 1, {50, 0, 0})});
    const auto breakdown = [](double share, double time) {
        return Breakdown{share, {}, {WriteTo::Keys, "Walk", time}};
    };
    EXPECT_TRUE(near(anglesAt(after(keys, {breakdown(0.25, 0.5)}), "head", 0.5), Vec3(20, 0, 0)));
    EXPECT_TRUE(near(anglesAt(after(keys, {breakdown(0.25, 0.5), breakdown(1.25, 0.5)}), "head", 0.5), Vec3(60, 0, 0)));
    EXPECT_THAT(errorOf([&] { after(keys, {breakdown(0.5, 1)}); }), HasSubstr("a key after"));
}

TEST(Layers, OneAdditiveKeyCorrectsACaptureAndLeavesItsKeysAlone) {
    const Document take = captured();
    const Document fixed = after(take, {AddLayer{"Wave", "Fix"}, keyed("Wave/Fix", "elbow", 1, {10, 20, 30})});
    EXPECT_TRUE(near(anglesAt(fixed, "elbow", 1), Vec3(10, 20, 30)));
    EXPECT_EQ(fixed.clips[0]->tracks, take.clips[0]->tracks);
    const auto correction = [&](const Document& document, double time) {
        const auto turnIn = [&](const Document& each) {
            return fromEuler(anglesAt(each, "elbow", time) * radiansPerDegree, EulerOrder::XYZ);
        };
        return turnIn(document).angularDistance(turnIn(take));
    };
    EXPECT_NEAR(correction(fixed, 0.2), correction(fixed, 1), 1e-9);
    EXPECT_NEAR(correction(after(fixed, {SetLayer{.layer = "Wave/Fix", .weight = 0.25}}), 0.2),
                correction(fixed, 1) / 4, 1e-9);
    EXPECT_NEAR(correction(after(fixed, {SetLayer{.layer = "Wave/Fix", .muted = true}}), 1), 0, 1e-9);
    EXPECT_NEAR(correction(after(fixed, {MaskLayer{"Wave/Fix", {"wrist"}}}), 1), 0, 1e-9);
}

TEST(Layers, PosingUnderOrInAWeightedLayerGivesWhatWasAskedFor) {
    const Document stack = after(
        captured(), {AddLayer{"Wave", "Fix"}, SetLayer{.layer = "Wave/Fix", .weight = 0.6},
                     keyed("Wave/Fix", "shoulder", 1, {30, 0, 10}), AddLayer{"Wave", "Top", LayerMode::Override},
                     SetLayer{.layer = "Wave/Top", .weight = 0.4}, keyed("Wave/Top", "shoulder", 1, {20, 10, 10})});
    for (const char* keys : {"Wave", "Wave/Fix", "Wave/Top"})
        EXPECT_TRUE(near(anglesAt(after(stack, {keyed(keys, "shoulder", 0.5, {5, 15, 25})}), "shoulder", 0.5),
                         Vec3(5, 15, 25), 1e-5))
            << keys;
    const Document covered = after(stack, {SetLayer{.layer = "Wave/Top", .weight = 1}});
    EXPECT_THAT(errorOf([&] { after(covered, {keyed("Wave", "shoulder", 0.5, {5, 15, 25})}); }),
                HasSubstr("“Top” overrides “shoulder”"));
    EXPECT_THAT(errorOf([&] { after(stack, {DeleteLayer{"Wave"}}); }), HasSubstr("not a layer"));
}

TEST(Layers, MergingDownAndBakingKeepTheMotion) {
    for (const LayerMode mode : {LayerMode::Additive, LayerMode::Override}) {
        const Document stack =
            after(captured(),
                  {AddLayer{"Wave", "Fix"}, keyed("Wave/Fix", "elbow", 0.2, {30, 0, 10}),
                   keyed("Wave/Fix", "elbow", 1.4, {0, 20, 50}), SetLayer{.layer = "Wave/Fix", .weight = 0.7},
                   AddLayer{"Wave", "Top", mode}, keyed("Wave/Top", "shoulder", 0.6, {0, 10, -30}, Vec3(0, 0.2, 0)),
                   keyed("Wave/Top", "elbow", 1, {10, 0, 0}), SetLayer{.layer = "Wave/Top", .weight = 0.5}});
        const Document once = after(stack, {MergeLayer{"Wave/Top"}});
        const Document twice = after(once, {MergeLayer{"Wave/Fix"}});
        EXPECT_EQ(once.clips[0]->layers.size(), 1);
        EXPECT_TRUE(twice.clips[0]->layers.empty());
        EXPECT_LT(gapInMotion(stack, once), 1e-3);
        EXPECT_LT(gapInMotion(stack, twice), 1e-3);
        EXPECT_GT(gapInMotion(stack, captured()), 0.1);
        Progress progress;
        EXPECT_LT(gapInMotion(stack, baked(stack, {}, {}, progress)), 1e-4);
    }
}

TEST(Sampler, GivesWhatPlainSamplingDoesInAnyOrder) {
    Document document = after(captured(), {AddLayer{"Wave", "Fix"}, keyed("Wave/Fix", "wrist", 1, {10, 20, 30})});
    document.clips[0].edit().tracks[resolve(document, NodeRef("wrist"))].edit().scale[1] =
        Curve({{0.2, 1, 0, 0, Interpolation::Linear}, {0.7, 2, 0, 0, Interpolation::Step}, {1, 3}},
              {Extrapolation::Hold, Extrapolation::Cycle});
    const Hierarchy tree(*document.nodes);
    ClipSampler sampler(document.clips[0], tree);
    for (const double time : {0.0, 0.3, 0.31, 1.9, 0.8, -1.0, 2.0, 1.3, 5.0, 0.7}) {
        const Pose quick = sampler.sample(time);
        const Pose plain = samplePose(*document.clips[0], tree, time);
        EXPECT_TRUE(
            near(forwardKinematics(tree, quick).back().matrix(), forwardKinematics(tree, plain).back().matrix(), 1e-9))
            << time;
    }
    for (const double angle : {1e-9, 0.01, 0.39, 0.41})
        EXPECT_LT(slerp(Quat::Identity(), fromAxisAngle(Vec3::UnitY(), angle), 0.3)
                      .angularDistance(fromAxisAngle(Vec3::UnitY(), 0.3 * angle)),
                  1e-10);
}

TEST(Project, StillReadsThePosingFixture) {
    Report report;
    Progress progress;
    const Document stored =
        readDocument(SINEW_SOURCE_DIR "/tests/fixtures/version-2-posing.sinew", {}, report, progress);
    const Document built = withEverything();
    ASSERT_EQ(stored.nodes->size(), built.nodes->size());
    EXPECT_EQ(stored.poseLibrary->poses.size(), 1);
    EXPECT_EQ(stored.clips[0]->layers[1].mask, built.clips[0]->layers[1].mask);
    EXPECT_TRUE(stored.node(resolve(stored, NodeRef("hand_R"))).pinned);
    for (const char* joint : {"toes_L", "toes_R", "hand_L", "head"})
        EXPECT_TRUE(near(positionOf(stored, joint, {stored.clips[0]->id, 0.7}),
                         positionOf(built, joint, {built.clips[0]->id, 0.7})))
            << joint;
}

TEST(AnySequence, OfPosingLeavesAValidDocumentThatUndoesReplaysAndSaves) {
    const Document start = after(withEverything(), {AddTemporaryControl{"head", "Walk"}});
    expectAnySequenceIsSound(start, posingOperations(), 500, {"set-morph"}); // the figure has no mesh
}

} // namespace
} // namespace sinew::test
