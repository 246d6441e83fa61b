#include "tests/app/editor_test.h"

#include "app/features/animate/clip_list.h"
#include "app/features/animate/keys/curve_legend.h"
#include "app/features/animate/keys/curve_view.h"
#include "app/features/animate/keys/dope_sheet.h"
#include "app/features/animate/keys/event_row.h"
#include "app/features/animate/keys/key_table.h"
#include "app/widgets/number_field.h"
#include "app/widgets/theme.h"
#include "core/math/quaternion.h"
#include "core/ops/scene/transform.h"
#include "tests/core/ops/keyed_figure.h"

#include <QClipboard>
#include <QElapsedTimer>
#include <QScreen>

namespace sinew::test {
namespace {

class KeyEditors : public EditorTest {
protected:
    KeyEditors() { load(keyedFigure()); }

    DopeSheet& sheet() { return widget<DopeSheet>(); }
    /// In the dope sheet; with no name, in its summary.
    QPoint spot(const char* name, double frame, std::optional<TrackChannel> channel = {}) {
        return QPointF(sheet().xOf(frame / 24), sheet().yOf(name ? node(name) : NodeId(), channel).value_or(-1))
            .toPoint();
    }
    QPoint label(const char* name) { return {60, spot(name, 0).y()}; }
    CurveView& curvesOf(const char* name) {
        click(sheet(), label(name));
        chooseTab("editors", 1);
        return widget<CurveView>();
    }
    const Curve& leftSwing() { return *curveOf(trackIn(document(), "leg_L"), swing); }
    double value(const char* name, TrackChannel channel, double frame) {
        return valueIn(document(), name, channel, frame / 24);
    }
    std::string frames(const char* name) {
        QStringList all;
        for (const double time : trackIn(document(), name).keyTimes())
            all << QString::number(time * 24);
        return all.join(' ').toStdString();
    }
    void goTo(int frame) { click(sheet(), {spot(nullptr, frame).x(), 10}); }
    void clickCell(int row, int column) {
        auto& table = widget<KeyTable>();
        click(*table.viewport(), table.visualRect(table.model()->index(row, column)).center());
    }
    void giveRightLegQuaternions() {
        Document imported = keyedFigure();
        imported.clips[0].edit().tracks[node("leg_R")].edit().turn = QuaternionTrack{
            Interpolation::Linear, {{0}, {0.5, fromAxisAngle(Vec3::UnitX(), 2)}, {1, fromAxisAngle(Vec3::UnitX(), 4)}}};
        load(imported);
    }
};

TEST_F(KeyEditors, AMovingPlayheadLeavesNoTrace) {
    const auto onScreen = [&] {
        QCoreApplication::processEvents();
        const QPoint corner = sheet().mapToGlobal(QPoint());
        return sheet().screen()->grabWindow(0, corner.x(), corner.y(), sheet().width(), sheet().height()).toImage();
    };
    const QImage first = onScreen();
    for (const double time : {0.1, 0.13, 0.5}) {
        session().setTime(time);
        QCoreApplication::processEvents();
    }
    const QImage moved = onScreen();
    sheet().repaint();
    EXPECT_NE(moved, first);
    EXPECT_EQ(moved, onScreen());
}

TEST_F(KeyEditors, TheDopeSheetMovesBoxesAndDeletesKeys) {
    drag(sheet(), {spot("leg_L", 12), spot("leg_L", 15.2)});
    EXPECT_EQ(frames("leg_L"), "0 15 24");
    press(sheet(), spot("leg_L", 15));
    hover(sheet(), spot("leg_L", 20));
    keys("Esc");
    release(sheet(), spot("leg_L", 20));
    EXPECT_EQ(session().history().position(), 1U);
    drag(sheet(), {spot(nullptr, 10), spot(nullptr, 24.5) + QPoint(0, 3)});
    EXPECT_EQ(sheet().selectedKeys().count(), 3U);
    click(sheet(), spot("hips", 24), Qt::LeftButton, Qt::ShiftModifier);
    keys("Del");
    EXPECT_EQ(frames("leg_L"), "0");
    EXPECT_EQ(frames("hips"), "0 24");
}

TEST_F(KeyEditors, AJointOpensIntoChannelsAndTheFilterListsTheSelection) {
    session().perform(ops::SetKey{"Walk", "leg_L", spread, 0.5, 5});
    click(sheet(), {10, label("leg_L").y()});
    drag(sheet(), {spot("leg_L", 12, spread), spot("leg_L", 6, spread)});
    EXPECT_EQ(frames("leg_L"), "0 6 12 24");
    click(sheet(), label("hips"));
    runAction("list only");
    EXPECT_FALSE(sheet().yOf(node("leg_L")));
    EXPECT_TRUE(sheet().selectedKeys().empty()) << "keys that are out of sight must not be edited";
    doubleClick(sheet(), spot(nullptr, 8));
    EXPECT_EQ(frames("hips"), "0 8 24");
}

TEST_F(KeyEditors, KeysAreScaledByTheBarAndGrabbedByKeys) {
    click(sheet(), spot("leg_L", 0));
    keys("Ctrl+A");
    const QRect bar = sheet().rangeBar().value_or(QRectF()).toRect();
    const QPoint grip(bar.right() - 3, bar.center().y());
    drag(sheet(), {grip, grip + spot(nullptr, 16) - spot(nullptr, 24)});
    EXPECT_EQ(frames("leg_L"), "0 8 16");
    keys("G 2 Return");
    EXPECT_EQ(frames("leg_L"), "2 10 18");
    keys("S . 5 Return");
    EXPECT_EQ(frames("leg_L"), "1 5 9");
    hover(sheet(), spot("leg_L", 3));
    keys("Shift+D");
    click(sheet(), spot("leg_L", 15));
    EXPECT_EQ(frames("leg_L"), "1 5 9 13 17 21");
    EXPECT_THAT(KeyTimes(sheet().selectedKeys().times()).within({0, 1}), timesAre({13.0 / 24, 17.0 / 24, 21.0 / 24}));
}

TEST_F(KeyEditors, OneLegOfALoopIsPastedMirroredOntoTheOther) {
    runAction("loop");
    doubleClick(sheet(), label("leg_L"));
    keys("Ctrl+C");
    goTo(12);
    keys("Ctrl+Shift+V");
    EXPECT_NEAR(value("leg_R", swing, 0), -30, 1e-9);
    EXPECT_NEAR(value("leg_R", swing, 12), 30, 1e-9);
    EXPECT_EQ(frames("leg_R"), "0 12 24");
}

TEST_F(KeyEditors, EventsAreAddedDraggedAndRenamed) {
    goTo(6);
    runAction("add event");
    keys("Return");
    auto& row = widget<EventRow>();
    drag(row, {{spot(nullptr, 6).x() + 4, 8}, {spot(nullptr, 9).x() + 4, 8}});
    doubleClick(row, {spot(nullptr, 9).x() + 4, 8});
    type("step");
    keys("Return");
    EXPECT_THAT(document().clips[0]->events, testing::ElementsAre(ClipEvent{9.0 / 24, "step"}));
    session().perform(ops::SetEvent{.clip = document().clips[0]->id, .length = 6.0 / 24});
    drag(row, {{spot(nullptr, 15).x(), 8}, {spot(nullptr, 18).x(), 8}});
    EXPECT_NEAR(document().clips[0]->events.at(0).length, 9.0 / 24, 1e-9);
}

TEST_F(KeyEditors, TheCurveViewDragsInsertsAndShapesKeys) {
    CurveView& view = curvesOf("leg_L");
    const QPoint low = view.positionOf(swing, leftSwing().keys()[1]).toPoint();
    drag(view, {low, low - QPoint(0, 20)});
    EXPECT_GT(value("leg_L", swing, 12), -28);
    EXPECT_EQ(frames("leg_L"), "0 12 24");

    const QPoint handle = view.handleOf(swing, 1, HandleSide::Out).value_or(QPointF()).toPoint();
    drag(view, {handle, handle - QPoint(0, 15)}, Qt::LeftButton, Qt::ControlModifier);
    EXPECT_GT(leftSwing().keys()[1].outSlope, 0);
    EXPECT_EQ(leftSwing().keys()[1].inSlope, 0);
    fill(widget<NumberField>("slopeIn"), "-90");
    EXPECT_NEAR(leftSwing().keys()[1].inSlope, -pi / 2, 1e-9);

    const double before = value("leg_L", swing, 9);
    doubleClick(view, view.positionOf(swing, {0.25, leftSwing().value(0.25)}).toPoint());
    EXPECT_EQ(frames("leg_L"), "0 6 12 24");
    EXPECT_NEAR(value("leg_L", swing, 9), before, 1e-9);
    fill(widget<NumberField>("value"), "-45");
    fill(widget<NumberField>("keyFrame"), "4");
    choose("shape", "Stepped");
    EXPECT_NEAR(value("leg_L", swing, 11), -45, 1e-9);
    choose("ease", "Slow start");
    EXPECT_NEAR(value("leg_L", swing, 8), std::lerp(-45, value("leg_L", swing, 12), 0.25), 1e-9);
    choose("after", "Cycle");
    EXPECT_NEAR(value("leg_L", swing, 28), -45, 1e-6);
}

TEST_F(KeyEditors, CurvesOfSeveralNodesAndUnitsMoveTogetherWhenNormalised) {
    click(sheet(), label("hips"));
    click(sheet(), label("leg_L"), Qt::LeftButton, Qt::ShiftModifier);
    chooseTab("editors", 1);
    auto& view = widget<CurveView>();
    auto& legend = widget<CurveLegend>();
    EXPECT_EQ(view.curves().size(), 1U);
    click(legend, legend.placeOf({forward}).value_or(QPoint()), Qt::LeftButton, Qt::ShiftModifier);
    ASSERT_EQ(view.curves().size(), 2U);
    runAction("normalise");
    const QImage plain = view.grab().toImage();
    runAction("show velocity");
    EXPECT_NE(view.grab().toImage(), plain);
    const QPoint top = view.positionOf(swing, leftSwing().keys()[2]).toPoint();
    EXPECT_EQ(view.positionOf(forward, {1, 1}).toPoint(), top);
    drag(view, {top, top + QPoint(0, 30)});
    EXPECT_LT(value("hips", forward, 24), 0.9);
    EXPECT_NEAR((30 - value("leg_L", swing, 24)) / 60, 1 - value("hips", forward, 24), 1e-9);
}

TEST_F(KeyEditors, QuaternionKeysShowInDegreesAndStayExactUntilACurveIsEdited) {
    giveRightLegQuaternions();
    click(sheet(), {10, label("leg_R").y()});
    drag(sheet(), {spot("leg_R", 12, swing), spot("leg_R", 10, swing)});
    CurveView& view = curvesOf("leg_R");
    click(view, view.positionOf(swing, {1, 4}).toPoint());
    EXPECT_NEAR(widget<NumberField>("value").value().value_or(0), 4 / radiansPerDegree, 1e-6);
    EXPECT_NE(quaternionsOf(trackIn(document(), "leg_R")), nullptr);
    fill(widget<NumberField>("value"), "200");
    EXPECT_NEAR(value("leg_R", swing, 17), (200 + 2 / radiansPerDegree) / 2, 0.02);
    choose("form", "Slerp");
    EXPECT_NE(quaternionsOf(trackIn(document(), "leg_R")), nullptr);
}

TEST_F(KeyEditors, TheyEditTheChosenLayer) {
    Document layered = keyedFigure();
    const auto layer = layered.newId<ClipId>();
    layered.clips[0].edit().layers.push_back({Clip{layer, "Fix", 24, 0, 1}});
    load(after(layered, {ops::SetKey{layer, "leg_L", TrackChannel::of(Setting::AimWeight), 0.5, 1}}));
    session().setLayer(layer);
    drag(sheet(), {spot("leg_L", 12), spot("leg_L", 18)});
    EXPECT_THAT(document().clip(layer).track(node("leg_L"))->keyTimes(), timesAre({0.75}));
    EXPECT_EQ(frames("leg_L"), "0 12 24");
    keys("Ctrl+Right");
    EXPECT_EQ(session().time(), 0.75);
}

TEST_F(KeyEditors, TheTableIsTypedInAndGoesThroughASpreadsheet) {
    chooseTab("editors", 2);
    const QAbstractItemModel& cells = *widget<KeyTable>().model();
    EXPECT_EQ(cells.index(1, 1).data().toString(), "-30°");
    EXPECT_EQ(cells.index(0, 1).data().toString(), "");
    clickCell(0, 1);
    keys("3 Return");
    EXPECT_EQ(value("hips", forward, 12), 3);
    keys("Ctrl+C Left Ctrl+V Down Del");
    EXPECT_EQ(value("hips", forward, 0), 3);
    EXPECT_EQ(frames("leg_L"), "12 24");

    keys("Ctrl+A Ctrl+C");
    QString text = QGuiApplication::clipboard()->text();
    EXPECT_EQ(text.toStdString(), "Node\tChannel\t0\t12\t24\nhips\toffset.z\t3\t3\t1\nleg_L\tturn.x\t\t-30\t30\n");
    QGuiApplication::clipboard()->setText(text.replace("-30", "-12,5"));
    keys("Ctrl+V");
    EXPECT_NEAR(value("leg_L", swing, 12), -12.5, 1e-9);
    QGuiApplication::clipboard()->setText("1\t2\t3\t4");
    keys("Ctrl+V");
    EXPECT_THAT(lastMessage().toStdString(), testing::HasSubstr("do not fit"));
}

TEST_F(KeyEditors, EditingGoesOnWhileItPlays) {
    const auto playsOn = [this] {
        const double time = session().time();
        return QTest::qWaitFor([&] { return session().time() != time; }, 30'000);
    };
    keys("Space");
    drag(sheet(), {spot("leg_L", 12), spot("leg_L", 6)});
    EXPECT_EQ(frames("leg_L"), "0 6 24");
    EXPECT_TRUE(playsOn());

    session().prepareToPose();
    const ops::TransformNodes turn{.nodes = {"leg_R"}, .angle = 20, .destination = session().destination()};
    session().preview(turn);
    QTest::qWait(60);
    EXPECT_EQ(session().time(), session().snapped(turn.destination.time));
    session().perform(turn);
    EXPECT_TRUE(playsOn());
}

TEST_F(KeyEditors, PlaybackFollowsTheClockAtItsSpeed) {
    fill(widget<NumberField>("end"), "24000");
    fill(widget<NumberField>("speed"), "-4");
    keys("Shift+Right");
    QElapsedTimer outer;
    outer.start();
    keys("Space");
    QElapsedTimer inner;
    inner.start();
    QTest::qSleep(200); // as a slow frame would
    const double least = 4e-9 * inner.nsecsElapsed();
    const double stalled = session().time();
    EXPECT_TRUE(QTest::qWaitFor([&] { return session().time() != stalled; }, 30'000));
    EXPECT_GE(1000 - session().time(), least);
    EXPECT_LE(1000 - session().time(), 4e-9 * outer.nsecsElapsed());
}

TEST_F(KeyEditors, AutoKeyFramesTheViewportInRed) {
    const auto edge = [this] { return viewport().grab().toImage().pixelColor(2, 100); };
    EXPECT_GT(edge().red(), 2 * edge().green());
    keys("Shift+K");
    EXPECT_LE(edge().red(), edge().blue());
}

TEST_F(KeyEditors, WholeClipsAreChangedFromTheMenus) {
    runAction("duplicate clip");
    runAction("mirror clip");
    goTo(18);
    runAction("end on this");
    runAction("trim clip");
    runAction("reverse clip");
    EXPECT_EQ(frames("leg_R"), "0 6 18");
    EXPECT_EQ(widget<ClipList>().count(), 3);
}

} // namespace
} // namespace sinew::test
