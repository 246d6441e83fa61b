#include "app/actions/action_ids.h"
#include "tests/app/editor_test.h"

#include "app/widgets/number_field.h"
#include "core/ops/rig/joints.h"
#include "tests/support/models.h"
#include "tests/support/running.h"

#include <QProcess>

namespace sinew::test {
namespace {

using testing::HasSubstr;

class Recipes : public EditorTest {
protected:
    Recipes() {
        load(bareArm().document);
        click(viewport(), at("elbow"));
    }

    /// The same arm, in which every id means something else.
    static Document otherArm() {
        Document other = bareArm().document;
        std::vector<Node>& nodes = other.nodes.edit();
        std::erase_if(nodes, [](const Node& each) { return each.kind == NodeKind::Joint; });
        return after(other, {ops::AddJoint{{0, 0, 0}, {}, "shoulder"}, ops::AddJoint{{0, 1, 0}, "shoulder", "elbow"},
                             ops::AddJoint{{0, 2, 0}, "elbow", "wrist"}});
    }
};

TEST_F(Recipes, TheLastEditIsAdjustedInOneUndoStep) {
    keys("R Z 3 0 Return");
    click(widget<QPushButton>("adjustLast"));
    fill(widget<NumberField>("angle"), "90");
    keys("Return");
    EXPECT_EQ(session().history().position(), 1U);
    EXPECT_TRUE(positionOf(document(), "wrist").isApprox(Vec3(-1, 1, 0), 1e-9));
    keys("Ctrl+Z");
    EXPECT_TRUE(document() == bareArm().document);
    EXPECT_FALSE(window.registry()[ids::editAdjust]->isEnabled());
}

TEST_F(Recipes, CancellingAnAdjustmentPutsTheEditBack) {
    keys("R Z 3 0 Return");
    const Document turned = document();
    keys("F9");
    fill(widget<NumberField>("angle"), "90");
    keys("Esc");
    EXPECT_TRUE(session().document() == turned);
    EXPECT_EQ(session().history().position(), 1U);
}

TEST_F(Recipes, ARecordingReplaysOnAnotherFileInTheEditorAndOnTheCommandLine) {
    runAction("Record Recipe");
    keys("R Z 9 0 Return");
    keys("G X 5 Return Ctrl+Z");
    keys("Ctrl+B");
    EXPECT_EQ(widget<QPushButton>("recording").text(), "Recorded steps: 2");
    click(widget<QPushButton>("recording"));
    keys("Esc");
    click(widget<QPushButton>("recording")); // it went on, since nothing was saved
    answerFileDialog(folder / "steps");
    EXPECT_FALSE(window.registry()[ids::recipeRecord]->isChecked());

    load(otherArm());
    runAction("Run Recipe");
    answerFileDialog(folder / "steps.json");
    EXPECT_EQ(session().history().position(), 1U);
    EXPECT_TRUE(positionOf(document(), "wrist").isApprox(Vec3(-1, 1, 0), 1e-9));
    EXPECT_TRUE(document().meshes->begin()->second.skin);

    writeModel(otherArm(), folder / "other.sinew");
    const auto path = [&](const char* name) { return QString::fromStdString((folder / name).string()); };
    ASSERT_EQ(QProcess::execute(SINEW_BINARY_DIR "/sinew-cli",
                                {"run", path("steps.json"), "--in", path("other.sinew"), "--out", path("out.sinew")}),
              0);
    EXPECT_TRUE(readModel(folder / "out.sinew") == document());
}

TEST_F(Recipes, OneThatDoesNotSuitNamesItsStepAndChangesNothing) {
    runAction("Run Recipe");
    answerFileDialog(
        folder.write("steps.json", R"({"steps": [{"op": "bind"}, {"op": "extrude", "nodes": ["knee"]}]})"));
    EXPECT_THAT(lastMessage().toStdString(), HasSubstr("Step 2: There is no node named “knee”"));
    EXPECT_FALSE(session().history().canUndo());
}

} // namespace
} // namespace sinew::test
