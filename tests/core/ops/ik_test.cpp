#include "core/document/control_rules.h"
#include "core/evaluate/baking.h"
#include "core/ops/keying/arranging.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/reach.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/transform.h"
#include "core/rig/world_turns.h"
#include "tests/core/io/samples.h"
#include "tests/support/checks.h"
#include "tests/support/stick_figure.h"

namespace sinew::test {
namespace {

using namespace ops;
using testing::HasSubstr;

Destination keyAt(double time) {
    return {WriteTo::Keys, "Walk", time};
}

Operation moved(const char* node, double time, const Vec3& shift) {
    return TransformNodes{.nodes = {node}, .move = shift, .destination = keyAt(time)};
}

Operation turned(const char* node, double time, const Vec3& axis, double degrees) {
    return TransformNodes{.nodes = {node}, .axis = axis, .angle = degrees, .destination = keyAt(time)};
}

Affine worldAt(const Document& document, const char* node, double time) {
    return Evaluator()
        .evaluate(document, {document.clips.front()->id, time, true})
        .world(resolve(document, NodeRef(node)));
}

Vec3 placeInWalk(const Document& document, const char* node, double time) {
    return worldAt(document, node, time).translation();
}

/// The most that any joint differs, in place or a metre along its axes.
double gapAt(const Document& first, const Document& second, double time) {
    double gap = 0;
    const Frame one = Evaluator().evaluate(first, {first.clips.front()->id, time});
    const Frame other = Evaluator().evaluate(second, {second.clips.front()->id, time});
    for (const Node& node : *first.nodes)
        if (node.kind == NodeKind::Joint)
            gap = std::max(gap, (one.world(node.id).matrix() - other.world(node.id).matrix()).cwiseAbs().maxCoeff());
    return gap;
}

Document stepping() {
    return after(stickFigureWithIkLegs(),
                 {moved("hips", 0, {0, -0.05, 0}), moved("hips", 0.5, {0, -0.15, 0.1}),
                  moved("ik_foot_L", 0.5, {0, 0.2, 0.3}), turned("ik_foot_L", 0.75, Vec3::UnitY(), 25),
                  KeyConstraint{"ik_foot_R", Setting::FootRoll, 50, "Walk", 0.75}});
}

TEST(Reach, BendsALimbOrAnyChainWithNoSetUp) {
    const Vec3 goal(0.45, 1.3, 0.25);
    const Document arm =
        after(stickFigure(), {ops::Reach{.nodes = {"hand_L"}, .positions = {goal}, .destination = keyAt(0)}});
    EXPECT_TRUE(near(placeInWalk(arm, "hand_L", 0), goal));
    EXPECT_TRUE(near(placeInWalk(arm, "arm_L", 0), Vec3(0.2, 1.45, 0)));

    const std::vector<Vec3> both{{0.6, 1.3, 0.45}, {-0.6, 1.3, 0.45}};
    const Document bowing =
        after(stickFigure(), {ops::Reach{{"hand_L", "hand_R"}, both, 4, true, ReachSolver::Auto, keyAt(0)}});
    EXPECT_TRUE(near(placeInWalk(bowing, "hand_L", 0), both[0], 1e-4));
    EXPECT_TRUE(near(placeInWalk(bowing, "hand_R", 0), both[1], 1e-4));
    EXPECT_GT(placeInWalk(bowing, "chest", 0).z(), 0.01);
    EXPECT_TRUE(near(worldAt(bowing, "hand_L", 0).linear(), worldAt(stickFigure(), "hand_L", 0).linear(), 1e-3));
}

TEST(Reach, PinnedFeetStayAndTheKneesGoForwards) {
    const Document pinned = after(stickFigure(), {Pin{{"foot_L", "foot_R"}}});
    for (const Operation& crouch :
         {moved("hips", 0, {0.05, -0.3, 0}),
          Operation(ops::Reach{.nodes = {"thigh_L"}, .positions = {{0.17, 0.65, 0}}, .destination = keyAt(0)})}) {
        const Document crouched = after(pinned, {crouch});
        EXPECT_TRUE(near(placeInWalk(crouched, "hips", 0), Vec3(0.05, 0.7, 0)));
        EXPECT_TRUE(near(worldAt(crouched, "foot_R", 0).matrix(), worldAt(pinned, "foot_R", 0).matrix()));
        EXPECT_GT(placeInWalk(crouched, "shin_R", 0).z(), 0.25);
    }
}

TEST(Ik, AddingItMovesNothingAndFollowsTheKeysThatWereThere) {
    EXPECT_LT(gapAt(stickFigure(), stickFigureWithIkLegs(), 0.3), 1e-6);
    const Document kicking =
        after(stickFigure(), {turned("thigh_L", 0.5, Vec3::UnitX(), -60), turned("shin_L", 0.5, Vec3::UnitX(), 70)});
    const Document rigged = after(kicking, {AddIk{.nodes = {"foot_L"}, .clip = "Walk"}});
    EXPECT_LT(gapAt(kicking, rigged, 0.5), 1e-6);
    EXPECT_THAT(errorOf([&] { after(rigged, {AddIk{{"foot_L"}}}); }), HasSubstr("already in the IK chain"));
    EXPECT_THAT(errorOf([&] { after(rigged, {AddIk{{"hips"}}}); }), HasSubstr("no joints above"));

    // A clip that was keyed by its joints is not taken over.
    EXPECT_LT(gapAt(kicking, after(kicking, {AddIk{{"foot_L"}}}), 0.37), 1e-9);
}

TEST(Ik, FeetFollowTheirTargetsAndPosingAFootPosesItsTarget) {
    const Document document = stepping();
    EXPECT_TRUE(near(placeInWalk(document, "foot_L", 0.5), Vec3(0.12, 0.3, 0.3)));
    EXPECT_TRUE(near(placeInWalk(after(document, {moved("foot_L", 0.5, {0.1, 0, 0})}), "ik_foot_L", 0.5),
                     Vec3(0.22, 0.3, 0.3)));
    EXPECT_THAT(errorOf([&] { after(document, {turned("shin_L", 0.5, Vec3::UnitX(), 10)}); }),
                HasSubstr("switch the limb to FK"));
    EXPECT_GT(placeInWalk(after(document, {moved("pole_shin_L", 0.5, {1, 0, 0})}), "shin_L", 0.5).x(),
              placeInWalk(document, "shin_L", 0.5).x() + 0.1);
}

TEST(Ik, TheFootRollsOverHeelBallAndTip) {
    const Document crouched = after(stickFigureWithIkLegs(), {moved("hips", 0, {0, -0.1, 0})});
    const auto rolled = [&](double degrees) {
        return after(crouched, {KeyConstraint{"ik_foot_L", Setting::FootRoll, degrees, "Walk", 0}});
    };
    const auto carried = [&](const Document& document, const char* joint, const char* pivot) {
        return Vec3(worldAt(document, joint, 0) * worldAt(crouched, joint, 0).inverse() *
                    placeInWalk(crouched, pivot, 0));
    };
    EXPECT_TRUE(near(carried(rolled(-20), "foot_L", "heel_foot_L"), placeInWalk(crouched, "heel_foot_L", 0)));
    EXPECT_GT(placeInWalk(rolled(-20), "toes_L", 0).y(), 0.04);
    EXPECT_TRUE(near(worldAt(rolled(25), "toes_L", 0).matrix(), worldAt(crouched, "toes_L", 0).matrix()));
    EXPECT_GT(placeInWalk(rolled(25), "foot_L", 0).y(), 0.14);
    EXPECT_TRUE(near(carried(rolled(60), "toes_L", "tip_foot_L"), placeInWalk(crouched, "tip_foot_L", 0)));
}

TEST(Ik, SwitchesBothWaysWithoutAPop) {
    const Document onIk = stepping();
    const Document onFk = after(onIk, {SwitchIk{"shin_R", false, "Walk", 0.5}});
    EXPECT_LT(gapAt(onIk, onFk, 0.5), 1e-6);
    EXPECT_EQ(
        settingAt(*onFk.controlRig, onFk.clips[0].get(), resolve(onFk, NodeRef("ik_foot_R")), Setting::IkBlend, 0.49),
        1);
    EXPECT_TRUE(near(placeInWalk(onFk, "foot_R", 0.5 - 1e-5), placeInWalk(onFk, "foot_R", 0.5), 1e-4));

    const Document swung =
        after(onFk, {turned("thigh_R", 0.75, Vec3(1, 0.5, 0), -40), turned("shin_R", 0.75, Vec3::UnitX(), 20)});
    const Document back = after(swung, {SwitchIk{"foot_R", true, "Walk", 0.75}});
    EXPECT_LT(gapAt(swung, back, 0.75), 1e-6);
    EXPECT_TRUE(near(placeInWalk(after(back, {moved("hips", 1, {0, -0.05, 0})}), "foot_R", 1),
                     placeInWalk(back, "foot_R", 0.75)));
}

TEST(Ik, AHandStaysOnTheHipAndACycleIsRefusedByName) {
    const Document akimbo =
        after(stickFigure(), {AddIk{.nodes = {"hand_L", "hand_R"}, .clip = "Walk"}, Reparent{{"ik_hand_L"}, "hips"},
                              ops::Reach{.nodes = {"hand_L"}, .positions = {{0.25, 1.1, 0}}, .destination = keyAt(0)},
                              turned("hips", 1, Vec3::UnitZ(), 20), turned("spine", 1, Vec3::UnitZ(), -25)});
    EXPECT_TRUE(near(worldAt(akimbo, "hips", 1).inverse() * placeInWalk(akimbo, "hand_L", 1),
                     worldAt(akimbo, "hips", 0).inverse() * Vec3(0.25, 1.1, 0)));

    // The chain that was added first has to be solved second.
    const Document clasped =
        after(akimbo, {Reparent{{"ik_hand_L"}, "hand_R"}, moved("ik_hand_R", 0, {0.7, 0, 0.3}),
                       ops::Reach{.nodes = {"ik_hand_L"}, .positions = {{0.05, 1.45, 0.3}}, .destination = keyAt(0)}});
    EXPECT_TRUE(near(placeInWalk(clasped, "hand_L", 0), Vec3(0.05, 1.45, 0.3)));
    EXPECT_THAT(errorOf([&] { after(clasped, {Reparent{{"ik_hand_R"}, "hand_L"}}); }),
                HasSubstr("hand_L → ik_hand_L → hand_R → ik_hand_R → hand_L"));
    EXPECT_THAT(errorOf([&] { after(akimbo, {Reparent{{"ik_hand_R"}, "forearm_R"}}); }),
                HasSubstr("hand_R → ik_hand_R → hand_R"));
}

TEST(Constraints, AnAimPointsByItsKeyedWeight) {
    const Document looking = after(stickFigure(), {AddAim{"head"}, moved("aim_head", 0, {0.48, 0, 0}),
                                                   KeyConstraint{"head", Setting::AimWeight, 0.5, "Walk", 1}});
    const Quat rest = rotationOf(worldAt(stickFigure(), "head", 0));
    EXPECT_TRUE(
        near(rotationOf(worldAt(looking, "head", 0)) * rest.conjugate() * Vec3::UnitZ(), Vec3(1, 0, 1).normalized()));
    EXPECT_NEAR(rotationOf(worldAt(looking, "head", 1)).angularDistance(rest), pi / 8, 1e-9);
    EXPECT_EQ(after(looking, {RemoveConstraint{"head", Removable::Aim}}), stickFigure());
}

TEST(Constraints, ATwistBoneTakesItsShareAndLeavesTheHandAlone) {
    const Document posed =
        after(stickFigure(), {turned("hand_L", 0, Vec3::UnitX(), 80), turned("hand_L", 0, Vec3::UnitY(), 30)});
    const Document shared = after(posed, {AddShare{"forearm_L", "hand_L", 0.25}});
    EXPECT_TRUE(near(worldAt(shared, "hand_L", 0).matrix(), worldAt(posed, "hand_L", 0).matrix()));
    const Eigen::AngleAxisd twist(rotationOf(worldAt(shared, "forearm_L", 0)) *
                                  rotationOf(worldAt(posed, "forearm_L", 0)).conjugate());
    EXPECT_TRUE(near(twist.angle() * twist.axis(), Vec3(20 * radiansPerDegree, 0, 0)));
}

TEST(Constraints, AChangeOfParentNeverJumpsEvenAfterTheMotionIsEdited) {
    Document document = after(
        stickFigure(), {AddGroup{{}, "cup"}, moved("cup", 0, {0.5, 1, 0.3}), turned("arm_L", 1, Vec3::UnitY(), -90),
                        SwitchParent{"cup", "hand_L", "Walk", 0.25}, SwitchParent{"cup", {}, "Walk", 0.75}});
    document = after(document, {turned("arm_L", 0.25, Vec3::UnitZ(), 30)});
    EXPECT_TRUE(near(placeInWalk(document, "cup", 0.25), Vec3(0.5, 1, 0.3)));
    const auto inHand = [&](double time) {
        return Vec3(worldAt(document, "hand_L", time).inverse() * placeInWalk(document, "cup", time));
    };
    EXPECT_TRUE(near(inHand(0.75), inHand(0.25)));
    EXPECT_TRUE(near(placeInWalk(document, "cup", 1), placeInWalk(document, "cup", 0.75)));
    EXPECT_GT((placeInWalk(document, "cup", 1) - Vec3(0.5, 1, 0.3)).norm(), 0.2);

    const Document fromTheStart =
        after(document, {turned("arm_R", 0, Vec3::UnitZ(), 40), SwitchParent{"cup", "hand_R", "Walk", 0}});
    EXPECT_TRUE(near(placeInWalk(fromTheStart, "cup", 0), Vec3(0.5, 1, 0.3)));
}

TEST(Constraints, AMirroredClipFollowsTheTwins) {
    const Document document =
        after(stickFigure(),
              {AddGroup{{}, "cup"}, AddGroup{{}, "ring_L"}, AddGroup{{}, "ring_R"}, moved("cup", 0, {0.5, 1, 0.3}),
               turned("arm_L", 1, Vec3::UnitY(), -90), SwitchParent{"cup", "hand_L", "Walk", 0.25},
               SwitchParent{"ring_R", "head", "Walk", 0.5}, SwitchParent{"ring_L", "forearm_L", "Walk", 0.5}});
    const Document mirrored = after(document, {MirrorClip{"Walk"}});
    for (const auto& [node, twin] : {std::pair("cup", "cup"), {"ring_L", "ring_R"}, {"ring_R", "ring_L"}})
        EXPECT_TRUE(near(placeInWalk(mirrored, twin, 1),
                         Vec3(placeInWalk(document, node, 1).cwiseProduct(Vec3(-1, 1, 1))), 1e-4))
            << node;
}

TEST(Constraints, MirroredKeysFollowTheTwinsUnlessThatMakesACycle) {
    const auto mirrored = [](const char* followed) {
        return after(stickFigure(),
                     {AddGroup{{}, "ring_L"}, AddGroup{{}, "ring_R"}, SwitchParent{"ring_L", followed, "Walk", 0.25},
                      DuplicateKeys{"Walk", {{"ring_L", 0.25}}, 0.5, true}});
    };
    const Document document = mirrored("hand_L");
    const ControlRig& rig = *document.controlRig;
    const Node& ring = document.node(resolve(document, NodeRef("ring_R")));
    const double choice = settingAt(rig, document.clips[0].get(), ring.id, Setting::Parent, 1);
    EXPECT_EQ(document.node(chosenParent(*constraintOn(rig.switches, ring.id), ring, choice)).name, "hand_R");
    EXPECT_THAT(errorOf([&] { mirrored("ring_R"); }), HasSubstr("ring_L → ring_R → ring_L"));
}

TEST(Baking, PlaysIkWithinTheToleranceFromPlainKeysAndNoControls) {
    const Document live = after(stepping(), {SwitchIk{"foot_L", false, "Walk", 0.875}, AddAim{"head"},
                                             moved("aim_head", 0.5, {0.4, 0.2, 0}),
                                             KeyConstraint{"ik_foot_R", Setting::IkBlend, 0.2, "Walk", 1}});
    Progress progress;
    const Document plain = baked(live, {}, {.tolerance = 1e-4}, progress);
    EXPECT_EQ(*plain.nodes, *stickFigure().nodes);
    EXPECT_FALSE(needsBaking(plain, *plain.clips.front()));
    for (int step = 0; step <= 97; ++step)
        for (const char* joint : {"toes_L", "toes_R", "shin_L"})
            ASSERT_TRUE(near(placeInWalk(plain, joint, step / 97.0), placeInWalk(live, joint, step / 97.0), 1e-4))
                << joint << step;
    EXPECT_LT(gapAt(plain, live, 0.41), 1e-3);

    const Document removed = after(stepping(), {RemoveIk{"ik_foot_R"}});
    EXPECT_EQ(removed.controlRig->chains.size(), 1);
    EXPECT_TRUE(near(placeInWalk(removed, "toes_R", 0.61), placeInWalk(stepping(), "toes_R", 0.61), 1e-4));
}

TEST(Ik, DeletingAControlOrAJointDropsItsChain) {
    for (const char* node : {"ik_foot_L", "shin_L"}) {
        const Document document = after(stepping(), {DeleteNodes{{node}}});
        EXPECT_EQ(document.controlRig->chains.size(), 1) << node;
    }
}

} // namespace
} // namespace sinew::test
