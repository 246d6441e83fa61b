#include "core/document/motion_library.h"
#include "core/document/parts.h"
#include "core/document/physics.h"
#include "core/document/validity.h"
#include "core/edit/rig_template.h"
#include "core/evaluate/clip_simulation.h"
#include "core/evaluate/physics_baking.h"
#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/io/project/members.h"
#include "core/ops/keying/clips.h"
#include "core/ops/skin/weights.h"

#include "core/ops/keying/whole_clips.h"
#include "core/ops/physics/balls.h"
#include "core/ops/physics/colliders.h"
#include "core/ops/physics/ripples.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/physics/springs.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/table.h"
#include "tests/support/any_sequence.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/stored_fields.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

class PhysicsOperations : public testing::Test {
protected:
    Document with(const std::vector<Operation>& operations) const { return after(arm.document, operations); }
    static Operation pond() { return ops::AddShape{Shape::Plane, Vec3::Ones(), Vec3(2, 1, 0)}; }
    Document springy() const { return with({ops::SetSpring{{"elbow"}}}); }
    Document throwing() const { return with({ops::AddBall{.clip = "Wave", .time = 0.3, .hand = "wrist"}}); }
    Document poked() const { return with({pond(), ops::AddPoke{"plane", "Wave", 0, {2, 1, 0}, 0.3, 0.05}}); }
    Moment at(double time) const { return {clip, time, false, Stage::Physics}; }

    /// Over every mesh.
    double gapBetween(const Document& first, const Document& second) const {
        std::array<Evaluator, 2> evaluators;
        std::array<Vertices, 2> vertices;
        double gap = 0;
        for (int sample = 0; sample <= 53; ++sample) {
            for (const auto& [node, instance] : *first.meshes) {
                deform(node, instance, evaluators[0].evaluate(first, at(sample / 26.5)), vertices[0]);
                deform(node, second.meshes->at(node), evaluators[1].evaluate(second, at(sample / 26.5)), vertices[1]);
                gap = std::max(gap, largestGap(vertices[0].positions, vertices[1].positions));
            }
        }
        return gap;
    }

    Arm arm = wavingArm();
    ClipId clip = arm.document.clips.front()->id;
    Report report;
    Progress progress;
};

TEST_F(PhysicsOperations, GiveTheSameMotionAtAnyFrameRateAndScrubbedBackwards) {
    const Document document =
        after(poked(), {ops::SetSpring{{"elbow"}}, ops::AddBall{.clip = "Wave", .hand = "wrist"}});
    const auto play = [&](int rate, int from, int to) {
        const Document shown = after(document, {ops::SetClip{.clip = "Wave", .framesPerSecond = rate}});
        Evaluator evaluator;
        Frame frame;
        for (int count = 0; count <= std::abs(to - from); ++count)
            frame = evaluator.evaluate(shown, at(static_cast<double>(from + (to > from ? count : -count)) / rate));
        return std::pair(frame.pose, frame.rippleOffsets);
    };
    const auto jumped = play(30, 30, 30);
    EXPECT_NE(jumped.first, Evaluator().evaluate(arm.document, at(1)).pose);
    EXPECT_FALSE(jumped.second.empty());
    for (const int rate : {30, 60, 165}) {
        EXPECT_TRUE(play(rate, 0, rate) == jumped) << rate;
        EXPECT_TRUE(play(rate, 2 * rate, rate) == jumped) << rate;
    }
}

TEST_F(PhysicsOperations, AreSimulatedOnlyWhereTheyAreAskedFor) {
    const Pose keyed = Evaluator().evaluate(arm.document, {clip, 0.6}).pose;
    EXPECT_EQ(Evaluator().evaluate(springy(), {clip, 0.6}).pose, keyed);
    EXPECT_NE(Evaluator().evaluate(springy(), at(0.6)).pose, keyed);
}

TEST_F(PhysicsOperations, FollowEditsAndLeaveTheAuthoredPoseAlone) {
    Evaluator evaluator;
    const Frame soft = evaluator.evaluate(springy(), at(0.6));
    EXPECT_EQ(soft.authored, Evaluator().evaluate(arm.document, at(0.6)).pose);
    const Frame stiff =
        evaluator.evaluate(after(springy(), {ops::SetSpring{.nodes = {"elbow"}, .stiffness = 20}}), at(0.6));
    const auto bend = [&](const Frame& frame) {
        return frame.poseOf(arm.elbow).turn.angularDistance(frame.authored[frame.hierarchy->indexOf(arm.elbow)].turn);
    };
    EXPECT_GT(bend(soft), 10 * bend(stiff));
    EXPECT_EQ(evaluator.evaluate(after(springy(), {ops::SimulateClip{"Wave", false}}), at(0.6)).pose, soft.authored);
}

TEST_F(PhysicsOperations, ABallStaysInTheHandAndLeavesWithItsVelocity) {
    const Document document = throwing();
    const auto ball = [&](double time) { return positionOf(document, "ball", at(time)); };
    for (const double time : {0.0, 0.15, 0.29})
        EXPECT_NEAR((ball(time) - positionOf(document, "wrist", at(time))).norm(), 0.1, 1e-9);
    const Vec3 before = (ball(0.3) - ball(0.3 - 1e-5)) / 1e-5;
    EXPECT_GT(before.norm(), 1);
    EXPECT_TRUE(near(ball(0.5), ball(0.3) + 0.2 * before + Vec3(0, -9.81 * 0.2 * 0.2 / 2, 0), 1e-4));
}

TEST_F(PhysicsOperations, ABallIsInTheHandOrOnTheFloorInOtherClips) {
    const Document document = with({ops::DuplicateClip{"Wave", "Other"}, ops::AddBall{.clip = "Wave", .hand = "wrist"},
                                    ops::AddBall{0.1, {3, 1.5, 0}, "Wave", 0.5}});
    const Moment other{document.clips.back()->id, 0.8, false, Stage::Physics};
    EXPECT_GT((positionOf(document, "wrist", other) - positionOf(document, "wrist")).norm(), 0.5);
    EXPECT_NEAR((positionOf(document, "ball", other) - positionOf(document, "wrist", other)).norm(), 0.1, 1e-9);
    EXPECT_TRUE(near(positionOf(document, "ball2", other), Vec3(3, 0.1, 0)));
    EXPECT_TRUE(near(positionOf(document, "ball2", at(0.4)), Vec3(3, 1.5, 0)));
}

TEST_F(PhysicsOperations, AReversedThrowFliesBackIntoTheHand) {
    const Document reversed = after(throwing(), {ops::ReverseClip{"Wave"}});
    for (const double time : {0.1, 0.5, 1.0, 1.9})
        EXPECT_TRUE(near(positionOf(reversed, "ball", at(2 - time)), positionOf(throwing(), "ball", at(time)), 2e-3));
}

TEST_F(PhysicsOperations, ASimulationOutlastsPainting) {
    const Document document = after(poked(), {ops::SetSpring{{"elbow"}}, ops::SetRipples{arm.mesh}});
    const ClipSimulation simulation(document, clip);
    EXPECT_TRUE(simulation.isFor(after(document, {ops::Flood{"elbow", 0.5}}), clip));
    Document remodelled = document;
    remodelled.meshes.edit().at(arm.mesh).mesh = tube(3);
    EXPECT_FALSE(simulation.isFor(remodelled, clip));
}

TEST_F(PhysicsOperations, AMaskCountsTowardsTheUndoBudget) {
    const Document first = with({ops::PaintRipples{arm.mesh, {{0, 0, 0}}, 0.5}});
    const Document second = after(first, {ops::PaintRipples{arm.mesh, {{0, 1, 0}}, 0.5}});
    EXPECT_EQ(bytesOnlyIn(first, second) - bytesOnlyIn(first, first),
              sizeof(float) * first.meshes->at(arm.mesh).mesh->positions.size());
}

TEST_F(PhysicsOperations, ATemplateHasTheRigAndNothingOfItsClips) {
    Document document = after(poked(), {ops::SetSpring{{"elbow"}}, ops::AddBall{.clip = "Wave", .hand = "wrist"}});
    document.motionLibrary.edit().clips = {clip};
    const ScratchFolder folder;
    writeDocument(rigTemplateOf(document), folder / "template.sinew", {}, report, progress);
    const Document saved = readDocument(folder / "template.sinew", {}, report, progress);
    EXPECT_TRUE(saved.clips.empty());
    EXPECT_TRUE(saved.nodes == document.nodes);
    EXPECT_TRUE(saved.physics->springs == document.physics->springs);
}

TEST_F(PhysicsOperations, ABallRollsDownARampAndOnOverTheFloor) {
    const Document document = with({ops::AddRamp(), ops::AddBall{0.1, {0, 0.8, 0.6}, "Wave"}});
    EXPECT_GT(positionOf(document, "ball", at(1)).y(), 0.2);
    EXPECT_GT(positionOf(document, "ball", at(2)).z(), 3);
    EXPECT_NEAR(positionOf(document, "ball", at(2)).y(), 0.1, 1e-3);
}

TEST_F(PhysicsOperations, FittedCollidersStopABallWhoseImpactRipplesTheSkin) {
    const Document document =
        after(skinnedArm().document,
              {ops::AddClip{"Still"}, ops::FitColliders(), ops::SetRipples{arm.mesh}, ops::AddBall{0.1, {0, 0.7, 1}},
               ops::ThrowBall{.node = "ball", .clip = "Still", .velocity = Vec3(0, 0, -5)}});
    EXPECT_NEAR(document.physics->colliders.at(arm.shoulder).radius, 0.2, 0.02);
    const ClipId still = document.clips.front()->id;
    EXPECT_GT(positionOf(document, "ball", {still, 0.3}).z(), 0.5);
    const auto rest = verticesAt(document, arm.mesh);
    EXPECT_LT(largestGap(rest, verticesAt(document, arm.mesh, {still, 0.1, false, Stage::Physics})), 1e-6);
    EXPECT_GT(largestGap(rest, verticesAt(document, arm.mesh, {still, 0.2, false, Stage::Physics})), 0.01);
}

TEST_F(PhysicsOperations, BakeWithinTheToleranceOnceAndReportTheError) {
    for (const Document& live : {springy(), throwing(), poked()}) {
        Report told;
        const Document done = after(live, {ops::BakePhysics{"Wave", 1e-3, false}}, &told);
        EXPECT_LT(gapBetween(live, done), 1e-3);
        EXPECT_GT(gapBetween(live, after(live, {ops::SimulateClip{"Wave", false}})), 0.01);
        EXPECT_THAT(told.notes.at(0).text(), HasSubstr("to within 0."));
        EXPECT_TRUE(told.warnings.empty());
        EXPECT_THAT(errorOf([&] { after(done, {ops::BakePhysics{"Wave"}}); }), HasSubstr("Nothing is simulated"));
    }
}

TEST_F(PhysicsOperations, BakeABounceAsParabolasWithABrokenKeyAtEachImpact) {
    const Document done =
        with({ops::AddBall{0.1, {3, 1.1, 0}, "Wave"}, ops::BakePhysics{.clip = "Wave", .onFrames = false}});
    const Curve& height = done.clip(clip).track(resolve(done, NodeRef("ball")))->offset[1];
    ASSERT_GE(height.keys().size(), 5U);
    EXPECT_LE(height.keys().size(), 14U);
    double speed = std::sqrt(2 * 9.81);
    for (const Key& key : height.keys().subspan(1, 3)) {
        EXPECT_EQ(key.tangents, TangentMode::Broken);
        EXPECT_NEAR(key.value, 0, 1e-6);
        EXPECT_NEAR(key.inSlope, -speed, 1e-5);
        speed *= Ball().bounciness;
        EXPECT_NEAR(key.outSlope, speed, 1e-5);
        EXPECT_NEAR(height.acceleration(key.time + 0.05), -9.81, 1e-4);
    }
}

TEST_F(PhysicsOperations, ABakedLoopHasNoSeam) {
    Document live = arm.document;
    live.editClip(clip).loops = true;
    live = after(live, {ops::SetClip{.clip = "Wave", .end = 2.5}, ops::SetClip{.clip = "Wave", .end = 2},
                        ops::SetSpring{{"elbow"}}, pond(), ops::AddPoke{"plane", "Wave", 1.9, {2, 1, 0}, 0.3, 0.05}});
    const Document done = after(live, {ops::BakePhysics{"Wave", 1e-3}});
    EXPECT_LT(gapBetween(live, done), 1e-3);
    for (const auto& [node, instance] : *done.meshes)
        EXPECT_LT(largestGap(verticesAt(done, node, at(0)), verticesAt(done, node, at(2 - 1e-6))), 1e-4);
}

TEST_F(PhysicsOperations, WhatIsStillLiveIsBakedForFiles) {
    const Document live = after(poked(), {ops::AddClip{"Other"}, ops::SetSpring{{"elbow"}}, ops::AddRamp(),
                                          ops::AddBall{.clip = "Wave", .time = 0.3, .hand = "wrist"}});
    const Document plain = baked(live, {}, {5e-4}, progress);
    EXPECT_TRUE(*plain.physics == Physics());
    EXPECT_LT(gapBetween(live, after(plain, {ops::SetPhysics()})), 1e-3);
}

TEST_F(PhysicsOperations, RipplesOnSeamsAndHardEdgesShowAsTheyAreExported) {
    const Document live =
        with({ops::AddShape{.position = Vec3(2, 1, 0)}, ops::AddPoke{"box", "Wave", 0, {2, 1, 0}, 0.3, 0.05},
              ops::AddPoke{arm.mesh, "Wave", 0, {0.2, 0.5, 0}, 0.3, 0.05}});
    EXPECT_LT(gapBetween(live, baked(live, {}, {1e-4}, progress)), 1e-4);
    const ScratchFolder folder;
    writeDocument(live, folder / "rippling.glb", {}, report, progress);
    EXPECT_TRUE(report.warnings.empty()) << report.warnings.front().message.text();
}

TEST_F(PhysicsOperations, PaintingMasksAllButTheStrokeAndErasingOnlyTheStroke) {
    const auto maskAfter = [&](bool erase) {
        return *with({ops::PaintRipples{arm.mesh, {{0, 0, 0}}, 0.5, erase}}).physics->ripples.at(arm.mesh).mask;
    };
    const std::vector<Vec3f>& positions = arm.document.meshes->at(arm.mesh).mesh->positions;
    const auto top =
        std::ranges::max_element(positions, {}, [](const Vec3f& each) { return each.y(); }) - positions.begin();
    EXPECT_EQ(std::pair(maskAfter(false).front(), maskAfter(false)[top]), std::pair(1.0f, 0.0f));
    EXPECT_EQ(std::pair(maskAfter(true).front(), maskAfter(true)[top]), std::pair(0.0f, 1.0f));
}

TEST_F(PhysicsOperations, RefuseSettingsOutOfRangeWithTheRange) {
    EXPECT_THAT(errorOf([&] { with({ops::SetSpring{.nodes = {"elbow"}, .stiffness = 99}}); }),
                HasSubstr("from 0.2 to 20"));
    EXPECT_THAT(errorOf([&] { with({ops::SetBall{.node = "wrist", .bounciness = 1.5}}); }), HasSubstr("from 0 to 1"));
    EXPECT_THAT(errorOf([&] { with({ops::SetRipples{.node = arm.mesh, .speed = 0}}); }),
                HasSubstr("from 0.01 to 1000"));
    EXPECT_THAT(errorOf([&] { with({ops::SetBall{arm.mesh}}); }), HasSubstr("follows its skeleton"));
    Document damaged = springy();
    damaged.physics.edit().springs.at(arm.elbow).damping = -1;
    EXPECT_THAT(errorOf([&] { requireValid(damaged); }), HasSubstr("“elbow” has a setting out of range"));
}

TEST_F(PhysicsOperations, SizesFollowTheSceneAndSettingsFollowACopiedClip) {
    Document document = after(
        throwing(), {ops::FitColliders(), ops::ThrowBall{"ball", "Wave", {}, Vec3(1, 0, 0)}, ops::BakePhysics{"Wave"}});
    const double height = worldBounds(document, Evaluator().evaluate(document)).sizes().y();
    document =
        after(document, {ops::Stand{.height = 2 * height, .facing = ops::Facing::MinusZ}, ops::DuplicateClip{"Wave"}});
    const NodeId ball = resolve(document, NodeRef("ball"));
    EXPECT_NEAR(document.physics->balls.at(ball).radius, 0.2, 1e-9);
    EXPECT_NEAR(document.physics->colliders.at(arm.shoulder).radius, 0.4, 0.04);
    EXPECT_TRUE(near(document.physics->in(document.clips.back()->id).launches.at(ball).velocity, Vec3(-2, 0, 0)));
    EXPECT_FALSE(simulates(*document.physics, *document.clips.back()));
}

TEST_F(PhysicsOperations, KeepTheirMomentsWhenTheClipIsRetimed) {
    const auto lastPoke = [](const Document& document) {
        return document.physics->clips.begin()->second.pokes.begin()->second.back().time;
    };
    const Document start = poked();
    const double end = start.clips.front()->end;
    EXPECT_NEAR(lastPoke(after(start, {ops::RetimeClip{.clip = "Wave", .speed = 0.5}})), 2 * lastPoke(start), 1e-9);
    EXPECT_NEAR(lastPoke(after(start, {ops::ReverseClip{"Wave"}})), end - lastPoke(start), 1e-9);
}

TEST_F(PhysicsOperations, AreSoundInAnySequence) {
    Document start = after(poked(), {ops::SetClip{.clip = "Wave", .end = 0.3}, ops::SetSpring{{"elbow"}}});
    for (int more = 0; more < 4; ++more)
        start = after(start, {ops::AddPoke{"plane", "Wave", 0.1}, ops::AddPoke{arm.mesh, "Wave", 0.2}});
    expectAnySequenceIsSound(start, physicsOperations(), 40, {"add-chains"}); // nothing hangs from an arm
}

TEST_F(PhysicsOperations, AreStoredWholeAndStillOpen) {
    expectEveryFieldStored<Physics, ClipPhysics, Spring, Collider, Ball, Launch, Ripple, Poke>();
    const Document document =
        readDocument(SINEW_SOURCE_DIR "/tests/fixtures/version-2-physics.sinew", {}, report, progress);
    const auto node = [&](const char* name) { return resolve(document, NodeRef(name)); };
    const Physics& physics = *document.physics;
    const ClipPhysics& own = physics.in(document.clips.front()->id);
    EXPECT_EQ(physics.springs.at(node("tail_02")).wind, Vec3(1, 0, 2));
    EXPECT_EQ(physics.colliders.at(node("ramp")).shape, ColliderShape::Plane);
    EXPECT_EQ(physics.balls.at(node("box")).bounciness, 0.85);
    EXPECT_EQ(own.launches.at(node("box")).holder, node("tail_01"));
    EXPECT_EQ(physics.ripples.at(node("ramp")).mask->size(), 24U);
    EXPECT_EQ(own.pokes.at(node("ramp")).front().time, 0.5);
    EXPECT_EQ(physics.integrator, Integrator::ForwardEuler);
    EXPECT_FALSE(physics.in(document.clips.back()->id).live);
}

} // namespace
} // namespace sinew::test
