#include "tests/app/editor_test.h"

#include "app/features/skin/brush_tool.h"
#include "app/features/skin/influence_list.h"
#include "app/features/skin/radius_tool.h"
#include "app/widgets/number_field.h"

#include "core/ops/skin/bind.h"
#include "core/ops/skin/weights.h"

#include <QListWidget>
#include <QPointingDevice>
#include <QSlider>
#include <QTableView>
#include <QTreeWidget>

namespace sinew::test {
namespace {

/// The vertex of each ring of the arm's tube that faces the viewer.
constexpr std::size_t facing(std::size_t ring) {
    return 13 * ring + 9;
}

class Skinning : public EditorTest {
protected:
    Skinning() { show(arm.document); }

    void show(const Document& shown) {
        load(shown);
        keys("Ctrl+2");
        click(viewport(), at("wrist"), Qt::RightButton);
    }
    float weight(std::size_t vertex, NodeId joint) {
        const Skin& skin = session().document().meshes->at(arm.mesh).skin.value();
        return skin.weights->weight(vertex, skin.slotOf(joint).value());
    }
    std::size_t selectedCount() { return document().meshes->at(arm.mesh).selectedVertices->size(); }
    void pen(QEvent::Type type, QPointF position, double pressure) {
        static const QPointingDevice stylus("pen", 1, QInputDevice::DeviceType::Stylus,
                                            QPointingDevice::PointerType::Pen, QInputDevice::Capability::Pressure, 1,
                                            1);
        QTabletEvent event(type, &stylus, position, viewport().mapToGlobal(position), pressure, 0, 0, 0, 0, 0, {},
                           type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                           type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
        QCoreApplication::sendEvent(&viewport(), &event);
    }

    Arm arm = skinnedArm();
};

TEST_F(Skinning, PenPressureScalesTheStroke) {
    pen(QEvent::TabletPress, at(Vec3(0, 0.1, 0)), 0.2);
    pen(QEvent::TabletMove, at(Vec3(0, 0.7, 0)), 0.8);
    pen(QEvent::TabletRelease, at(Vec3(0, 0.7, 0)), 0);
    EXPECT_NEAR(weight(facing(2), arm.wrist), 0.5 * 0.3, 0.02);
    EXPECT_NEAR(weight(facing(6), arm.wrist), 0.5 * 0.7, 0.02);
    EXPECT_EQ(session().history().position(), 1U);
}

TEST_F(Skinning, TheCursorReadsWeightsAndKeysChangeTheBrush) {
    hover(viewport(), at(Vec3(0.01, 1.1, 0)));
    const QStringList lines = dynamic_cast<const BrushTool&>(*viewport().tool()).weightsUnderCursor();
    ASSERT_EQ(lines.size(), 2);
    EXPECT_THAT(lines[0].toStdString(), testing::MatchesRegex("0.7[456]  elbow"));
    keys("} } ] \\ \\");
    click(viewport(), at(Vec3(0, 0.47, 0)));
    EXPECT_NEAR(weight(facing(4), arm.wrist), 0.7, 1e-6);
}

TEST_F(Skinning, ASmallBrushReachesTheTipOfALongThinTriangle) {
    Document spiked = bareArm().document;
    spiked.meshes.edit().at(arm.mesh).mesh = meshFromTriangles({{0.5, 0, 0}, {0.56, 0, 0}, {0.53, 2, 0}}, {{0, 1, 2}});
    show(after(spiked, {ops::Bind{.method = ops::BindMethod::Nearest}}));
    click(viewport(), at("shoulder"), Qt::RightButton);
    keys("[ [ [ [");
    click(viewport(), at(Vec3(0.53, 2, 0)) + QPoint(1, -1));
    EXPECT_GT(weight(2, arm.shoulder), 0.2);
}

TEST_F(Skinning, ALassoMasksPaintingAndTheTableTakesNumbers) {
    keys("V");
    choose("gesture", "Lasso");
    drag(viewport(),
         {at(Vec3(-0.4, 0.35, 0)), at(Vec3(0.4, 0.35, 0)), at(Vec3(0.4, 0.45, 0)), at(Vec3(-0.4, 0.45, 0))});
    EXPECT_EQ(selectedCount(), 13U);
    keys("+ B");
    EXPECT_EQ(selectedCount(), 39U);
    drag(viewport(), {at(Vec3(0, 0.1, 0)), at(Vec3(0, 0.7, 0))});
    EXPECT_GT(weight(facing(5), arm.wrist), 0.4);
    EXPECT_EQ(weight(facing(6), arm.wrist), 0);

    chooseTab("skinTabs", 1);
    auto& table = widget<QTableView>();
    click(*table.viewport(), table.visualRect(table.model()->index(1, 1)).center());
    type("0,25");
    keys("Return");
    EXPECT_EQ(weight(40, arm.wrist), 0.25f);
    EXPECT_EQ(weight(40, arm.shoulder), 0.75f);
}

TEST_F(Skinning, TheListFindsAndLocksJoints) {
    fill(widget<QLineEdit>("jointSearch"), "shou");
    auto& list = widget<InfluenceList>();
    EXPECT_TRUE(list.topLevelItem(1)->isHidden());
    click(*list.viewport(), {list.columnViewportPosition(InfluenceList::LockColumn) + 8,
                             list.visualItemRect(list.topLevelItem(0)).center().y()});
    EXPECT_TRUE(document().node(arm.shoulder).weightsLocked);
    drag(viewport(), {at(Vec3(0, 0.3, 0)), at(Vec3(0, 1.6, 0))});
    EXPECT_EQ(weight(facing(5), arm.wrist), 0);
    EXPECT_GT(weight(facing(15), arm.wrist), 0.4);
    runAction("unlock weights");
    EXPECT_TRUE(document().node(arm.wrist).weightsLocked);
}

TEST_F(Skinning, InverseDistancePreviewsItsNumbersAndEachBonesRadius) {
    choose("method", "Inverse distance");
    auto& power = widget<NumberField>("power");
    press(power, {150, 8});
    hover(power, {10, 8});
    const float previewed = weight(facing(5), arm.elbow);
    EXPECT_GT(previewed, 0.01);
    EXPECT_EQ(session().history().position(), 0U);
    release(power, {10, 8});
    EXPECT_EQ(weight(facing(5), arm.elbow), previewed);

    viewport().setFocus();
    keys("D");
    click(viewport(), at("elbow"));
    const QPoint handle = dynamic_cast<const RadiusTool&>(*viewport().tool()).handle().value().toPoint();
    drag(viewport(), {handle, at(Vec3(0.4, 1, 0))});
    EXPECT_NEAR(document().node(arm.elbow).bindRadius.value(), 0.4, 0.01);
    EXPECT_EQ(weight(facing(5), arm.elbow), 0);
    EXPECT_EQ(session().history().position(), 2U);
}

TEST_F(Skinning, DeselectingEndsTheDragOfARadius) {
    viewport().setFocus();
    keys("D");
    click(viewport(), at("elbow"));
    const QPoint handle = dynamic_cast<const RadiusTool&>(*viewport().tool()).handle().value().toPoint();
    press(viewport(), handle);
    hover(viewport(), handle + QPoint(20, 0));
    EXPECT_TRUE(session().document().node(arm.elbow).bindRadius);
    keys("Ctrl+Shift+A");
    hover(viewport(), handle + QPoint(40, 0));
    release(viewport(), handle + QPoint(40, 0));
    EXPECT_FALSE(session().document().node(arm.elbow).bindRadius);
    EXPECT_EQ(session().history().position(), 0U);
}

TEST_F(Skinning, AllBonesShowInTheirOwnColours) {
    keys("C");
    const QImage picture = viewport().grab().toImage();
    const int apart =
        std::abs(picture.pixelColor(at(Vec3(0.08, 0.4, 0))).hue() - picture.pixelColor(at(Vec3(0.08, 1.6, 0))).hue());
    EXPECT_GT(std::min(apart, 360 - apart), 60);
}

TEST_F(Skinning, TheCheckShowsAFlawInItsPoseAndMendsIt) {
    show(after(arm.document,
               {ops::SmoothWeights{20}, ops::SetWeight{"tube", static_cast<int>(facing(2)), "wrist", 0.4}}));
    chooseTab("skinTabs", 2);
    click(widget<QPushButton>("check"));
    auto& list = widget<QTreeWidget>("findings");
    ASSERT_GT(list.topLevelItemCount(), 0);
    const QTreeWidgetItem* group = list.topLevelItem(0);
    EXPECT_THAT(group->text(0).toStdString(), testing::EndsWith("stray weights (1)"));
    EXPECT_EQ(group->child(0)->text(0), "wrist");
    EXPECT_THAT(group->toolTip(0).toStdString(), testing::HasSubstr("Severe"));
    click(*list.viewport(), list.visualItemRect(group).center());
    const Vec3 flaw = verticesAt(document(), arm.mesh, session().moment())[facing(2)].cast<double>();
    for (const Vec3& place : {flaw, Vec3(0, 1, 0), Vec3(0, 2, 0)})
        EXPECT_TRUE(viewport().rect().contains(at(place)));
    const QColor mark = viewport().grab().toImage().pixelColor(at(flaw));
    EXPECT_GT(mark.red(), mark.green() + 50);
    click(widget<QPushButton>("fix"));
    EXPECT_EQ(weight(facing(2), arm.wrist), 0);
    EXPECT_EQ(list.topLevelItemCount(), 0);
}

TEST_F(Skinning, ASnapshotIsComparedBlendedAndBrushedBackIn) {
    chooseTab("skinTabs", 3);
    runAction("take snapshot");
    EXPECT_EQ(widget<QListWidget>("snapshots").item(0)->text(), "Snapshot");
    session().perform(ops::Flood{arm.wrist});

    auto& compare = widget<QPushButton>("compareSnapshot");
    press(compare, compare.rect().center());
    EXPECT_EQ(weight(facing(2), arm.wrist), 0);
    release(compare, compare.rect().center());
    EXPECT_EQ(weight(facing(2), arm.wrist), 1);

    choose("brushMode", "Snapshot");
    click(viewport(), at(Vec3(0, 0.2, 0)));
    EXPECT_NEAR(weight(facing(2), arm.shoulder), 0.5, 1e-6);
    EXPECT_EQ(weight(facing(15), arm.wrist), 1);

    auto& blend = widget<QSlider>("snapshotBlend");
    drag(blend, {QPoint(6, 8), blend.rect().center()});
    EXPECT_NEAR(weight(facing(15), arm.elbow), 0.5, 0.06);
    click(widget<QPushButton>("restoreSnapshot"));
    EXPECT_EQ(weight(facing(15), arm.elbow), 1);
    keys("Ctrl+Z");
    click(widget<QPushButton>("selectDifferences"));
    EXPECT_EQ(selectedCount(), 21U * 13);
}

} // namespace
} // namespace sinew::test
