#include "app/features/controls/picker.h"
#include "app/tools/gizmo.h"
#include "app/widgets/number_field.h"
#include "core/document/control_rules.h"
#include "core/document/pose_library.h"
#include "tests/app/editor_test.h"
#include "tests/core/controls/rigs.h"

#include <QTreeWidget>

namespace sinew::test {
namespace {

using testing::ElementsAre;

class ControlsInEditor : public EditorTest {
protected:
    ControlsInEditor() {
        load(tailedFigure());
        runAction("Create Controls");
        session().setWorkspace(Workspace::Animate);
        session().setClip(document().clips.front()->id);
    }

    void showPage(const QString& title) {
        for (QTabBar* bar : window.findChildren<QTabBar*>())
            for (int index = 0; bar->isVisible() && index < bar->count(); ++index)
                if (bar->tabText(index) == title)
                    click(*bar, bar->tabRect(index).center());
    }

    Vec3 shown(const char* name) { return positionOf(document(), name, session().moment()); }
};

TEST_F(ControlsInEditor, AClickOnALimbFindsTheControlThatPosesIt) {
    EXPECT_TRUE(session().selection().empty());
    click(viewport(), (at("forearm_L") + at("hand_L")) / 2);
    EXPECT_THAT(session().selection(), ElementsAre(node("ik_hand_L")));
    click(widget<QPushButton>("ik.pose.switch.button"));
    session().select({});
    click(viewport(), (at("forearm_L") + at("hand_L")) / 2);
    EXPECT_THAT(session().selection(), ElementsAre(node("forearm_L")));
}

TEST_F(ControlsInEditor, TheRotateToolMovesAControlThatCannotTurn) {
    session().select({node("ctrl_gaze")});
    const QPoint arrow = at("ctrl_gaze") + QPoint(static_cast<int>(0.8 * Gizmo::radiusPixels), 0);
    drag(viewport(), {arrow, arrow + QPoint(20, 0), arrow + QPoint(40, 0)});
    EXPECT_GT(shown("ctrl_gaze").x(), 0.05);
    EXPECT_FALSE(widget<QWidget>("angles").isEnabled());
}

TEST_F(ControlsInEditor, AHandCurlsAndChangesItsSpaceOnTheNodePage) {
    session().select({node("ik_hand_L")});
    fill(widget<NumberField>("curl"), "1");
    EXPECT_LT(shown("index3_L").y(), 1.43);
    const auto parentNow = [this] {
        const ControlRig& rig = *document().controlRig;
        return chosenParent(rig.switches.at(0), document().node(node("ik_hand_L")),
                            settingAt(rig, session().clip(), node("ik_hand_L"), Setting::Parent, 0));
    };
    choose("follows", "Chest");
    EXPECT_EQ(parentNow(), node("chest"));
    choose("follows", "Pick a node…");
    click(viewport(), (at("forearm_R") + at("hand_R")) / 2);
    settle();
    EXPECT_EQ(parentNow(), node("ik_hand_R"));
    EXPECT_THAT(session().selection(), ElementsAre(node("ik_hand_L")));
}

TEST_F(ControlsInEditor, ThePickerSelectsAndASetBringsItBack) {
    showPage("Picker");
    auto& picker = widget<Picker>();
    for (const NodeId each : pickableNodes(document(), firstCharacter)) {
        click(picker, picker.placeOf(each).value_or(QPointF()).toPoint());
        EXPECT_THAT(session().selection(), ElementsAre(each)) << document().node(each).name;
    }
    session().select({node("ik_foot_L"), node("ik_foot_R")});
    click(widget<QPushButton>("controls.saveSelection.button"));
    keys("Return");
    session().select({});
    click(widget<QPushButton>("selectionSet"));
    EXPECT_THAT(session().selection(), ElementsAre(node("ik_foot_L"), node("ik_foot_R")));
}

TEST_F(ControlsInEditor, TheRigWorkspaceChangesShapesAndConstraints) {
    session().setWorkspace(Workspace::Rig);
    showPage("Controls");
    session().select({node("head")});
    choose("set-control-shape.form", "Ball");
    EXPECT_EQ(document().node(node("head")).shape.value_or(ControlShape()).form, ControlForm::Ball);
    fill(widget<NumberField>("constraintAmount"), "0.25");
    EXPECT_EQ(constraintOn(document().controlRig->aims, node("head"))->weight, 0.25);
    click(widget<QPushButton>("removeConstraint"));
    EXPECT_EQ(constraintOn(document().controlRig->aims, node("head")), nullptr);
}

TEST_F(ControlsInEditor, AClipIsBakedToFk) {
    session().perform(shifted("ik_foot_L", {0, 0.2, 0}));
    runAction("Bake to IK or FK");
    choose("bakeSide", "FK");
    click(widget<QPushButton>("bake"));
    settle();
    EXPECT_TRUE(session().clip()->ikOn.empty());
    EXPECT_NEAR(shown("foot_L").y(), 0.3, 1e-3);
}

} // namespace
} // namespace sinew::test
