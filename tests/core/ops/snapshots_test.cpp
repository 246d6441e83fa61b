#include "core/ops/skin/snapshots.h"

#include "core/edit/skin_edit.h"
#include "core/export/writing.h"
#include "core/io/files.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/skin/bind.h"
#include "core/ops/skin/paint.h"
#include "core/ops/skin/select_vertices.h"
#include "core/ops/skin/transfer.h"
#include "core/ops/skin/weights.h"
#include "tests/support/checks.h"
#include "tests/support/models.h"
#include "tests/support/places.h"
#include "tests/support/running.h"

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The arm with a snapshot of its own weights, and then wholly on the wrist.
class Snapshots : public testing::Test {
protected:
    static constexpr std::size_t low = 2UL * 13;   ///< A vertex that the shoulder had to itself.
    static constexpr std::size_t high = 15UL * 13; ///< One that the elbow had.

    float weight(const Document& document, std::size_t vertex, NodeId joint) const {
        const Skin& skin = document.meshes->at(arm.mesh).skin.value();
        const auto slot = skin.slotOf(joint);
        return slot ? skin.weights->weight(vertex, *slot) : 0;
    }
    static std::vector<std::string> namesIn(const Document& document) {
        return snapshotNames(document, firstCharacter);
    }

    Arm arm = skinnedArm();
    Document flooded = after(arm.document, {ops::SnapshotWeights{"first"}, ops::Flood{"wrist"}});
};

TEST_F(Snapshots, RestoreWhollyOrInPart) {
    EXPECT_EQ(after(flooded, {ops::RestoreWeights{"first"}}).findMesh(arm.mesh)->skin->weights,
              arm.document.findMesh(arm.mesh)->skin->weights);
    const Document blended = after(flooded, {ops::RestoreWeights{"first", 0.25}});
    EXPECT_FLOAT_EQ(weight(blended, low, arm.shoulder), 0.25);
    EXPECT_FLOAT_EQ(weight(blended, low, arm.wrist), 0.75);
}

TEST_F(Snapshots, RestoringKeepsToTheSelectionAndTheLocks) {
    const ops::SelectVertices lowerHalf{
        ops::VertexChoice::Outline, ops::Combine::Replace, {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}};
    const Document masked = after(flooded, {lowerHalf, ops::RestoreWeights{"first"}});
    EXPECT_EQ(weight(masked, low, arm.shoulder), 1);
    EXPECT_EQ(weight(masked, high, arm.wrist), 1);
    const ops::SetJoint lock{.nodes = {"wrist"}, .weightsLocked = true};
    EXPECT_EQ(weight(after(flooded, {lock, ops::RestoreWeights{"first"}}), low, arm.wrist), 1);
}

TEST_F(Snapshots, AreBrushedBackIn) {
    const ops::Paint stroke{.joint = "elbow",
                            .brush = {BrushMode::Snapshot, 0.3, 0.5, Falloff::Constant},
                            .dabs = {{0, 0.2, 0}, {0, 0.2, 0}},
                            .snapshot = "first"};
    const Document painted = after(flooded, {stroke});
    EXPECT_FLOAT_EQ(weight(painted, low, arm.shoulder), 0.5);
    EXPECT_EQ(weight(painted, high, arm.wrist), 1);
}

TEST_F(Snapshots, AreComparedWithThePresentOrWithEachOther) {
    const Document edited =
        after(arm.document, {ops::SnapshotWeights{"first"}, ops::SetWeight{"tube", 27, "wrist", 0.4},
                             ops::SetWeight{"tube", 28, "wrist", 0.02}, ops::SnapshotWeights()});
    Report report;
    EXPECT_THAT(*after(edited, {ops::CompareWeights{"first"}}, &report).findMesh(arm.mesh)->selectedVertices,
                ElementsAre(27));
    EXPECT_THAT(report.notes.at(0).text(), HasSubstr("“first”: 1. The most that one differs is 40%"));
    EXPECT_THAT(*after(edited, {ops::Flood{"elbow"}, ops::CompareWeights{"first", "Snapshot", 0.01}})
                     .findMesh(arm.mesh)
                     ->selectedVertices,
                ElementsAre(27, 28));
}

TEST_F(Snapshots, AreNamedReplacedAndDeleted) {
    const Document two = after(flooded, {ops::SnapshotWeights{"second"}, ops::SnapshotWeights{"first"}});
    EXPECT_THAT(namesIn(two), ElementsAre("first", "second"));
    EXPECT_EQ(weight(after(two, {ops::RestoreWeights{"first"}}), low, arm.wrist), 1);
    EXPECT_THAT(namesIn(after(two, {ops::RenameSnapshot{"second", "<b>"}, ops::DeleteSnapshot{"first"}})),
                ElementsAre("<b>"));
    EXPECT_EQ(errorOf([&] { after(two, {ops::RenameSnapshot{"second", "first"}}); }),
              "Another snapshot is named “first”.");
    EXPECT_EQ(errorOf([&] { after(two, {ops::RestoreWeights{"third"}}); }), "There is no snapshot named “third”.");
    EXPECT_THAT(errorOf([&] { after(bareArm().document, {ops::SnapshotWeights()}); }), HasSubstr("Bind first"));
}

TEST_F(Snapshots, OutlastBindingToOtherJointsAndTheLossOfOne) {
    const Document rebound = after(flooded, {ops::Bind{.joints = {"wrist", "elbow"}, .keepPainted = false}});
    EXPECT_EQ(weight(after(rebound, {ops::RestoreWeights{"first"}}), low, arm.shoulder), 1);
    const Document shorter = after(flooded, {ops::DeleteNodes{{"elbow"}}, ops::RestoreWeights{"first"}});
    EXPECT_EQ(weight(shorter, high, arm.shoulder), 1);
}

TEST_F(Snapshots, AreSavedAndCarriedToANewMesh) {
    const ScratchFolder folder;
    Report report;
    Progress progress;
    writeDocument(flooded, folder / "arm.sinew", {}, report, progress);
    EXPECT_TRUE(readDocument(folder / "arm.sinew", {}, report, progress).meshes == flooded.meshes);
    writeDocument(flooded, folder / "arm.glb", {}, report, progress);
    const Document replaced = after(flooded, {ops::ReplaceMeshes{(folder / "arm.glb").string()}});
    EXPECT_EQ(weight(replaced, low, arm.wrist), 1);
    EXPECT_EQ(weight(after(replaced, {ops::RestoreWeights{"first"}}), low, arm.shoulder), 1);
}

TEST_F(Snapshots, BindingTakesOneOfWorkThatItReplaces) {
    const Document fromFile = after(arm.document, {ops::Bind()});
    EXPECT_THAT(namesIn(fromFile), ElementsAre("Before binding"));
    EXPECT_EQ(weight(after(fromFile, {ops::RestoreWeights{"Before binding"}}), 9UL * 13, arm.elbow),
              weight(arm.document, 9UL * 13, arm.elbow));

    const Document painted =
        after(bareArm().document, {ops::Bind(), ops::Bind(), ops::SetWeight{"tube", low, "wrist", 1}});
    EXPECT_THAT(namesIn(after(painted, {ops::Bind()})), testing::IsEmpty());
    const Document discarded = after(painted, {ops::Bind{.keepPainted = false}});
    EXPECT_EQ(weight(discarded, low, arm.wrist), 0);
    EXPECT_EQ(weight(after(discarded, {ops::RestoreWeights{"Before binding"}}), low, arm.wrist), 1);
}

TEST_F(Snapshots, OneThatDoesNotFitItsMeshIsInvalid) {
    flooded.meshes.edit().at(arm.mesh).skin->snapshots[0].weights = Weights(3, 4);
    EXPECT_EQ(errorOf([&] { after(flooded, {ops::SnapshotWeights()}); }), "The skin of “tube” does not fit its mesh.");
}

} // namespace
} // namespace sinew::test
