#include "core/document/control_rules.h"
#include "core/evaluate/baking.h"
#include "core/ops/controls/control_shapes.h"
#include "core/ops/keying/whole_clips.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/poses.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/nodes.h"
#include "core/rig/world_turns.h"
#include "tests/core/controls/rigs.h"

namespace sinew::test {
namespace {

using namespace ops;
using testing::HasSubstr;

const Document& figure() {
    static const Document rigged = withControls(tailedFigure());
    return rigged;
}

Operation keyed(const char* node, Setting setting, double value) {
    return KeyConstraint{node, setting, value, "Walk", 0};
}

double turnOf(const Document& document, const char* node) {
    return rotationOf(playedWorld(document, node)).angularDistance(rotationOf(playedWorld(figure(), node)));
}

TEST(Controls, ZeroIsTheRestPose) {
    EXPECT_EQ(figure().clips.front()->ikOn.size(), 6U) << "four limbs, the spine and the tail";
    EXPECT_LT(motionGap(tailedFigure(), figure()), 1e-7);
}

TEST(Controls, TheMasterCarriesEverything) {
    const Document posed = after(figure(), {shifted("ik_foot_L", {0, 0.2, 0.1}), shifted("ctrl_body", {0, -0.1, 0})});
    const Document carried = after(posed, {spun("ctrl_master", Vec3::UnitY(), 90), shifted("ctrl_master", {2, 0, 0})});
    for (const Node& node : *posed.nodes) {
        const Vec3 was = played(posed, node.name.c_str());
        EXPECT_TRUE(near(played(carried, node.name.c_str()), Vec3(was.z() + 2, was.y(), -was.x()))) << node.name;
    }
}

TEST(Controls, ARootJointCarriesTheTargetsToo) {
    Document bare = stickFigure();
    addJoint(bare, "root", "", Vec3::Zero(), PartLabel{{}, JointRole::Root});
    const Document rigged = withControls(after(bare, {Reparent{{"hips"}, "root"}}));
    for (const char* carrier : {"root", "ctrl_master"})
        for (const char* node : {"hips", "hand_L", "foot_R"})
            EXPECT_TRUE(
                near(played(after(rigged, {shifted(carrier, {0, 0, 3})}), node), played(rigged, node) + Vec3(0, 0, 3)))
                << node;
    EXPECT_TRUE(near(after(rigged, {shifted("ik_foot_L", {0, 0.1, 0})})
                         .clips[0]
                         ->track(resolve(rigged, NodeRef("ik_foot_L")))
                         ->sample(0, {})
                         .offset,
                     Vec3(0, 0.1, 0)))
        << "a target's Y is up, whatever the root's is";
}

TEST(Controls, TheBodyLeavesTheFeetAndTheHipsLeaveTheChest) {
    const Document crouched = after(figure(), {shifted("ctrl_body", {0, -0.2, 0})});
    EXPECT_TRUE(near(played(crouched, "head"), Vec3(0, 1.4, 0)));
    EXPECT_TRUE(near(played(crouched, "foot_L"), Vec3(0.12, 0.1, 0)));
    const Document swung = after(crouched, {spun("hips", Vec3::UnitY(), 30)});
    EXPECT_NEAR(turnOf(swung, "hips"), 30 * radiansPerDegree, 1e-6);
    EXPECT_NEAR(turnOf(swung, "spine"), 15 * radiansPerDegree, 1e-6) << "the spine shares the twist";
    EXPECT_NEAR(turnOf(swung, "chest"), 0, 1e-6);
}

TEST(Controls, ATailFollowsACurveThroughItsControlsAndKeepsItsLength) {
    const Document curved =
        after(figure(), {shifted("bend1_tail0", {0.08, 0, 0.03}), shifted("ik_tail6", {-0.1, 0.2, 0.15})});
    for (int joint = 0; joint < 6; ++joint)
        EXPECT_NEAR((played(curved, ("tail" + std::to_string(joint)).c_str()) -
                     played(curved, ("tail" + std::to_string(joint + 1)).c_str()))
                        .norm(),
                    0.1, 1e-9);
    EXPECT_TRUE(near(played(curved, "tail2"), played(curved, "bend1_tail0"), 0.02));
    const Document stretched =
        after(figure(), {shifted("ik_tail6", {0, 0, -0.3}), keyed("ik_tail6", Setting::Stretch, 1)});
    EXPECT_TRUE(near(played(stretched, "tail6"), played(stretched, "ik_tail6")));
}

TEST(Controls, ALimbStretchesOnlyWhenAskedTo) {
    const Document pulled = after(figure(), {shifted("ik_hand_L", {0.55, 0, 0})});
    EXPECT_NEAR(played(pulled, "hand_L").x(), 0.75, 1e-6);
    const Document stretched = after(pulled, {keyed("ik_hand_L", Setting::Stretch, 1)});
    EXPECT_NEAR(played(stretched, "hand_L").x(), 1.3, 1e-6);
    EXPECT_NEAR(played(stretched, "forearm_L").x(), 0.8, 1e-6);
    EXPECT_LT(motionGap(stretched, after(stretched, {SwitchIk{"hand_L", false, "Walk", 0}})), 1e-6);
}

TEST(Controls, AFootBanksOutwardsOnBothSides) {
    const Document banked =
        after(figure(), {shifted("ctrl_body", {0, -0.1, 0}), keyed("ik_foot_L", Setting::FootBank, 30),
                         keyed("ik_foot_R", Setting::FootBank, 30)});
    EXPECT_NEAR(played(banked, "foot_L").x(), 0.12 + 0.05, 1e-6);
    EXPECT_NEAR(played(banked, "foot_R").x(), -0.12 - 0.05, 1e-6);
}

TEST(Controls, IkKeepsToLimits) {
    const Document limited = after(figure(), {SetLimits{{"forearm_L"}, true, Vec3::Constant(-20), Vec3::Constant(20)},
                                              shifted("ik_hand_L", {-0.4, 0, 0.1})});
    const auto anglesOfElbow = [](const Document& document) {
        const Frame frame = Evaluator().evaluate(document, {document.clips[0]->id, 0});
        return toEuler(frame.poseOf(resolve(document, NodeRef("forearm_L"))).turn, EulerOrder::XYZ)
            .cwiseAbs()
            .maxCoeff();
    };
    EXPECT_NEAR(anglesOfElbow(limited), 20 * radiansPerDegree, 1e-6);
    EXPECT_GT(anglesOfElbow(after(limited, {SetIk{.limb = "hand_L", .keepsLimits = false}})), 1);
}

TEST(Controls, ALegOfThreeBonesFoldsAtBothJoints) {
    Document bird;
    const PartKey leg{PartKind::Leg, Side::Left};
    addJoint(bird, "hips", "", {0, 1, 0}, PartLabel{{}, JointRole::Hips});
    addJoint(bird, "thigh_L", "hips", {0.1, 1, 0}, PartLabel{leg, JointRole::Upper});
    addJoint(bird, "knee_L", "thigh_L", {0.1, 0.7, 0.15}, PartLabel{leg, JointRole::Lower});
    addJoint(bird, "hock_L", "knee_L", {0.1, 0.35, -0.1}, PartLabel{leg, JointRole::End});
    addJoint(bird, "paw_L", "hock_L", {0.1, 0, 0}, PartLabel{leg, JointRole::Toes});
    const Document crouched =
        after(withControls(after(bird, {AddClip{"Walk"}})), {shifted("ctrl_body", {0, -0.35, 0})});
    EXPECT_TRUE(near(played(crouched, "paw_L"), Vec3(0.1, 0, 0)));
    EXPECT_GT(played(crouched, "knee_L").z(), 0.2);
    EXPECT_LT(played(crouched, "hock_L").z(), -0.12);
}

TEST(Controls, HandsCurlTowardsTheirPalmsAndSpread) {
    for (const auto& [hand, index, little] :
         {std::tuple("hand_L", "index3_L", "little3_L"), {"hand_R", "index3_R", "little3_R"}}) {
        const Document fist = after(figure(), {keyed(hand, Setting::Curl, 1)});
        EXPECT_LT(played(fist, index).y(), 1.45 - 0.025);
        EXPECT_LT(std::abs(played(fist, index).x()), 0.83);
        const Document spread = after(figure(), {keyed(hand, Setting::Spread, 1)});
        EXPECT_GT(played(spread, index).z() - played(spread, little).z(), 0.07);
    }
}

TEST(Controls, AWingFoldsBackAlongTheBody) {
    Document bird;
    addJoint(bird, "hips", "", {0, 1, 0}, PartLabel{{}, JointRole::Hips});
    for (int joint = 0; joint < 5; ++joint)
        addJoint(bird, "wing" + std::to_string(joint),
                 joint == 0 ? "hips" : ("wing" + std::to_string(joint - 1)).c_str(), {0.1 + 0.25 * joint, 1, 0},
                 PartLabel{{PartKind::Wing, Side::Left}, joint == 4 ? JointRole::Tip : JointRole::Link});
    const Document folded = after(withControls(after(bird, {AddClip{"Walk"}})), {keyed("wing0", Setting::Curl, 1)});
    EXPECT_LT(played(folded, "wing4").x() - played(folded, "wing0").x(), 0.25); // from 1
    EXPECT_LT(played(folded, "wing4").z(), -0.4);
    EXPECT_LT(played(folded, "wing4").y(), 1);
}

TEST(Controls, TheGazeGoesWithTheHeadUntilItIsMovedOrLeftInTheWorld) {
    const auto looksAtGaze = [](const Document& document) {
        const Vec3 ahead = playedWorld(document, "eye_L").linear() * playedWorld(figure(), "eye_L").inverse().linear() *
                           (played(figure(), "ctrl_gaze") - played(figure(), "eye_L"));
        return near(ahead.normalized(), (played(document, "ctrl_gaze") - played(document, "eye_L")).normalized());
    };
    const Document turned = after(figure(), {spun("head", Vec3::UnitY(), 40)});
    EXPECT_NEAR(turnOf(turned, "head"), 40 * radiansPerDegree, 1e-6);
    EXPECT_TRUE(looksAtGaze(turned));
    const Document glancing = after(figure(), {shifted("ctrl_gaze", {0.2, 0, 0}), shifted("ctrl_gaze", {0.1, 0, 0})});
    EXPECT_TRUE(near(played(glancing, "ctrl_gaze"), played(figure(), "ctrl_gaze") + Vec3(0.3, 0, 0)));
    EXPECT_GT(turnOf(glancing, "head"), 0.2);
    EXPECT_TRUE(looksAtGaze(glancing));
    const Document held =
        after(figure(), {SwitchParent{"ctrl_gaze", {}, "Walk", 0}, spun("ctrl_body", Vec3::UnitY(), 30)});
    EXPECT_TRUE(near(played(held, "ctrl_gaze"), played(figure(), "ctrl_gaze")));
    EXPECT_TRUE(looksAtGaze(held));
}

TEST(Controls, AHeadInWorldSpaceStaysLevelAndOnItsNeck) {
    const Document leaning =
        after(figure(), {SwitchParent{"head", {}, "Walk", 0}, spun("ctrl_body", Vec3::UnitX(), 90)});
    EXPECT_TRUE(near(played(leaning, "head"), Vec3(0, 1, 0.6)));
    EXPECT_NEAR(turnOf(leaning, "head"), 0, 1e-6);
}

TEST(Controls, SpacesSwitchWithoutAJump) {
    const Document moving = after(figure(), {spun("ctrl_body", Vec3::UnitY(), 60, 1),
                                             shifted("ctrl_master", {0, 0, 1}, 1), shifted("ik_hand_L", {-0.2, 0, 0})});
    for (const char* space : {"", "ctrl_master", "ctrl_body", "chest", "head"}) {
        const Document switched = after(moving, {SwitchParent{"ik_hand_L", space, "Walk", 0.5}});
        EXPECT_LT(motionGap(moving, switched, TimeRange{0, 0.5}), 1e-6) << space;
    }
}

TEST(Controls, LockedChannelsRefusePosingByHand) {
    EXPECT_THAT(errorOf([] { after(figure(), {shifted("head", {0, 1, 0})}); }), HasSubstr("locked"));
    EXPECT_THAT(errorOf([] { after(figure(), {spun("pole_shin_L", Vec3::UnitY(), 10)}); }), HasSubstr("locked"));
    EXPECT_NEAR(played(after(figure(), {LockChannels{{"head"}, false}, shifted("head", {0, 1, 0})}), "head").y(), 2.6,
                1e-9);
}

TEST(Controls, PosesAndClipsMirrorAndBake) {
    const Document posed =
        after(figure(), {shifted("ctrl_body", {0.05, -0.1, 0}), shifted("ik_hand_L", {-0.2, 0.1, 0.2}),
                         shifted("ctrl_gaze", {0.2, 0, 0}), shifted("ik_tail6", {0.2, 0, 0.1}),
                         keyed("hand_L", Setting::Curl, 0.8), keyed("ik_foot_L", Setting::FootBank, 20)});
    PastePose paste = PastePose::of(copyPose(posed, {posed.clips[0]->id, 0}, {}, {}));
    paste.mirrored = true;
    paste.destination = {WriteTo::Keys, "Walk", 0};
    for (const Document& mirrored : {after(posed, {MirrorClip{"Walk"}}), after(figure(), {paste})})
        for (const auto& [node, twin] :
             {std::pair("index3_L", "index3_R"), {"toes_L", "toes_R"}, {"eye_L", "eye_R"}, {"tail4", "tail4"}})
            EXPECT_TRUE(near(played(mirrored, twin), played(posed, node).cwiseProduct(Vec3(-1, 1, 1)), 1e-4)) << node;

    const Document plain = baked(posed, {}, {}, {});
    EXPECT_LT(motionGap(plain, posed), 1e-4);
    EXPECT_TRUE(std::ranges::equal(*plain.nodes, *tailedFigure().nodes, {}, &Node::parent, &Node::parent))
        << "engines get the same tree";
}

} // namespace
} // namespace sinew::test
