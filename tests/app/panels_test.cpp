#include "app/features/rig/action_ids.h"
#include "tests/app/editor_test.h"

#include "app/features/scene/scene_tree.h"
#include "app/widgets/vector_field.h"
#include "tests/support/waving_arm.h"

#include <QLabel>
#include <QListWidget>
#include <QTabWidget>

namespace sinew::test {
namespace {

using testing::ElementsAre;

class Panels : public EditorTest {
protected:
    Panels() { load(arm.document); }

    SceneTree& tree() { return widget<SceneTree>(); }
    QPoint cell(NodeId id, int column = SceneTree::NameColumn) {
        const QRect row = tree().visualItemRect(tree().itemOf(id));
        return {column == SceneTree::NameColumn ? row.left() + 30 : tree().columnViewportPosition(column) + 8,
                row.center().y()};
    }
    void pick(NodeId id) { click(*tree().viewport(), cell(id)); }
    NumberField& axis(const char* vector, int index) {
        return *widget<VectorField>(vector).findChildren<NumberField*>()[index];
    }
    bool shows(const QString& text) {
        return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    Arm arm = wavingArm();
};

TEST_F(Panels, TheTreeKeepsInStepRenamesHidesAndReparents) {
    keys("Ctrl+1");
    click(viewport(), at("elbow"));
    EXPECT_TRUE(tree().itemOf(arm.elbow)->isSelected());
    doubleClick(*tree().viewport(), cell(arm.wrist));
    type("<b>hand</b>");
    keys("Return");
    EXPECT_EQ(document().node(arm.wrist).name, "<b>hand</b>");
    EXPECT_THAT(tree().itemOf(arm.wrist)->toolTip(0).toStdString(), testing::HasSubstr("&lt;b&gt;hand"));

    drag(*tree().viewport(), {cell(arm.wrist), cell(arm.elbow), cell(arm.shoulder)});
    EXPECT_EQ(document().node(arm.wrist).parent, arm.shoulder);
    EXPECT_EQ(tree().itemOf(arm.wrist)->parent(), tree().itemOf(arm.shoulder));
    click(*tree().viewport(), cell(arm.mesh, SceneTree::EyeColumn));
    EXPECT_TRUE(session().scene().meshes().empty());
    keys("Ctrl+Z Ctrl+Z Ctrl+Z");
    EXPECT_TRUE(document() == arm.document);
    EXPECT_EQ(tree().itemOf(arm.wrist)->text(0), "wrist");
}

TEST_F(Panels, SearchKeepsMatchesAndTheirAncestors) {
    fill(widget<QLineEdit>("treeSearch"), "ELB");
    EXPECT_TRUE(tree().itemOf(arm.mesh)->isHidden() && tree().itemOf(arm.wrist)->isHidden());
    EXPECT_FALSE(tree().itemOf(arm.shoulder)->isHidden() || tree().itemOf(arm.elbow)->isHidden());
}

TEST_F(Panels, InspectorNumbersAreTypedOrDraggedInOneStep) {
    keys("Ctrl+1");
    pick(arm.elbow);
    fill(axis("position", 0), "0.25");
    EXPECT_TRUE(near(positionOf(document(), "elbow"), Vec3(0.25, 1, 0)));
    NumberField& turnY = axis("angles", 1);
    drag(turnY, {{10, 8}, {60, 8}, {180, 8}});
    EXPECT_NEAR(toEuler(document().node(arm.elbow).rest.rotation, EulerOrder::XYZ).y(), 85 * radiansPerDegree, 1e-9);
    EXPECT_EQ(session().history().position(), 2U);
    EXPECT_TRUE(shows("gimbal lock"));
    choose("matrix", "World matrix");
    EXPECT_TRUE(shows("0.996"));
}

TEST_F(Panels, PositionsAreShownAndDraggedByTheMillimetreUnderAScaledParent) {
    Document scaled = arm.document;
    scaled.editNode(arm.shoulder).rest.scale = Vec3::Constant(100);
    scaled.editNode(arm.elbow).rest.translation = {0, 0.01234, 0};
    load(scaled);
    keys("Ctrl+1");
    pick(arm.elbow);
    EXPECT_EQ(axis("position", 1).text(), "0.01234");
    drag(axis("position", 0), {{10, 8}, {60, 8}, {110, 8}});
    EXPECT_NEAR(positionOf(document(), "elbow").x(), 0.2, 1e-6);
}

TEST_F(Panels, TheInspectorTakesAnAxisAndAngleOrAQuaternion) {
    keys("Ctrl+1");
    pick(arm.elbow);
    choose("rotationForm", "Axis and angle");
    fill(widget<NumberField>("angle"), "90");
    EXPECT_TRUE(near(positionOf(document(), "wrist"), Vec3(0, 1, 1)));
    choose("rotationForm", "Quaternion");
    fill(widget<NumberField>("w"), "0");
    EXPECT_TRUE(near(positionOf(document(), "wrist"), Vec3::Zero()));
}

TEST_F(Panels, APoseThatIsNotKeyedIsKeptAndFlagged) {
    pick(arm.wrist);
    keys("Shift+K");
    fill(axis("angles", 0), "30");
    keys("Right Right");
    EXPECT_TRUE(shows("not keyed"));
    EXPECT_EQ(document().clips[0]->track(arm.wrist), nullptr);
    keys("K");
    EXPECT_THAT(document().clips[0]->track(arm.wrist)->keyTimes(), ElementsAre(2.0 / 30));
    EXPECT_FALSE(shows("not keyed"));
}

TEST_F(Panels, PlaybackRunsInsideTheClipAndStopsOnAFrame) {
    keys("Space");
    EXPECT_TRUE(QTest::qWaitFor([this] { return session().time() > 0.1; }, 30'000));
    keys("Space");
    EXPECT_EQ(session().time(), session().snapped(session().time()));
    keys("Shift+Left Ctrl+Right");
    EXPECT_EQ(session().time(), 0.5);
    fill(widget<NumberField>("end"), "45");
    EXPECT_EQ(document().clips[0]->end, 1.5);
}

TEST_F(Panels, TheHistoryListsStepsAndGoesToOne) {
    pick(arm.elbow);
    keys("H L");
    QTabBar& tabs = *widget<QTabWidget>("side").tabBar();
    click(tabs, tabs.tabRect(1).center());
    auto& steps = widget<QListWidget>("steps");
    ASSERT_EQ(steps.count(), 3);
    click(*steps.viewport(), steps.visualItemRect(steps.item(1)).center());
    EXPECT_TRUE(document().node(arm.elbow).hidden);
    EXPECT_FALSE(document().node(arm.elbow).locked);
}

TEST_F(Panels, SearchingForAnActionAgainRepeatsItRatherThanUndoingIt) {
    keys("Ctrl+2");
    runAction("range of");
    runAction("range of");
    EXPECT_EQ(document().clips.size(), 3U);
}

TEST_F(Panels, ADisabledActionSaysWhyAndNoTwoShareAShortcut) {
    EXPECT_THAT(window.registry()[ids::skeletonExtrude]->toolTip().toStdString(),
                testing::HasSubstr("Go to the Rig workspace"));
    std::set<QKeySequence> taken;
    for (const QAction* action : window.registry().all())
        for (const QKeySequence& shortcut : action->shortcuts())
            EXPECT_TRUE(!shortcut.toString().isEmpty() && taken.insert(shortcut).second)
                << action->objectName().toStdString();
}

} // namespace
} // namespace sinew::test
