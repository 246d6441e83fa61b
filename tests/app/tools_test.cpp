#include "core/ops/scene/nodes.h"
#include "tests/app/editor_test.h"

#include "app/widgets/number_field.h"
#include "core/ops/rig/joints.h"
#include "core/ops/rig/mirror.h"
#include "tests/support/figures.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace sinew::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class Tools : public EditorTest {
protected:
    Tools() {
        load(arm.document);
        viewport().moveCamera(
            [](Camera& camera) { camera.zoom(1.4, {camera.size().width() / 2, camera.size().height() / 2}); });
    }

    double pixel() { return viewport().camera().metresPerPixel(Vec3::Zero()); }
    Vec3 place(const char* name) { return positionOf(document(), name); }
    /// Picks from the box of tool options that holds this item.
    void option(const QString& item) {
        for (QComboBox* box : window.findChildren<QComboBox*>())
            box->setObjectName(box->isVisible() && box->findText(item) >= 0 ? "option" : "");
        choose("option", item);
        viewport().setFocus();
    }

    Arm arm = skinnedArm();
};

TEST_F(Tools, SelectsJointsBonesSkinAndBoxes) {
    keys("Q");
    click(viewport(), at("wrist"));
    click(viewport(), at(Vec3(0, 0.5, 0)), Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_THAT(session().selection(), ElementsAre(arm.wrist, arm.shoulder));
    click(viewport(), at(Vec3(0.12, 1.5, 0)));
    EXPECT_THAT(session().selection(), ElementsAre(arm.elbow));
    doubleClick(viewport(), at(Vec3(0.12, 1.5, 0)));
    EXPECT_THAT(session().selection(), ElementsAre(arm.mesh));
    drag(viewport(), {at(Vec3(-0.5, 2.1, 0)), at(Vec3(0.5, 0.5, 0))});
    EXPECT_THAT(session().selection(), UnorderedElementsAre(arm.elbow, arm.wrist));
    click(viewport(), at(Vec3(1, 1, 0)));
    EXPECT_TRUE(session().selection().empty());
}

TEST_F(Tools, BonesThatAreNotDrawnCannotBePicked) {
    keys("Q Shift+B");
    click(viewport(), at("wrist") + QPoint(0, 4));
    EXPECT_THAT(session().selection(), ElementsAre(arm.elbow)) << "the skin there follows the elbow";
}

TEST_F(Tools, ArrowKeysWalkTheTreeAndLockedJointsCannotBePicked) {
    click(viewport(), at("elbow"));
    keys("Down");
    EXPECT_THAT(session().selection(), ElementsAre(arm.wrist));
    keys("Up Up Ctrl+Down");
    EXPECT_THAT(session().selection(), ElementsAre(arm.mesh));
    click(viewport(), at("shoulder"));
    keys("L Ctrl+Shift+A");
    click(viewport(), at("shoulder"));
    EXPECT_TRUE(session().selection().empty());
}

TEST_F(Tools, TheMoveGizmoHoldsToItsAxisAndPlaneAndEscapeCancels) {
    click(viewport(), at("elbow"));
    const QPoint xArm = at("elbow") + QPoint(50, 0);
    drag(viewport(), {xArm, xArm + QPoint(40, 30)});
    EXPECT_TRUE(near(place("elbow"), Vec3(40 * pixel(), 1, 0), 1e-6));
    EXPECT_LT(largestGap(verticesAt(document(), arm.mesh), verticesAt(arm.document, arm.mesh)), 1e-6);

    const QPoint xyPlane = at("elbow") + QPoint(30, -30);
    press(viewport(), xyPlane);
    hover(viewport(), xyPlane + QPoint(-40, 20));
    EXPECT_TRUE(near(positionOf(session().document(), "elbow"), Vec3(0, 1 - 20 * pixel(), 0), 1e-6));
    keys("Esc");
    release(viewport(), xyPlane);
    EXPECT_EQ(session().history().position(), 1U);
    EXPECT_TRUE(session().document() == document());
    keys("Ctrl+Z");
    EXPECT_TRUE(document() == arm.document);
}

TEST_F(Tools, KeysMoveRotateAndScaleByTypedAmounts) {
    click(viewport(), at("elbow"));
    keys("G Z - 0 . 5 Return");
    EXPECT_TRUE(near(place("wrist"), Vec3(0, 2, -0.5)));
    keys("R Z 9 0 Return");
    EXPECT_TRUE(near(place("wrist"), Vec3(-1, 1, -0.5)));
    keys("S Y 2 Return");
    EXPECT_TRUE(near(place("wrist"), Vec3(-2, 1, -0.5)));
    option("Local");
    keys("G Y 1 Return");
    EXPECT_TRUE(near(place("elbow"), Vec3(-1, 1, -0.5)));
}

TEST_F(Tools, AMoveOutlastsTheSelection) {
    click(viewport(), at("elbow"));
    keys("G");
    session().select({});
    click(viewport(), at(Vec3(0.5, 1, 0)));
    EXPECT_TRUE(near(place("elbow"), Vec3(0.5, 1, 0), 2 * pixel()));
}

TEST_F(Tools, RotatesInStepsAboutAPlacedPivot) {
    click(viewport(), at("wrist"));
    keys("E");
    option("Placed point");
    click(viewport(), at("shoulder"), Qt::RightButton, Qt::ShiftModifier);
    const QPoint centre = at("shoulder");
    drag(viewport(), {centre + QPoint(48, -48), centre + QPoint(0, -68), centre + QPoint(-46, -50)}, Qt::LeftButton,
         Qt::ControlModifier);
    EXPECT_TRUE(near(place("wrist"), Vec3(-2, 0, 0)));
}

TEST_F(Tools, TheScaleGizmoScalesOneAxisOfThePose) {
    keys("Ctrl+3 T");
    click(viewport(), at("elbow"));
    const QPoint centre = at("elbow");
    drag(viewport(), {centre + QPoint(40, 0), centre + QPoint(80, 0)}, Qt::LeftButton, Qt::ControlModifier);
    EXPECT_TRUE(near(session().scene().frame().poseOf(arm.elbow).scale, Vec3(2, 1, 1)));
    EXPECT_EQ(document().node(arm.elbow).rest.scale, Vec3::Ones());
}

TEST_F(Tools, JointsLandWhereTheSnapSaysAndInsertIntoBones) {
    keys("J");
    const auto lay = [&](const QString& snap, const Vec3& aim) {
        option(snap);
        keys("Esc");
        click(viewport(), at(aim));
        return positionOf(document(), session().activeJoint());
    };
    EXPECT_NEAR(lay("Limb's middle", {0.1, 0.3, 0}).z(), 0, 1e-3);
    EXPECT_NEAR(lay("Surface", {0.1, 0.6, 0}).z(), 0.173, 0.005);
    EXPECT_TRUE(near(lay("Vertex", {0.11, 1.31, 0}), Vec3(0.1, 1.3, 0.173205), 1e-5));
    EXPECT_TRUE(near(lay("Grid", {0.52, 1.68, 0}), Vec3(0.5, 1.7, 0)));
    click(viewport(), at(Vec3(0, 1.5, 0)), Qt::LeftButton, Qt::ControlModifier);
    EXPECT_EQ(document().node(arm.wrist).parent, session().activeJoint());
    EXPECT_TRUE(near(positionOf(document(), session().activeJoint()), Vec3(0, 1.5, 0), pixel()));
}

TEST_F(Tools, SymmetryDrawsBothSidesAndKeepsTheSpineOnThePlane) {
    keys("Shift+M J");
    click(viewport(), at("wrist"));
    click(viewport(), at(Vec3(0, 2.2, 0)) + QPoint(3, 0));
    click(viewport(), at(Vec3(0.6, 2.1, 0)));
    EXPECT_EQ(place("wrist2").x(), 0);
    EXPECT_TRUE(near(place("wrist3_R"), place("wrist3_L").cwiseProduct(Vec3(-1, 1, 1))));
    EXPECT_THAT(session().selection(), ElementsAre(node("wrist3_L")));
}

TEST_F(Tools, ExtrudeSplitDuplicateDissolveAndParent) {
    click(viewport(), at("wrist"));
    keys("Shift+E X 1 Return");
    EXPECT_TRUE(near(place("wrist2"), Vec3(1, 3, 0)));
    keys("Shift+D X 1 Return");
    EXPECT_TRUE(near(place("wrist3"), Vec3(2, 3, 0)));
    click(viewport(), at("shoulder"), Qt::LeftButton, Qt::ShiftModifier);
    keys("Ctrl+P");
    EXPECT_EQ(document().node(node("wrist3")).parent, arm.shoulder);

    keys("Ctrl+Shift+A");
    click(viewport(), at("elbow"));
    keys("Shift+I");
    fill(widget<NumberField>("pieces"), "4");
    EXPECT_EQ(session().document().nodes->size(), document().nodes->size() + 3) << "no preview";
    keys("Return");
    EXPECT_TRUE(near(place("elbow2"), Vec3(0, 1.25, 0)));
    keys("Ctrl+Del");
    EXPECT_EQ(document().node(node("elbow3")).parent, arm.elbow);
}

TEST_F(Tools, ADialogThatIsCancelledChangesNothing) {
    runAction("Height and Facing");
    fill(widget<NumberField>("height"), "1,5");
    EXPECT_NEAR(session().scene().bounds().sizes().y(), 1.5, 1e-6);
    keys("Esc");
    EXPECT_TRUE(session().document() == arm.document);
}

TEST_F(Tools, ATubeIsDrawnReshapedAndHungFromAJoint) {
    click(viewport(), at("shoulder"));
    keys("U");
    for (const Vec3& point : {Vec3(0.1, 0.2, 0), Vec3(0.6, 0.3, 0), Vec3(1, 0.8, 0)})
        click(viewport(), at(point));
    drag(viewport(), {at(Vec3(1, 0.8, 0)), at(Vec3(1.2, 1.2, 0))});
    keys("Return");
    EXPECT_EQ(session().history().position(), 1U);
    EXPECT_EQ(document().node(node("tail_01")).parent, arm.shoulder);
    EXPECT_TRUE(near(place("tail_07"), Vec3(1.2, 1.2, 0), 2 * pixel()));
}

TEST_F(Tools, AStrokeIsTheSameHoweverOftenTheMouseReports) {
    keys("B");
    click(viewport(), at("wrist"));
    const QPoint start = at(Vec3(0.05, 0.2, 0));
    const auto paintedInSteps = [&](int pixels) {
        std::vector<QPoint> path;
        for (int up = 0; up <= 60; up += pixels)
            path.push_back(start - QPoint(0, up));
        drag(viewport(), path);
        const Document painted = document();
        keys("Ctrl+Z");
        return painted;
    };
    const Document slow = paintedInSteps(5);
    const Document quick = paintedInSteps(60);
    EXPECT_FALSE(slow == arm.document);
    for (std::size_t vertex = 0; vertex < 273; ++vertex)
        EXPECT_NEAR(slow.meshes->at(arm.mesh).skin->weights->weight(vertex, 2),
                    quick.meshes->at(arm.mesh).skin->weights->weight(vertex, 2), 1e-4);
}

TEST_F(Tools, FiltersAndChoicesForBindingEndWithTheirFile) {
    fill(widget<QLineEdit>("treeSearch"), "elbow");
    session().setWorkspace(Workspace::Skin);
    fill(widget<QLineEdit>("jointSearch"), "elbow");
    choose("method", "Nearest bone");
    load(arm.document);
    session().setWorkspace(Workspace::Skin);
    EXPECT_TRUE(widget<QLineEdit>("treeSearch").text().isEmpty());
    EXPECT_TRUE(widget<QLineEdit>("jointSearch").text().isEmpty());
    EXPECT_EQ(widget<QComboBox>("method").currentText(), "Automatic");
}

TEST_F(Tools, AClickOnTheBodyFromTheSideMakesOneJointOnThePlane) {
    Figure body;
    body.capsule({0.06, 1, 0}, {0.06, 1.5, 0}, 0.15);
    body.capsule({0.4, 1.3, 0}, {0.4, 1.5, 0}, 0.05);
    body.capsule({0.2, 0, 0}, {0.2, 0.7, 0}, 0.06);
    load(after(body.document(), {ops::SetSymmetry{.offset = 0.0}}));
    viewport().moveCamera([](Camera& camera) { camera.lookFrom(Vec3::UnitX()); });
    keys("J");
    for (const double height : {1.0, 1.4})
        click(viewport(), at(Vec3(0, height, 0.01)));
    ASSERT_EQ(document().nodes->size(), 3U);
    EXPECT_TRUE(near(positionOf(document(), session().activeJoint()), Vec3(0, 1.4, 0.01), 2 * pixel()));
    click(viewport(), at(Vec3(0, 0.4, 0.01)));
    EXPECT_EQ(document().nodes->size(), 5U) << "a leg is still a pair";
}

TEST_F(Tools, AShapeLandsOnTheSelectedSocket) {
    session().perform(ops::AddSocket{"wrist", "grip"});
    runAction("Add Sphere");
    widget<QDialog>().accept();
    EXPECT_EQ(document().node(node("sphere")).parent, node("grip"));
    EXPECT_TRUE(near(place("sphere"), place("grip")));
}

TEST_F(Tools, DrawingJointsPicksNoneThatIsNotShown) {
    keys("Shift+B");
    ASSERT_FALSE(session().handlesShown());
    keys("J");
    click(viewport(), at("elbow"));
    EXPECT_NE(session().activeJoint(), arm.elbow);
}

} // namespace
} // namespace sinew::test
