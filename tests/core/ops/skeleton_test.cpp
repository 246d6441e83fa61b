#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/rig/joints.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/visibility.h"
#include "tests/support/checks.h"
#include "tests/support/places.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

constexpr double fitted = 1e-3; // a few hundredths of a degree at the end of a 2 m arm

Document throughGlb(const Document& document) {
    const ScratchFolder folder;
    Report report;
    Progress progress;
    writeDocument(document, folder / "rig.glb", {}, report, progress);
    return readDocument(folder / "rig.glb", {}, report, progress);
}

Mat3 axesOf(const Document& document, const char* node) {
    return Evaluator().evaluate(document).world(resolve(document, NodeRef(node))).linear();
}

std::string parentOf(const Document& document, const char* node) {
    const NodeId parent = document.node(resolve(document, NodeRef(node))).parent;
    return parent ? document.node(parent).name : "";
}

TEST(NothingIsFinal, TheseEditsLeaveTheSkinAndItsMotionAlone) {
    const std::vector<Operation> edits{
        ops::InsertJoint{"elbow", Vec3(0.1, 0.4, 0)},
        ops::SplitBones{{"shoulder", "elbow"}, 3},
        ops::Orient{{"shoulder", "elbow", "wrist"}, ops::Roll::PlusX, 37},
        ops::TransformNodes{.nodes = {"elbow"}, .axis = {1, 2, 3}, .angle = 50, .withChildren = false},
        ops::Reparent{{"elbow"}, {}},
        ops::Reroot{"wrist"},
        ops::SetJoint{{"shoulder", "elbow"}, EulerOrder::ZXY},
        ops::AddGroup{{"elbow"}},
        ops::DeleteNodes{{"wrist"}},
    };
    // Both forms of rotation track: Euler curves as keyed, and quaternion keys as imported.
    for (const Document& document : {wavingArm().document, throughGlb(wavingArm().document)}) {
        for (const Operation& edit : edits) {
            const Document edited = after(document, {edit});
            EXPECT_FALSE(edited == document) << edit.info().name;
            EXPECT_LT(gapInMotion(document, edited), fitted) << edit.info().name;
        }
    }
}

TEST(NothingIsFinal, MovingAJointMovesOnlyItsPivot) {
    const Arm arm = wavingArm();
    for (const bool withChildren : {true, false}) {
        const Document moved = after(
            arm.document, {ops::TransformNodes{.nodes = {"elbow"}, .move = {0, 0.2, 0}, .withChildren = withChildren}});
        EXPECT_TRUE(near(positionOf(moved, "elbow"), Vec3(0, 1.2, 0)));
        EXPECT_TRUE(near(positionOf(moved, "wrist"), Vec3(0, withChildren ? 2.2 : 2, 0)));
        EXPECT_LT(largestGap(verticesAt(moved, arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-6);
        EXPECT_TRUE(moved.meshes->at(arm.mesh).skin->weights.is(arm.document.meshes->at(arm.mesh).skin->weights));
        EXPECT_TRUE(moved.clips == arm.document.clips);
    }
}

TEST(NothingIsFinal, DissolvingHandsWeightsToTheParentAndMotionToTheChild) {
    const Arm arm = wavingArm();
    const Document dissolved = after(arm.document, {ops::DeleteNodes{{"elbow"}, false}});
    const Skin& skin = dissolved.meshes->at(arm.mesh).skin.value();
    EXPECT_EQ(skin.weights->weight(260, skin.slotOf(arm.shoulder).value()), 1);
    EXPECT_EQ(parentOf(dissolved, "wrist"), "shoulder");
    const Moment moment{arm.document.clips[0]->id, 0.7};
    EXPECT_TRUE(near(positionOf(dissolved, "wrist", moment), positionOf(arm.document, "wrist", moment), fitted));
}

TEST(NothingIsFinal, DeletingEveryJointLeavesTheMeshUnbound) {
    const Arm arm = wavingArm();
    const Document bare = after(arm.document, {ops::DeleteNodes{{"shoulder"}}});
    EXPECT_FALSE(bare.meshes->at(arm.mesh).skin);
    EXPECT_TRUE(bare.clips[0]->tracks.empty());
}

TEST(NothingIsFinal, DeletingEveryJointLeavesTheMeshWhereItWasSeen) {
    const Arm arm = skinnedArm();
    const Document moved =
        after(arm.document, {ops::TransformNodes{.nodes = {"tube"}, .move = {1, 0, 0}}, ops::AddGroup{{"shoulder"}},
                             ops::TransformNodes{.nodes = {"group"}, .move = {0, 0, 2}}});
    EXPECT_LT(
        largestGap(verticesAt(after(moved, {ops::DeleteNodes{{"shoulder"}}}), arm.mesh), verticesAt(moved, arm.mesh)),
        1e-6);
}

TEST(Skeleton, AJointThatStopsDeformingGivesUpItsWeights) {
    const Arm arm = skinnedArm();
    const Skin skin =
        after(arm.document, {ops::SetJoint{.nodes = {"elbow"}, .deforms = false}}).meshes->at(arm.mesh).skin.value();
    EXPECT_FALSE(skin.slotOf(arm.elbow));
    EXPECT_EQ(skin.weights->weight(260, skin.slotOf(arm.shoulder).value()), 1);
}

TEST(Skeleton, AChainPointsAtItsChildrenAndSplitsEvenly) {
    const Document document = after({}, {ops::AddJoint(), ops::AddJoint{{3, 0, 0}, "joint1"},
                                         ops::Extrude{{"joint2"}, 1}, ops::SplitBones{{"joint1"}, 3}});
    EXPECT_TRUE(near(axesOf(document, "joint1").col(1), Vec3::UnitX()));
    EXPECT_TRUE(near(positionOf(document, "joint3"), Vec3(4, 0, 0)));
    EXPECT_TRUE(near(positionOf(document, "joint4"), Vec3(1, 0, 0)));
    EXPECT_TRUE(near(positionOf(document, "joint5"), Vec3(2, 0, 0)));
    EXPECT_EQ(parentOf(document, "joint2"), "joint5");
}

TEST(Skeleton, RollFromTheBendPlaneMakesXTheHinge) {
    const Document document =
        after({}, {ops::AddJoint(), ops::AddJoint{{1, 0, 1}, "joint1"}, ops::AddJoint{{2, 0, 0}, "joint2"},
                   ops::Orient{{"joint1", "joint2", "joint3"}}});
    for (const char* joint : {"joint1", "joint2", "joint3"})
        EXPECT_TRUE(near(axesOf(document, joint).col(0), Vec3::UnitY())) << joint;
}

TEST(Skeleton, AxesWithRollSurviveThreeRoundTrips) {
    // X along each bone, as some tools have it, rolled by 37 degrees.
    Document made = after({}, {ops::AddJoint{.aimParent = false}, ops::SetTransform{"joint1", {}, Vec3(37, 0, 0)}});
    for (const char* name : {"joint2", "joint3"})
        made.nodes.edit().push_back(
            {made.newId<NodeId>(), made.nodes->back().id, name, NodeKind::Joint, {.translation = Vec3::UnitX()}});
    const Document back = throughGlb(throughGlb(throughGlb(made)));
    EXPECT_EQ(std::ranges::count(*back.nodes, NodeKind::Joint, &Node::kind), 3);
    for (const char* joint : {"joint1", "joint2", "joint3"})
        EXPECT_TRUE(near(axesOf(back, joint), axesOf(made, joint)));
}

TEST(Skeleton, EditsUnderAParentScaledToCentimetresAreInMetres) {
    Arm arm = bareArm();
    arm.document.editNode(arm.shoulder).rest.scale = Vec3::Constant(0.01);
    arm.document.editNode(arm.elbow).rest.translation *= 100;
    const Document document = after(arm.document, {ops::TransformNodes{.nodes = {"elbow"}, .move = {0.5, 0, 0}},
                                                   ops::AddJoint{{1, 1, 0}, "elbow", "tip"}});
    EXPECT_TRUE(near(positionOf(document, "elbow"), Vec3(0.5, 1, 0)));
    EXPECT_TRUE(near(positionOf(document, "tip"), Vec3(1, 1, 0)));
    EXPECT_TRUE(near(document.node(resolve(document, NodeRef("tip"))).rest.scale, Vec3::Ones()));
}

TEST(Skeleton, ReparentingThatNeedsShearWarnsAndACycleIsRefused) {
    Arm arm = bareArm();
    arm.document.editNode(arm.shoulder).rest.scale = {1, 3, 1};
    Report report;
    after(arm.document,
          {ops::TransformNodes{.nodes = {"tube"}, .axis = Vec3::UnitZ(), .angle = 30},
           ops::Reparent{{"tube"}, "shoulder"}},
          &report);
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_THAT(report.warnings[0].message.text(), HasSubstr("shear"));
    EXPECT_THAT(errorOf([&] { after(arm.document, {ops::Reparent{{"shoulder"}, "wrist"}}); }),
                HasSubstr("descendants"));
}

TEST(Skeleton, LimitsHoldPosingAndLocksHoldNodes) {
    const ops::TransformNodes bend{
        .nodes = {"elbow"}, .axis = Vec3::UnitZ(), .angle = 170, .destination = {ops::WriteTo::Pose}};
    const Document document = after(bareArm().document, {ops::SetLimits{{"elbow"}}, bend});
    EXPECT_TRUE(near(positionOf(document, "wrist", {.withHeldPose = true}), Vec3(-1, 1, 0)));
    EXPECT_THAT(errorOf([&] { after(document, {ops::Lock{{"elbow"}}, bend}); }), HasSubstr("locked"));
}

TEST(Skeleton, BatchRenameCountsDownTheTree) {
    const Arm arm = bareArm();
    const Document document =
        after(arm.document, {ops::BatchRename{{"wrist", "shoulder", "elbow"}, "arm_##_*", "o", "0"}});
    EXPECT_EQ(document.node(arm.shoulder).name, "arm_01_sh0ulder");
    EXPECT_EQ(document.node(arm.wrist).name, "arm_03_wrist");
}

} // namespace
} // namespace sinew::test
