#include "core/controls/building.h"
#include "core/document/control_rules.h"
#include "core/document/pose_library.h"
#include "core/ops/controls/control_shapes.h"
#include "core/ops/controls/selection_sets.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/table.h"
#include "tests/core/controls/rigs.h"
#include "tests/support/any_sequence.h"
#include "tests/support/couple.h"

namespace sinew::test {
namespace {

using namespace ops;

Document animatedFigure() {
    return after(withControls(tailedFigure()),
                 {shifted("ctrl_body", {0, -0.1, 0}, 1), shifted("ik_foot_L", {0, 0.2, 0.1}, 1),
                  shifted("ik_tail6", {0.2, 0, 0.1}, 1)});
}

double restGap(const Document& document) {
    Document still = document;
    still.clips[0].edit().tracks.clear();
    Document plain = still;
    plain.controlRig = {};
    return motionGap(plain, still);
}

TEST(ControlRebuilding, CreatingThemAgainChangesNothing) {
    const Document rigged = after(animatedFigure(), {SetControlShape{.nodes = {"ctrl_body"}, .form = FormChoice::Ball},
                                                     TransformNodes{.nodes = {"heel_foot_L"}, .move = {0, 0, -0.02}}});
    const Document again = withControls(rigged);
    EXPECT_EQ(*again.nodes, *rigged.nodes);
    EXPECT_LT(motionGap(rigged, again), 1e-9);
}

TEST(ControlRebuilding, ControlsMoveWithTheirJointsAndKeepTheirMotion) {
    const Document moved =
        after(animatedFigure(), {TransformNodes{.nodes = {"foot_L"}, .move = {0.05, 0, 0}},
                                 TransformNodes{.nodes = {"shin_L"}, .move = {0.03, 0, 0.1}, .withChildren = false},
                                 TransformNodes{.nodes = {"hips"}, .move = {0, 0.02, 0}, .withChildren = false},
                                 TransformNodes{.nodes = {"head"}, .move = {0, 0.05, 0.05}, .withChildren = false},
                                 TransformNodes{.nodes = {"tail3"}, .move = {0, 0.05, 0}}});
    EXPECT_LT(restGap(moved), 1e-6);
    EXPECT_TRUE(near(played(moved, "foot_L", 1), Vec3(0.17, 0.3, 0.1)));
    EXPECT_NEAR(positionOf(moved, "heel_foot_L").x(), 0.17, 1e-9);
}

TEST(ControlRebuilding, AShorterTailKeepsItsTargetAndItsKeys) {
    const Document rigged = animatedFigure();
    const Document cut = after(rigged, {DeleteNodes{{"tail5", "tail6"}}});
    const IkChain* chain = constraintOn(cut.controlRig->chains, resolve(rigged, NodeRef("ik_tail6")));
    ASSERT_NE(chain, nullptr);
    EXPECT_EQ(chain->end, resolve(cut, NodeRef("tail4")));
    EXPECT_LT(restGap(cut), 1e-6);
    EXPECT_GT(played(cut, "tail4", 1).x(), 0.1);
}

TEST(ControlRebuilding, ALimbThatGoesTakesItsControlsAlong) {
    const Document cut = after(animatedFigure(), {DeleteNodes{{"thigh_R", "shin_R", "foot_R", "toes_R"}}});
    EXPECT_TRUE(std::ranges::none_of(
        *cut.nodes, [](const Node& node) { return node.name.ends_with("foot_R") || node.name.ends_with("shin_R"); }));
    EXPECT_TRUE(near(played(cut, "foot_L", 1), Vec3(0.12, 0.3, 0.1)));
}

TEST(ControlRebuilding, ChainsAddedByHandAreTakenIn) {
    const Document stepping =
        after(stickFigureWithIkLegs(), {shifted("ik_foot_L", {0, 0.2, 0.1}, 1), shifted("hips", {0, -0.1, 0}, 1)});
    const Document rigged = withControls(stepping);
    EXPECT_EQ(rigged.controlRig->chains.size(), 5U);
    EXPECT_LT(motionGap(stepping, rigged), 1e-4);
    EXPECT_NEAR(played(after(rigged, {shifted("ctrl_master", {1, 0, 0})}), "foot_L").x(), 1.12, 1e-6);
}

TEST(ControlShapes, StandClearOfTheSkinAndBelongToOneCharacter) {
    const Document rigged = after(couple(), {AddControls{.character = "Guard"}});
    EXPECT_FALSE(hasControls(rigged, resolve(rigged, CharacterRef("Hero"))));
    const Frame rest = Evaluator().evaluate(rigged);
    const Node& head = rigged.node(resolve(rigged, NodeRef("Guard/Head")));
    const double width = widthOf(head.shape.value_or(ControlShape()), rest.world(head.id));
    EXPECT_GT(width, 0.22);
    EXPECT_LT(width, 0.33);
}

TEST(ControlShapes, AnyNodeCanHaveOneWhichSymmetryRepeats) {
    const Document shaped = after(
        stickFigure(),
        {SetSymmetry{true},
         SetControlShape{.nodes = {"arm_L"}, .form = FormChoice::Cube, .size = 0.3, .centre = Vec3(0.1, 0.2, 0)}});
    const Node& twin = shaped.node(resolve(shaped, NodeRef("arm_R")));
    const ControlShape shape = twin.shape.value_or(ControlShape());
    const Affine world = Evaluator().evaluate(shaped).world(twin.id);
    EXPECT_EQ(shape.form, ControlForm::Cube);
    EXPECT_NEAR(widthOf(shape, world), 0.3, 1e-9);
    EXPECT_TRUE(near(world * shape.placement.translation, Vec3(-0.3, 1.65, 0)));
}

TEST(SelectionSets, LoseTheNodesThatAreDeleted) {
    const Document saved = after(stickFigure(), {SaveSelection{"Toes", {"toes_L", "toes_R"}}, DeleteNodes{{"toes_L"}}});
    EXPECT_EQ(saved.poseLibrary->selections,
              (std::vector<SelectionSet>{{"Toes", {resolve(saved, NodeRef("toes_R"))}}}));
    EXPECT_TRUE(after(saved, {DeleteNodes{{"toes_R"}}}).poseLibrary->selections.empty());
}

TEST(AnySequence, OnAControlRigLeavesAValidDocumentThatUndoesReplaysAndSaves) {
    std::vector<Operation> subjects = controlOperations();
    subjects.insert(subjects.end(), {DeleteNodes(), Reparent(), TransformNodes(), Extrude(), SplitBones(), Mirror()});
    expectAnySequenceIsSound(
        after(animatedFigure(), {SetClip{.clip = "Walk", .end = 0.2}, SaveSelection{"arm_L", {"arm_L"}},
                                 SaveSelection{"Right leg", {"thigh_R"}}, SaveSelection{"骨", {"hips"}}}),
        subjects, 16);
}

} // namespace
} // namespace sinew::test
