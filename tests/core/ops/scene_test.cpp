#include "core/edit/merge.h"
#include "core/io/space_guess.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/meshes.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/shapes.h"
#include "core/ops/scene/stand.h"
#include "core/ops/scene/visibility.h"
#include "tests/support/checks.h"
#include "tests/support/waving_arm.h"

namespace sinew::test {
namespace {

using testing::HasSubstr;

Box boundsOf(const Document& document) {
    return worldBounds(document, Evaluator().evaluate(document));
}

Document merged(Document document, const Document& guest, MergeMode mode, Report& report) {
    merge(document, guest, mode, report);
    return after(document, {ops::Isolate()});
}

TEST(Scene, APropFollowsItsJoint) {
    const Arm arm = wavingArm();
    const Document document =
        after(arm.document, {ops::AddShape{.position = Vec3(0, 2, 0)}, ops::Unbind{{"box"}, "wrist"}});
    const Moment moment{document.clips[0]->id, 1};
    EXPECT_TRUE(near(positionOf(document, "box", moment), positionOf(document, "wrist", moment)));
}

TEST(Scene, ADuplicateSharesItsMeshAndHasItsOwnSkeleton) {
    const Arm arm = wavingArm();
    const Document document = after(arm.document, {ops::AddGroup{{"tube", "shoulder"}}, ops::Duplicate{{"group"}},
                                                   ops::TransformNodes{.nodes = {"group2"}, .move = {3, 0, 0}}});
    const NodeId copy = resolve(document, NodeRef("tube2"));
    EXPECT_TRUE(document.meshes->at(copy).mesh.is(document.meshes->at(arm.mesh).mesh));
    const Moment moment{document.clips[0]->id, 0.8};
    EXPECT_TRUE(near(verticesAt(document, copy, moment)[200] - verticesAt(document, arm.mesh, moment)[200],
                     Vec3(3, 0, 0), 1e-5));
}

TEST(Scene, ATubeBendsWithItsOwnChain) {
    const Document document = after(
        {}, {ops::AddTube{.points = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}}, .bones = 4},
             ops::SetTransform{.node = "tail_03", .rotation = Vec3(0, 0, 90), .destination = {ops::WriteTo::Pose}}});
    const NodeId mesh = resolve(document, NodeRef("tail"));
    EXPECT_TRUE(near(positionOf(document, "tail_05"), Vec3(0, 2, 0)));
    EXPECT_TRUE(near(verticesAt(document, mesh).back(), Vec3(0, 2.02, 0), 1e-5));
    EXPECT_TRUE(near(verticesAt(document, mesh, {.withHeldPose = true}).back(), Vec3(-1.02, 1, 0), 1e-5));
}

TEST(Scene, ApplyingATransformChangesNothingToSee) {
    const Arm arm = wavingArm();
    const ops::SetTransform mirrorAndTurn{"tube", Vec3(0.1, 0, 0), Vec3(0, 30, 5), Vec3(-1, 1, 2)};
    for (const Document& document :
         {after(arm.document, {mirrorAndTurn}), after(arm.document, {ops::Unbind{{"tube"}}, mirrorAndTurn})}) {
        const Document applied = after(document, {ops::ApplyTransform{{"tube"}}});
        EXPECT_TRUE(near(applied.node(arm.mesh).rest.matrix().linear(), Mat3::Identity()));
        EXPECT_LT(gapInMotion(document, applied), 1e-5);
        EXPECT_GT(gapInMotion(document, arm.document), 0.1);
    }
}

TEST(Scene, AMeshTakesShearAndRefusesFlattening) {
    const Arm arm = skinnedArm();
    EXPECT_TRUE(near(verticesAt(after(arm.document, {ops::TransformMesh{
                                                        .nodes = {"tube"}, .scale = {-1, 1, 1}, .shear = {0.5, 0, 0}}}),
                                arm.mesh)[260],
                     Vec3(-1.2, 2, 0)));
    EXPECT_THAT(errorOf([&] { after(arm.document, {ops::TransformMesh{.nodes = {"tube"}, .scale = {1, 0, 1}}}); }),
                HasSubstr("flatten"));
    const ops::TransformMesh turnedFlat{
        .nodes = {"tube"}, .rotation = {0, 45, 90}, .scale = {0.5, 0.5, 0}, .shear = {0.5, 0.5, 0.05}};
    EXPECT_THAT(errorOf([&] { after(arm.document, {turnedFlat}); }), HasSubstr("flatten"));
}

TEST(Scene, StandingScalesTurnsAndGroundsTheMotionToo) {
    const Arm arm = wavingArm();
    const Document lifted = after(arm.document, {ops::AddGroup{{"tube", "shoulder"}},
                                                 ops::TransformNodes{.nodes = {"group"}, .move = {4, 5, 6}}});
    const Document stood = after(lifted, {ops::Stand{1, ops::Facing::PlusX}});
    EXPECT_TRUE(near(boundsOf(stood).min(), Vec3(-0.1, 0, -0.1)));
    EXPECT_TRUE(near(boundsOf(stood).max(), Vec3(0.1, 1, 0.1)));
    const Moment moment{stood.clips[0]->id, 0.8};
    const Vec3f old = verticesAt(arm.document, arm.mesh, moment)[200];
    EXPECT_TRUE(near(verticesAt(stood, arm.mesh, moment)[200], Vec3f(-old.z(), old.y(), old.x()) / 2, 1e-5));
    for (const Node& node : *stood.nodes)
        EXPECT_EQ(node.rest.scale, Vec3::Ones());
}

TEST(Scene, StandingABareTakeLeavesItsPathOnTheFloor) {
    const Document take = after(wavingArm().document, {ops::DeleteNodes{{"tube"}},
                                                       ops::TransformNodes{.nodes = {"shoulder"}, .move = {0, -1, 0}}});
    const Document stood = after(take, {ops::Stand{4}});
    const Moment moment{take.clips[0]->id, 0.8};
    EXPECT_TRUE(near(positionOf(stood, "shoulder"), Vec3::Zero()));
    EXPECT_TRUE(near(positionOf(stood, "wrist", moment), 2 * positionOf(take, "wrist", moment)));
}

TEST(Scene, IsolateHidesOtherBranchesUntilAllIsShown) {
    const Arm arm = bareArm();
    const Document isolated = after(arm.document, {ops::Isolate{{"elbow"}}});
    EXPECT_TRUE(isolated.node(arm.mesh).hidden);
    EXPECT_FALSE(isolated.node(arm.shoulder).hidden || isolated.node(arm.wrist).hidden);
    EXPECT_TRUE(after(isolated, {ops::Isolate()}) == arm.document);
}

TEST(Merge, ClipsJoinTheSkeletonWhoseNamesMatch) {
    const Document guest =
        after(wavingArm().document, {ops::BatchRename{{"shoulder", "elbow", "wrist"}, "mixamorig_*"}});
    Report report;
    const Document document = merged(skinnedArm().document, guest, MergeMode::Auto, report);
    EXPECT_EQ(document.nodes->size(), 4U);
    EXPECT_LT(gapInMotion(document, guest), 1e-6);
    ASSERT_EQ(report.warnings.size(), 1U);
    EXPECT_THAT(report.warnings[0].message.text(), HasSubstr("not added again"));
}

TEST(Merge, ClipsSurviveOtherAxesAndAnotherRestPose) {
    const Document guest = wavingArm().document;
    const ops::TransformNodes turnAxes{
        .nodes = {"shoulder", "elbow"}, .axis = Vec3::UnitZ(), .angle = 90, .withChildren = false};
    Report report;
    EXPECT_LT(gapInMotion(merged(after(skinnedArm().document, {turnAxes}), guest, MergeMode::Clips, report), guest),
              1e-3);
    EXPECT_THAT(report.warnings.at(0).message.text(), HasSubstr("other axes"));

    Arm bent = skinnedArm();
    bent.document.editNode(bent.elbow).rest.rotation = fromEuler({1, 0, 0}, EulerOrder::XYZ);
    const Document document = merged(bent.document, guest, MergeMode::Clips, report);
    EXPECT_TRUE(near(positionOf(document, "wrist", {document.clips[0]->id, 0.7}),
                     positionOf(guest, "wrist", {guest.clips[0]->id, 0.7}), 1e-3));
}

TEST(Merge, ClothesFollowTheSkeletonThatIsThere) {
    Report report;
    const Arm arm = wavingArm();
    const Document document = merged(arm.document, after(skinnedArm().document, {ops::RenameNode{"tube", "sleeve"}}),
                                     MergeMode::Auto, report);
    const Moment moment{document.clips[0]->id, 1};
    EXPECT_EQ(document.nodes->size(), 5U);
    EXPECT_LT(largestGap(verticesAt(document, resolve(document, NodeRef("sleeve")), moment),
                         verticesAt(document, arm.mesh, moment)),
              1e-6);
}

TEST(Merge, AStrangerIsAddedWholeOrRefusedForClips) {
    const Document stranger =
        after(wavingArm().document, {ops::BatchRename{{"shoulder", "elbow", "wrist", "tube"}, "other#"}});
    Report report;
    EXPECT_EQ(merged(wavingArm().document, stranger, MergeMode::Auto, report).nodes->size(), 8U);
    const Document twins = merged(wavingArm().document, wavingArm().document, MergeMode::Everything, report);
    EXPECT_EQ(twins.characters.size(), 2U);
    EXPECT_EQ(twins.clips.at(0)->tracks.size(), 2 * wavingArm().document.clips[0]->tracks.size());
    EXPECT_THAT(errorOf([&] { merged(wavingArm().document, stranger, MergeMode::Clips, report); }),
                HasSubstr("None of the file's joints"));
}

TEST(SpaceGuess, GoesByTheFloorAndAPersonsSize) {
    const ImportOptions centimetres = guessSpace({Vec3(-90, -15, 0), Vec3(90, 15, 175)});
    EXPECT_EQ(centimetres.unit, 0.01);
    EXPECT_EQ(centimetres.up, Direction::PlusZ);
    const ImportOptions horse = guessSpace({Vec3(-0.3, 0, -1.2), Vec3(0.3, 1.6, 1.2)});
    EXPECT_EQ(horse.unit, 1);
    EXPECT_NEAR(guessSpace({Vec3(-12, -17, -2), Vec3(12, 13, 2)}, true).unit.value(), 0.06, 1e-9);
    EXPECT_EQ(horse.up, Direction::PlusY);
}

} // namespace
} // namespace sinew::test
