#include "core/document/control_rules.h"
#include "core/edit/characters.h"
#include "core/export/travel.h"
#include "core/ops/capture/feet.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/layers.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/nodes.h"
#include "tests/core/controls/rigs.h"
#include "tests/support/walking.h"

namespace sinew::test {
namespace {

using namespace ops;

/// An export's usual tolerance for these figures, in metres.
constexpr double exportTolerance = 1e-4;

/// Keyed by hand on the joints, with the knees passing through straight.
Document strideByJoints() {
    return after(tailedFigure(), {spun("thigh_L", Vec3::UnitX(), -40, 0.5), spun("shin_L", Vec3::UnitX(), 60, 0.5),
                                  spun("shin_L", Vec3::UnitX(), -60, 1), spun("spine", Vec3::UnitZ(), 15, 0.75),
                                  spun("forearm_R", Vec3::UnitY(), 70, 1), shifted("hips", {0, 0, 0.7}, 1),
                                  spun("hips", Vec3::UnitY(), 50, 1), spun("tail2", Vec3::UnitY(), 120, 0.5),
                                  spun("eye_L", Vec3::UnitY(), 20, 1)});
}

double blendAt(const Document& document, const char* target, double time) {
    return settingAt(*document.controlRig, document.clips[0].get(), resolve(document, NodeRef(target)),
                     Setting::IkBlend, time);
}

std::size_t keysOf(const Document& document, const char* node) {
    return document.clips[0]->track(resolve(document, NodeRef(node)))->offset[2].keys().size();
}

TEST(ControlBaking, ClipsGoOntoIkAndPlayTheSame) {
    for (const Document& bare : {strideByJoints(), Biped{.twistJoints = true, .oddAxes = true}.walking(1)}) {
        Report report;
        const Document rigged = withControls(bare, &report);
        EXPECT_TRUE(report.warnings.empty());
        EXPECT_EQ(rigged.clips[0]->ikOn.size(), rigged.controlRig->chains.size());
        EXPECT_LT(motionGap(bare, rigged), exportTolerance);
        EXPECT_LT(motionGap(bare, after(rigged, {RemoveControls{.onFrames = false}})), 2 * exportTolerance);
    }
}

TEST(ControlBaking, FkLeavesClipsAsTheyAre) {
    const Document bare = Biped().walking(1);
    EXPECT_TRUE(after(bare, {AddControls{Kinematics::Forward}}).clips[0].is(bare.clips[0]));
}

TEST(ControlBaking, AWiderToleranceGivesFewKeys) {
    const Document bare = Biped().walking(2, 60);
    const Document rigged = after(bare, {AddControls{.tolerance = 0.005}});
    EXPECT_LT(motionGap(bare, rigged), 0.005);
    EXPECT_LT(keysOf(rigged, "ik_LeftFoot"), 25U) << "of 121 frames";
}

TEST(ControlBaking, ARangeGoesOverAndTheRestStays) {
    const Document byJoints = after(strideByJoints(), {AddControls{Kinematics::Forward}});
    const Document partly = after(byJoints, {BakeToControls{.limbs = {"foot_L"}, .start = 0.25, .end = 0.75}});
    EXPECT_LT(motionGap(byJoints, partly), 2 * exportTolerance);
    for (const auto& [time, blend] : {std::pair(0.2, 0), {0.25, 1}, {0.7, 1}, {0.75, 0}})
        EXPECT_EQ(blendAt(partly, "ik_foot_L", time), blend) << time;
    EXPECT_EQ(blendAt(partly, "ik_foot_R", 0.5), 0);

    const Document byControls = after(withControls(tailedFigure()),
                                      {shifted("ik_foot_L", {0, 0.3, 0.2}, 1), shifted("ctrl_body", {0, -0.1, 0}, 0),
                                       KeyConstraint{"ik_foot_R", Setting::FootRoll, 50, "Walk", 1}});
    const Document back = after(byControls, {BakeToControls{.to = Kinematics::Forward, .start = 0.5}});
    EXPECT_LT(motionGap(byControls, back), 3 * exportTolerance);
    EXPECT_EQ(blendAt(back, "ik_foot_L", 0.4) - blendAt(back, "ik_foot_L", 1), 1);
}

TEST(ControlBaking, SwitchingCanCarryTheLaterMotionOver) {
    const Document byJoints = after(strideByJoints(), {AddControls{Kinematics::Forward}});
    const Document switched = after(byJoints, {SwitchIk{"foot_L", true, "Walk", 0.25, true}});
    EXPECT_EQ(blendAt(switched, "ik_foot_L", 0.9), 1);
    EXPECT_LT(motionGap(byJoints, switched), 2 * exportTolerance);
}

TEST(ControlBaking, ALoopThatTravelsGoesOnDoingSo) {
    const Document bare = after(Biped().walking(1), {SetClip{.clip = "walk", .loops = true}});
    Report report;
    const Document rigged = withControls(bare, &report);
    for (const Warning& warning : report.warnings)
        ADD_FAILURE() << Error(warning.message).what();
    EXPECT_EQ(rigged.clips[0]->ikOn.size(), rigged.controlRig->chains.size());
    EXPECT_LT(motionGap(bare, rigged), exportTolerance);
    const Frame rest = Evaluator().evaluate(rigged);
    const auto travel = findTravel(rigged, rigged.clips[0], rest, findRootJoints(rest).value_or(RootJoints()));
    EXPECT_NEAR(travel ? travel->at(1).translation().z() : 0, 1.1 * 0.84, 1e-3);
}

TEST(ControlBaking, ALimbThatBreaksItsLimitsStaysOnFkAndSaysSo) {
    const Document bare =
        after(strideByJoints(), {SetLimits{{"shin_L"}, true, Vec3::Constant(-10), Vec3::Constant(10)}});
    Report report;
    const Document rigged = withControls(bare, &report);
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_EQ(report.warnings[0].subject, resolve(bare, NodeRef("thigh_L")));
    EXPECT_EQ(blendAt(rigged, "ik_foot_R", 0) - blendAt(rigged, "ik_foot_L", 0), 1);
    EXPECT_LT(motionGap(bare, rigged), exportTolerance);
}

TEST(ControlBaking, AFootThatHangsFromTheRootIsReachedAndCarriedToo) {
    Document bare = strideByJoints();
    holdParts(bare, firstCharacter);
    bare = after(bare, {Reparent{{"foot_L"}, {}}});
    const Document rigged = withControls(bare);
    EXPECT_EQ(blendAt(rigged, "ik_foot_L", 0), 1);
    EXPECT_LT(motionGap(bare, rigged), exportTolerance);
    const Document lifted = after(rigged, {shifted("ik_foot_L", {0, 0.2, 0}), shifted("ctrl_master", {1, 0, 0})});
    EXPECT_TRUE(near(played(lifted, "toes_L"), Vec3(1.12, 0.2, 0.15), 1e-4));
    EXPECT_GT(played(lifted, "shin_L").z(), 0.2);
}

TEST(ControlBaking, CleaningUpAClipOnControlsDoesNotMoveItTwice) {
    const Document rigged =
        after(withControls(Biped().walking(2)),
              {TransformNodes{.nodes = {"ctrl_master"}, .move = {1, 0, 0}, .destination = {WriteTo::Keys, "walk"}}});
    EXPECT_LT(motionGap(rigged, after(rigged, {LockFeet{"walk"}})), 0.03);
}

} // namespace
} // namespace sinew::test
