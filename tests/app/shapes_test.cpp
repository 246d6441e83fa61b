#include "tests/app/editor_test.h"

#include "app/features/shapes/driver_plot.h"
#include "app/features/shapes/face_board.h"
#include "app/features/shapes/shape_tree.h"
#include "app/widgets/number_field.h"
#include "core/ik/control_rig.h"
#include "core/ops/shapes/drivers.h"
#include "tests/support/two_arms.h"

#include <QLineEdit>
#include <QTabBar>

namespace sinew::test {
namespace {

class Shaping : public EditorTest {
protected:
    /// In the Animate workspace, at this time, on one of the tabs of the Shapes page.
    void open(const Document& shown, double time, int tab = 0) {
        load(shown);
        keys("Ctrl+3");
        session().setClip(shown.clips.front()->id);
        session().setTime(time);
        auto& pages = widget<QTabBar>("animatePages");
        for (int page = 0; page < pages.count(); ++page)
            if (pages.tabText(page) == "Shapes")
                pages.setCurrentIndex(page);
        chooseTab("shapeTabs", tab);
    }
    QTreeWidget& tree() { return widget<QTreeWidget>("shapes"); }
    QTreeWidgetItem& item(const char* shape) { return *tree().findItems(shape, Qt::MatchRecursive).at(0); }
    QRect cell(const char* shape, ShapeTree::Column column) {
        return tree().visualRect(tree().indexFromItem(&item(shape), column));
    }
};

TEST_F(Shaping, SlidersAreDraggedTypedKeyedSearchedAndRenamed) {
    open(withShape(withShape(twoArms(), "frown", {1}), "jawOpen", {2}), 1);
    EXPECT_EQ(item("jawOpen").parent()->text(0), "Jaw");
    const QRect slider = cell("frown", ShapeTree::AmountColumn);
    const QPoint start(slider.left() + 4, slider.center().y());
    drag(*tree().viewport(), {start, start + QPoint(20, 0), start + QPoint(slider.width() / 2, 0)});
    EXPECT_NEAR(amountAt(document(), "frown", 1), 0.5, 0.02);
    EXPECT_EQ(session().history().position(), 1U);

    click(*tree().viewport(), slider.center());
    type("1.5");
    keys("Return");
    settle();
    EXPECT_EQ(amountAt(document(), "frown", 1), 1.5);
    click(*tree().viewport(), cell("frown", ShapeTree::KeyColumn).center());
    EXPECT_EQ(amountAt(document(), "frown", 1), 0);

    click(*tree().viewport(), cell("frown", ShapeTree::NameColumn).center());
    keys("F2");
    type("pout");
    keys("Return");
    runAction("Duplicate Shape");
    EXPECT_EQ(shapeNames(document(), firstCharacter).size(), 3U);
    fill(widget<QLineEdit>("shapeSearch"), "jaw");
    EXPECT_TRUE(item("pout").isHidden());
    EXPECT_FALSE(item("jawOpen").isHidden());
}

TEST_F(Shaping, AStrokeOnABentArmMakesCorrectivesInOneStepThatReplays) {
    const Document bent = after(twoArms(), {keyedTurn("elbow_L", 1, {0, 0, 70})});
    open(bent, 1);
    runAction("Sculpt Corrective");
    const QPoint elbow = at("elbow_L");
    drag(viewport(), {elbow, elbow + QPoint(3, 4), elbow + QPoint(6, 12)});
    EXPECT_EQ(shapeNames(document(), firstCharacter), (std::vector<std::string>{"elbow_L_70deg", "elbow_R_70deg"}));
    EXPECT_GT(largestGap(skinAt(document(), 1), skinAt(bent, 1)), 0.02);
    EXPECT_TRUE(item("elbow_L_70deg").isSelected());
    EXPECT_EQ(after(bent, {*session().lastOperation()}), document());

    press(viewport(), elbow);
    hover(viewport(), elbow + QPoint(20, 0));
    keys("Escape");
    release(viewport(), elbow + QPoint(20, 0));
    keys("Ctrl+Z");
    EXPECT_EQ(document(), bent);
}

TEST_F(Shaping, TheFaceBoardKeysBothSidesWithShift) {
    open(withShape(withShape(withShape(twoArms(), "mouthSmile_L", {1}), "mouthSmile_R", {2}), "mouthFrown_L", {3}), 1,
         1);
    auto& board = static_cast<FaceBoard&>(widget<QWidget>("faceBoard"));
    EXPECT_FALSE(board.trackOf("jawOpen"));
    const QLineF track = board.trackOf("mouthSmileLeft").value_or(QLineF());
    drag(board, {track.p1().toPoint(), track.p2().toPoint(), track.pointAt(2).toPoint()}, Qt::LeftButton,
         Qt::ShiftModifier);
    EXPECT_EQ(amountAt(document(), "mouthSmile_L", 1), 1);
    EXPECT_EQ(amountAt(document(), "mouthSmile_R", 1), 1);
    EXPECT_EQ(amountAt(document(), "mouthFrown_L", 1), 0);
    keys("Down");
    EXPECT_NEAR(amountAt(document(), "mouthSmile_L", 1), 0.9, 1e-9);
}

TEST_F(Shaping, ADriverIsAddedFromThePoseAndItsCurveDragged) {
    open(after(withShape(twoArms(), "bulge", {1}), {keyedTurn("elbow_L", 1, {0, 0, 70})}), 1, 2);
    session().select({node("elbow_L")});
    runAction("Add Driver");
    keys("Return");
    EXPECT_NEAR(amountAt(document(), "bulge", 1), 1, 1e-9);

    auto& plot = static_cast<DriverPlot&>(widget<QWidget>("driverPlot"));
    const double whole = 70 * radiansPerDegree;
    drag(plot,
         {plot.toWidget(whole, 1).toPoint(), plot.toWidget(whole, 0.8).toPoint(), plot.toWidget(whole, 0.5).toPoint()});
    EXPECT_NEAR(amountAt(document(), "bulge", 1), 0.5, 0.02);
    fill(widget<NumberField>("driverInput"), "140");
    EXPECT_NEAR(amountAt(document(), "bulge", 1), 0.25, 0.02);
    doubleClick(plot, plot.toWidget(whole, 0).toPoint());
    EXPECT_EQ(document().controlRig->drivers.at(0).curve.keys().size(), 3U);
}

} // namespace
} // namespace sinew::test
