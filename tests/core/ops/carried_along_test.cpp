#include "core/document/motion_library.h"
#include "core/document/physics.h"
#include "core/document/pose_library.h"
#include "core/document/validity.h"
#include "core/edit/merge.h"
#include "core/export/writing.h"
#include "core/ops/capture/clean_up.h"
#include "core/ops/capture/splicing.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/ripples.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/layers.h"
#include "core/ops/posing/poses.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/skin/range_of_motion.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/synthesis/library.h"
#include "core/physics/colliders.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/stick_figure.h"
#include "tests/support/walking.h"
#include "tests/support/waving_arm.h"

/// An edit of one part of a project takes along what other parts have attached to it.
namespace sinew::test {
namespace {

using namespace ops;

Operation turnedAtEnd(const char* node, const Vec3& axis, double degrees) {
    return TransformNodes{.nodes = {node}, .axis = axis, .angle = degrees, .destination = {WriteTo::Keys, "Walk", 1}};
}

Vec3 placeInLastClip(const Document& document, const NodeRef& node, double time) {
    return positionOf(document, node, {document.clips.back()->id, time, false, Stage::Physics});
}

/// The centre of the node's collider at rest, and its three half sides.
Eigen::Matrix<double, 3, 4> colliderOf(const Document& document, const char* name) {
    const NodeId node = resolve(document, NodeRef(name));
    const PlacedCollider placed =
        PlacedCollider::of(document.physics->colliders.at(node), Evaluator().evaluate(document).world(node));
    Eigen::Matrix<double, 3, 4> columns;
    columns << placed.centre, placed.axes * placed.half.asDiagonal();
    return columns;
}

Vec3f pokedPlace(const Document& document, const char* name) {
    const NodeId node = resolve(document, NodeRef(name));
    return verticesAt(document, node)[document.physics->in(document.clips.back()->id).pokes.at(node).front().vertex];
}

Document withClipsOf(Document document, const Document& guest, Report& report) {
    merge(document, guest, MergeMode::Clips, report);
    return document;
}

TEST(MirroredClip, ThrowsFromTheOtherHand) {
    const Document thrown = after(stickFigure(), {turnedAtEnd("arm_L", Vec3::UnitY(), -80),
                                                  AddBall{.clip = "Walk", .time = 0.4, .hand = "hand_L"},
                                                  ThrowBall{"ball", "Walk", {}, Vec3(1, 2, 3)}});
    const Document mirrored = after(thrown, {MirrorClip{"Walk"}});
    for (const double time : {0.2, 0.5, 0.9})
        EXPECT_TRUE(near(placeInLastClip(mirrored, "ball", time),
                         placeInLastClip(thrown, "ball", time).cwiseProduct(Vec3(-1, 1, 1)), 5e-3))
            << time;
}

TEST(MirroredClip, PokesTheOtherSide) {
    const Document mirrored =
        after(stickFigure(),
              {AddShape{Shape::Plane, Vec3::Constant(2), Vec3(0.25, 0, 0)}, RenameNode{"plane", "floor"},
               AddShape{Shape::Plane, Vec3::Constant(2), Vec3(5, 0, 0)}, AddPoke{"floor", "Walk", 0, {0.5, 0, 0.25}},
               AddPoke{"plane", "Walk", 0, {5.5, 0, 0.25}}, MirrorClip{"Walk"}});
    EXPECT_TRUE(near(pokedPlace(mirrored, "floor"), Vec3(-0.5, 0, 0.25)));
    EXPECT_TRUE(near(pokedPlace(mirrored, "plane"), Vec3(4.5, 0, 0.25)));
}

TEST(Orienting, LeavesCollidersGripsAndAimsAsTheyWereOnBothSides) {
    const auto capsuleOn = [](const char* joint) {
        return SetCollider{joint, ColliderShape::Capsule, Vec3(0.1, 0.05, 0), Vec3(10, 20, 30), 0.05, 0.3};
    };
    const Document before =
        after(stickFigure(), {capsuleOn("forearm_L"), capsuleOn("forearm_R"), AddAim{"head"}, SetSymmetry(),
                              AddBall{.clip = "Walk", .time = 0.9, .hand = "hand_L"}});
    const Document oriented = after(before, {Orient{{"forearm_L", "hand_L", "head"}, Roll::PlusY, 40}});
    for (const char* joint : {"forearm_L", "forearm_R"}) {
        const NodeId node = resolve(before, NodeRef(joint));
        EXPECT_GT(oriented.node(node).rest.rotation.angularDistance(before.node(node).rest.rotation), 0.5);
        EXPECT_TRUE(near(colliderOf(oriented, joint), colliderOf(before, joint))) << joint;
    }
    EXPECT_TRUE(near(placeInLastClip(oriented, "ball", 0.5), placeInLastClip(before, "ball", 0.5)));
    const Frame looking = Evaluator().evaluate(oriented, {oriented.clips[0]->id, 0.5});
    EXPECT_LT(looking.poseOf(resolve(oriented, NodeRef("head"))).turn.vec().norm(), 1e-6);

    // A limb that is turned as a whole takes its colliders along.
    const Document bent = after(before, {TransformNodes{.nodes = {"forearm_L"}, .angle = 90}});
    EXPECT_EQ(bent.physics->colliders, before.physics->colliders);
}

TEST(Orienting, LeavesAHingeFoldingTheSameWay) {
    const Document hinged = after(bareArm().document, {SetLimits{{"elbow"}, true, {0, 0, 0}, {120, 0, 0}}});
    for (const Roll roll : {Roll::PlusX, Roll::MinusZ}) {
        for (const double degrees : {60, -60}) {
            const Document bent =
                after(hinged, {Orient{{"elbow"}, roll}, TransformNodes{.nodes = {"elbow"},
                                                                       .axis = Vec3::UnitX(),
                                                                       .angle = degrees,
                                                                       .destination = {WriteTo::Pose}}});
            EXPECT_NEAR(positionOf(bent, "wrist", {.withHeldPose = true}).z(), degrees > 0 ? std::sin(pi / 3) : 0,
                        1e-6);
        }
    }
}

TEST(Orienting, LeavesARigidMeshOnTheJointWhereItIs) {
    Arm arm = bareArm();
    arm.document.meshes.edit()[arm.elbow] = {tube()};
    const Document oriented = after(arm.document, {Orient{{"elbow"}, Roll::PlusX}});
    EXPECT_LT(largestGap(verticesAt(oriented, arm.elbow), verticesAt(arm.document, arm.elbow)), 1e-6);
}

TEST(AppliedTransform, LeavesARampSloping) {
    const Document ramp = after({}, {AddRamp(), TransformNodes{.nodes = {"ramp"}, .scale = {2, 1, 3}}});
    EXPECT_TRUE(near(colliderOf(after(ramp, {ApplyTransform{{"ramp"}}}), "ramp"), colliderOf(ramp, "ramp")));
}

TEST(Duplicates, MoveAsTheirOriginalsDo) {
    const Document one =
        after(stickFigureWithIkLegs(),
              {TransformNodes{.nodes = {"ik_foot_L"}, .move = {0, 0.3, 0.2}, .destination = {WriteTo::Keys, "Walk", 1}},
               turnedAtEnd("spine", Vec3::UnitZ(), 40), SetSpring{{"forearm_R"}}, AddLayer{"Walk"},
               TransformNodes{.nodes = {"arm_L"}, .angle = 50, .destination = {WriteTo::Keys, "Walk/Layer", 0}},
               MaskLayer{"Walk/Layer", {"arm_L"}}, AddBall{.clip = "Walk", .time = 0.9, .hand = "hand_R"},
               AddGroup{{"hips", "ik_foot_L", "ik_foot_R", "ball"}}});
    const Document two = after(one, {Duplicate{{"group"}}, TransformNodes{.nodes = {"group2"}, .move = {3, 0, 0}}});
    for (const auto& [original, copy] :
         {std::pair("foot_L", "foot2_L"), {"hand_R", "hand2_R"}, {"hand_L", "hand2_L"}, {"ball", "ball2"}})
        EXPECT_TRUE(near(placeInLastClip(two, copy, 0.6), placeInLastClip(one, original, 0.6) + Vec3(3, 0, 0))) << copy;
}

TEST(RangeOfMotionClip, BendsLimbsThatHaveIk) {
    EXPECT_TRUE(near(placeInLastClip(after(stickFigureWithIkLegs(), {RangeOfMotion()}), "toes_L", 0.3),
                     placeInLastClip(after(stickFigure(), {RangeOfMotion()}), "toes_L", 0.3)));
}

TEST(ALoop, OfABakedClipIsNotSimulatedAgain) {
    const Document live = after(Biped().walking(1), {SetSpring{{"Neck"}}});
    const Document off = after(live, {SimulateClip{"walk", false}});
    for (const Operation& making : {Operation(MakeLoop{"walk"}), Operation(JoinClips{"walk", "walk"})}) {
        for (const Document& source : {live, off}) {
            const Document made = after(source, {making});
            EXPECT_EQ(made.physics->in(made.clips[1]->id).live, source.physics->in(source.clips[0]->id).live);
        }
    }
}

TEST(AReplacedMesh, KeepsItsPokesAndItsRippleMask) {
    const ScratchFolder folder;
    Arm finer = bareArm();
    finer.document.meshes.edit().at(finer.mesh) = {tube(2, 0.2f, 41)};
    Report report;
    Progress progress;
    writeDocument(finer.document, folder / "finer.glb", {}, report, progress);
    const Document replaced =
        after(skinnedArm().document,
              {AddClip{"Still"}, PaintRipples{"tube", {{0.2, 1.5, 0}}, 0.3}, AddPoke{"tube", "Still", 0, {0.2, 1.5, 0}},
               ReplaceMeshes{(folder / "finer.glb").string()}});
    EXPECT_TRUE(near(pokedPlace(replaced, "tube"), Vec3(0.2, 1.5, 0)));
    const std::vector<Vec3f> vertices = verticesAt(replaced, finer.mesh);
    const std::vector<float>& mask = *replaced.physics->ripples.at(finer.mesh).mask;
    ASSERT_EQ(mask.size(), vertices.size());
    for (std::size_t vertex = 0; vertex < mask.size(); ++vertex) {
        if (const float away = (vertices[vertex] - Vec3f(0.2f, 1.5f, 0)).norm(); away < 0.08 || away > 0.4) {
            EXPECT_NEAR(mask[vertex], away < 0.08 ? 1 : 0, 1e-4) << vertex;
        }
    }
}

TEST(Standing, TakesThePathAndBindRadiiAlong) {
    const Arm arm = skinnedArm();
    const Document stood = after(arm.document, {SetJoint{.nodes = {"elbow"}, .bindRadius = 0.4},
                                                SetWalkPath{{{0, 0, 0}, {2, 0, 0}}, 1.0}, Stand{1, Facing::PlusX}});
    EXPECT_NEAR(stood.node(arm.elbow).bindRadius.value(), 0.2, 1e-6);
    EXPECT_TRUE(near(stood.motionLibrary->path.points[1], Vec3(0, 0, 1)));
    EXPECT_NEAR(stood.motionLibrary->path.speed.value_or(0), 0.5, 1e-6);
}

TEST(Standing, AlsoServesClipsThatAreImportedLater) {
    const Document file = after(wavingArm().document, {TransformNodes{.nodes = {"tube"}, .move = {1, 2, 3}},
                                                       TransformNodes{.nodes = {"shoulder"}, .move = {1, 2, 3}}});
    for (const Stand& stand : {Stand{0.02}, Stand{2.2}, Stand{{}, Facing::MinusZ}, Stand{5, Facing::PlusX}}) {
        const Document stood = after(file, {stand});
        Report report;
        EXPECT_LT(gapInMotion(withClipsOf(stood, file, report), stood), 1e-4);
        EXPECT_TRUE(report.warnings.empty());
        EXPECT_EQ(report.notes.size(), 1);
    }
}

TEST(Standing, AlsoServesBareTakesThatAreImportedLater) {
    const Document take = Biped().walking(1);
    const Document stood = after(take, {Stand{0.5, Facing::MinusX, false}});
    Report report;
    EXPECT_TRUE(near(placeInLastClip(withClipsOf(stood, take, report), "LeftHand", 0.7),
                     placeInLastClip(stood, "LeftHand", 0.7), 1e-4));
}

TEST(Merge, LeavesClipsAloneWhereOnlyAGroupAboveTheSkeletonDiffers) {
    const Document grouped = after(wavingArm().document, {AddGroup{{"tube", "shoulder"}},
                                                          SetTransform{"group", {}, Vec3(0, 90, 0), Vec3(2, 2, 2)}});
    Report report;
    EXPECT_LT(gapInMotion(withClipsOf(grouped, wavingArm().document, report), grouped), 1e-5);
    EXPECT_TRUE(report.notes.empty());
}

Document fullyRigged() {
    return after(
        stickFigureWithIkLegs(),
        {TransformNodes{.nodes = {"ik_foot_L"}, .move = {0, 0.3, 0.2}, .destination = {WriteTo::Keys, "Walk", 1}},
         turnedAtEnd("spine", Vec3::UnitZ(), 40), SetSpring{{"forearm_R"}}, SetCollider{"head"}, AddLayer{"Walk"},
         TransformNodes{.nodes = {"arm_L"}, .angle = 50, .destination = {WriteTo::Keys, "Walk/Layer", 0}},
         MaskLayer{"Walk/Layer", {"arm_L"}}, SavePose{"Kick", {}, "Walk", 1}});
}

Document mergedInto(Document document, const Document& guest, MergeMode mode = MergeMode::Auto) {
    Report report;
    merge(document, guest, mode, report);
    requireValid(document);
    return document;
}

TEST(ImportedProject, IsTheSameInANewProjectAfterAnUndo) {
    Document undone;
    undone.lastId = 500;
    EXPECT_TRUE(mergedInto(undone, fullyRigged()) == fullyRigged());
    EXPECT_EQ(mergedInto(undone, fullyRigged()).lastId, 500U);
}

TEST(ImportedProject, BringsItsPosesAndSpringsAndPlaysAsItDid) {
    const Document guest = fullyRigged();
    for (const Document& host : {after({}, {AddShape()}), after(stickFigure(), {Orient{{"shin_L"}}})}) {
        const Document merged = mergedInto(host, guest);
        EXPECT_EQ(merged.physics->springs.size(), guest.physics->springs.size());
        EXPECT_TRUE(near(colliderOf(merged, "head"), colliderOf(guest, "head")));
        for (const char* joint : {"foot_L", "hand_L", "hand_R"})
            EXPECT_TRUE(near(placeInLastClip(merged, joint, 0.6), placeInLastClip(guest, joint, 0.6), 2e-3)) << joint;
        const Document posed =
            after(merged, {AddClip{"New"}, ApplyPose{.name = "Kick", .destination = {WriteTo::Keys, "New", 0}}});
        EXPECT_TRUE(near(placeInLastClip(posed, "toes_L", 0), placeInLastClip(guest, "toes_L", 1), 1e-5));
    }
    EXPECT_EQ(mergedInto(after({}, {AddShape()}), guest).controlRig->chains.size(), 2U);
    EXPECT_TRUE(mergedInto(stickFigure(), guest, MergeMode::Clips).physics->springs.empty());
}

TEST(ImportedTake, OfAnotherActorTakesTheProjectsSize) {
    const Document small = after(Biped().walking(1), {Stand{0.5}});
    Document actor = Biped().walking(1);
    for (int count = 0; Node& node : actor.nodes.edit())
        node.rest.translation *= 1 + 0.03 * (count++ % 5 - 2);
    const auto travelOf = [](const Document& document) {
        return (placeInLastClip(document, "Hips", 1) - placeInLastClip(document, "Hips", 0)).norm();
    };
    EXPECT_NEAR(travelOf(mergedInto(small, actor)) / travelOf(small), 1, 0.05);
}

TEST(ImportedTake, ThatRestsAtTheOriginWalksOnTheFloor) {
    Document take = Biped{.armDroop = 1, .oddAxes = true}.walking(1);
    const NodeId hips = resolve(take, NodeRef("Hips"));
    if (const NodeId root = take.node(hips).parent)
        take = after(take, {DeleteNodes{{root}, false}});
    const Vec3 stood = std::exchange(take.editNode(hips).rest.translation, Vec3::Zero());
    Shared<NodeTrack>& path = take.clips[0].edit().tracks.at(hips);
    path = Rebase{Affine(Eigen::Translation3d(stood))}(*path);
    EXPECT_TRUE(
        near(placeInLastClip(mergedInto(Biped().document(), take), "Hips", 0.5), placeInLastClip(take, "Hips", 0.5)));
}

TEST(AResampledLoop, IsWholeFramesFromAWholeFrameWithItsEvents) {
    const Document loop = after(
        stickFigure(), {TransformNodes{.nodes = {"spine"}, .angle = 40, .destination = {WriteTo::Keys, "Walk", 0.5}},
                        SetClip{.clip = "Walk", .loops = true}, AddEvent{"Walk", "step", 0.5},
                        RetimeClip{.clip = "Walk", .frames = 23, .firstFrame = 1}});
    const Document resampled = after(loop, {ResampleClip{"Walk", 30}});
    const Clip& clip = *resampled.clips[0];
    EXPECT_NEAR(30 * clip.start, 1, 1e-9);
    EXPECT_NEAR(30 * clip.end, 30, 1e-9);
    EXPECT_NEAR(30 * clip.events.at(0).time, 15.5, 1e-9);
    for (const double time : clip.track(resolve(loop, NodeRef("spine")))->keyTimes())
        EXPECT_NEAR(30 * time, std::round(30 * time), 1e-6);
    for (const double share : {0.0, 10.0 / 29, 1.0})
        EXPECT_TRUE(near(placeInLastClip(resampled, "head", (1 + 29 * share) / 30),
                         placeInLastClip(loop, "head", (1 + 23 * share) / 24)));
}

TEST(AShape, LandsOnItsSocketAndTurnsAsItDoes) {
    const Document armed = after(stickFigure(), {AddSocket{"hand_R", "grip"}, AddShape{.parent = "grip"}});
    const Node& box = armed.node(resolve(armed, NodeRef("box")));
    EXPECT_EQ(box.parent, resolve(armed, NodeRef("grip")));
    EXPECT_TRUE(near(box.rest.matrix().matrix(), Mat4::Identity()));
}

} // namespace
} // namespace sinew::test
