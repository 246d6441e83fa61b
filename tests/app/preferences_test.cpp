#include "app/actions/action_ids.h"
#include "app/shell/action_ids.h"
#include "tests/app/editor_test.h"

#include "app/session/preferences.h"
#include "tests/support/models.h"

#include <QCheckBox>

#include <QLineEdit>
#include <QSettings>
#include <QSplitter>

namespace sinew::test {
namespace {

using Preferences = EditorTest;

QList<int> sidesOf(MainWindow& window) {
    window.show();
    EXPECT_TRUE(QTest::qWaitForWindowExposed(&window));
    return window.findChild<QSplitter*>("sides")->sizes();
}

TEST_F(Preferences, AReboundKeyLeavesItsOldActionAndLasts) {
    keys("F1");
    type("wireframe");
    click(widget<QLineEdit>("newShortcut"));
    keys("N Esc");
    keys("Z");
    EXPECT_FALSE(viewport().display().wireframe);
    keys("N");
    EXPECT_TRUE(viewport().display().wireframe);
    EXPECT_FALSE(viewport().display().names);
    EXPECT_TRUE(window.registry()[ids::viewWireframe]->toolTip().contains("(N)"));
    {
        const MainWindow next;
        EXPECT_EQ(next.registry()[ids::viewWireframe]->shortcut(), QKeySequence("N"));
        EXPECT_TRUE(next.registry()[ids::viewNames]->shortcuts().isEmpty());
    }
    keys("F1");
    click(widget<QPushButton>("resetShortcuts"));
    EXPECT_EQ(window.registry()[ids::viewNames]->shortcut(), QKeySequence("N"));
    EXPECT_TRUE(preferences::shortcuts().isEmpty());
}

TEST_F(Preferences, HintsNameTheKeysAsTheyAreBound) {
    load(skinnedArm().document);
    keys("Q");
    EXPECT_TRUE(viewport().hint().contains("G, R, S: move"));
    keys("F1");
    type("wireframe");
    click(widget<QLineEdit>("newShortcut"));
    keys("R Esc");
    EXPECT_TRUE(viewport().hint().contains("G, Rotate, S: move"));
}

TEST_F(Preferences, TheLayoutComesBackUntilItIsReset) {
    const QList<int> first = sidesOf(window);
    QSplitterHandle& handle = *widget<QSplitter>("sides").handle(1);
    press(handle, handle.rect().center());
    hover(handle, handle.rect().center() + QPoint(60, 0));
    release(handle, handle.rect().center());
    const QList<int> moved = sidesOf(window);
    ASSERT_GT(moved[0], first[0] + 50);
    keys("N");
    window.resize(1400, 800);
    settle();
    ASSERT_TRUE(window.close());

    MainWindow next;
    EXPECT_NEAR(sidesOf(next)[0], moved[0], 2);
    EXPECT_EQ(next.size(), QSize(1400, 800));
    EXPECT_TRUE(next.viewport().display().names);
    next.registry()[ids::viewResetLayout]->trigger();
    EXPECT_NEAR(sidesOf(next)[0], first[0], 2);
    EXPECT_FALSE(next.viewport().display().names);
}

TEST_F(Preferences, ChoicesAreKeptAndResetLeavesOnlyTheRecentFiles) {
    preferences::addRecentFile("arm.sinew");
    keys("Ctrl+,");
    choose("language", "Deutsch");
    click(widget<QCheckBox>("view.maya.box"), {8, 8});
    EXPECT_EQ(preferences::language(), "de");
    EXPECT_EQ(viewport().navigation(), Navigation::Maya);
    click(widget<QPushButton>("resetPreferences"));
    EXPECT_EQ(viewport().navigation(), Navigation::Blender);
    EXPECT_EQ(QSettings().allKeys(), QStringList{"recentFiles"});
}

TEST_F(Preferences, DamagedSettingsAreIgnored) {
    const QList<int> first = sidesOf(window);
    for (const char* key : {"layout/sides", "layout/window", "layout/timeline", "scale", "shortcuts/view.frame"})
        QSettings().setValue(key, "gibberish");
    MainWindow next;
    EXPECT_EQ(sidesOf(next), first);
    EXPECT_EQ(preferences::scale(), 100);
    EXPECT_TRUE(next.registry()[ids::viewFrame]->shortcuts().isEmpty());
}

} // namespace
} // namespace sinew::test
