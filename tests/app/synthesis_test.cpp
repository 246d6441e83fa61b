#include "tests/app/editor_test.h"

#include "app/features/synthesis/drive_tool.h"
#include "app/features/synthesis/graph_view.h"
#include "app/features/synthesis/library_window.h"
#include "app/widgets/number_field.h"
#include "core/document/motion_library.h"
#include "core/ops/synthesis/library.h"
#include "tests/support/turning_takes.h"

#include <QListWidget>
#include <QSlider>

namespace sinew::test {
namespace {

using synthesis::Transition;

class Generating : public EditorTest {
protected:
    Generating() {
        load(withTurningTakes());
        keys("Ctrl+4");
        auto& pages = widget<QTabWidget>("motionPages");
        click(*pages.tabBar(), pages.tabBar()->tabRect(1).center());
    }

    const MotionLibrary& library() { return *document().motionLibrary; }
    void push(const QString& action) { click(widget<QPushButton>(action + ".button")); }
    Vec3 shownHips() { return session().scene().frame().world(node("Hips")).translation(); }
    static bool eventually(const std::function<bool()>& condition) { return QTest::qWaitFor(condition, 60'000); }

    DriveTool& takeTheControls() {
        push("tool.drive");
        keys("Ctrl+4"); // gives the window the keyboard
        return static_cast<DriveTool&>(*viewport().tool());
    }
};

TEST_F(Generating, APathIsDrawnReshapedAndFollowed) {
    EXPECT_FALSE(widget<QPushButton>("synthesis.make.generate.button").isEnabled());
    push("tool.path");
    for (const Vec3& point : {Vec3(0, 0, -2), Vec3(0, 0, 0), Vec3(1, 0, 2)})
        click(viewport(), at(point));
    ASSERT_EQ(library().path.points.size(), 3U);
    drag(viewport(), {at(library().path.points[2]), at(Vec3(0, 0, 1.5)), at(Vec3(0, 0, 2))});
    EXPECT_TRUE(near(library().path.points[2], Vec3(0, 0, 2), 0.1));
    click(viewport(), at(Vec3(0, 0, 1)));
    ASSERT_EQ(library().path.points.size(), 4U);
    EXPECT_TRUE(near(library().path.points[2], Vec3(0, 0, 1), 0.1));
    click(viewport(), at(library().path.points[1]), Qt::RightButton);
    EXPECT_EQ(library().path.points.size(), 3U);

    fill(widget<NumberField>("walkSpeed"), "0.9");
    push("synthesis.make.generate");
    ASSERT_EQ(document().clips.size(), 4U);
    session().setTime(session().clip()->end);
    EXPECT_TRUE(near(shownHips(), Vec3(0, 0.9, 2), 0.2));
    keys("Ctrl+Z");
    EXPECT_EQ(document().clips.size(), 3U);
}

TEST_F(Generating, KeysDriveTheCharacterAndTheDriveIsRecorded) {
    DriveTool& tool = takeTheControls();
    // Seen from the front, right on the screen is +X.
    QTest::keyPress(window.windowHandle(), Qt::Key_Right);
    ASSERT_TRUE(eventually([&] { return tool.driver() != nullptr; }));
    keys("R");
    ASSERT_TRUE(eventually([&] { return shownHips().x() > 1; }));
    EXPECT_NEAR(tool.driver()->placedFrame().place.heading, pi / 2, 0.5);
    EXPECT_NEAR(viewport().camera().target().x(), shownHips().x(), 0.1);
    EXPECT_TRUE(document() == withTurningTakes());

    QTest::keyRelease(window.windowHandle(), Qt::Key_Right);
    const Vec3 reached = tool.driver()->placedFrame().place.position;
    keys("R");
    ASSERT_EQ(document().clips.size(), 4U);
    EXPECT_EQ(tool.driver(), nullptr);
    session().setTime(session().clip()->end);
    EXPECT_TRUE(near(shownHips(), Vec3(reached + Vec3(0, 0.9, 0)), 0.25));
}

TEST_F(Generating, TheMouseLeadsTheCharacterAndEscapeLeavesNothing) {
    DriveTool& tool = takeTheControls();
    press(viewport(), {20, viewport().height() * 2 / 3});
    ASSERT_TRUE(
        eventually([&] { return tool.driver() != nullptr && tool.driver()->placedFrame().place.heading < -0.5; }));
    release(viewport(), {20, viewport().height() * 2 / 3});
    keys("R Escape");
    EXPECT_EQ(tool.driver(), nullptr);
    EXPECT_TRUE(session().document() == withTurningTakes());
}

TEST_F(Generating, TheLibraryWindowChoosesClipsAndPreviewsAndForbidsTransitions) {
    push("synthesis.library.show");
    const ShownGraph& shown = widget<LibraryWindow>().shown();
    auto& clips = widget<QListWidget>("libraryClips");
    click(*clips.viewport(), clips.visualItemRect(clips.item(2)).topLeft() + QPoint(12, 11));
    ASSERT_EQ(library().clips.size(), 2U);
    ASSERT_TRUE(eventually([&] { return shown.library && shown.poses().takes.size() == 2; }));

    chooseTab("libraryViews", 1);
    auto& graph = widget<GraphView>();
    click(graph, graph.curveOf(graph.pickable().at(0))[8].toPoint());
    EXPECT_TRUE(shown.chosen.has_value());
    EXPECT_TRUE(eventually([&] { return !(session().document() == document()); }));

    chooseTab("libraryViews", 2);
    auto& map = widget<SimilarityMap>();
    click(map, map.positionOf(map.pickable().at(0)).toPoint());
    const Transition chosen = shown.chosen.value_or(Transition());
    click(widget<QPushButton>("forbidTransition"));
    EXPECT_EQ(library().forbidden.size(), 1U);
    EXPECT_TRUE(shown.isForbidden(chosen) && !shown.isInGraph(chosen));
    EXPECT_TRUE(session().document() == document());

    const std::size_t before = shown.graph.transitions.size();
    auto& slider = widget<QSlider>("threshold");
    const int handle = static_cast<int>(slider.width() * library().threshold / synthesis::loosestThreshold);
    drag(slider, {{handle, slider.height() / 2}, {handle / 2, slider.height() / 2}, {0, slider.height() / 2}});
    EXPECT_LT(library().threshold, 0.02);
    EXPECT_LT(shown.graph.transitions.size(), before);
}

TEST_F(Generating, PosesAreCollectedAndReachedOnTime) {
    choose("walkGoal", "Reach poses on time");
    for (const double time : {0.3, 0.8}) {
        session().setTime(time);
        push("synthesis.goal.addPose");
    }
    fill(widget<NumberField>("poseArrival"), "3.5");
    push("synthesis.make.generate");
    ASSERT_EQ(document().clips.size(), 4U);
    EXPECT_NEAR(session().clip()->end, 3.5, 1e-9);
    click(widget<QPushButton>("removeWantedPose"));
    EXPECT_EQ(library().poses.size(), 1U);
}

TEST_F(Generating, TheDatabaseIsExported) {
    runAction("export motion database");
    answerFileDialog(folder / "walks.smdb");
    settle();
    EXPECT_THAT(contentOf(folder / "walks.smdb"), testing::StartsWith("SINEWMDB"));
}

} // namespace
} // namespace sinew::test
