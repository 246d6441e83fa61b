#include "tests/app/editor_test.h"

#include "app/actions/action_ids.h"
#include "app/session/preferences.h"
#include "app/widgets/controls.h"

#include <QMenu>
#include <QMenuBar>

namespace sinew::test {
namespace {

static_assert(!std::is_convertible_v<const char*, ActionId> && !std::is_convertible_v<QString, ActionId>);

class Actions : public EditorTest {
protected:
    Session otherSession;
    QWidget otherWindow;
    ActionRegistry fresh{otherSession, otherWindow};
};

TEST_F(Actions, AControlMayBeMadeBeforeItsAction) {
    const std::unique_ptr<QPushButton> button(textButton(fresh[ids::skinBind]));
    const std::unique_ptr<QToolButton> icon(iconButton(fresh[ids::skinBind]));
    EXPECT_THROW(fresh.requireComplete(), std::logic_error);
    int runs = 0;
    fresh.add({ids::skinBind, "Bind"}, [&] { ++runs; });
    fresh.requireComplete();
    button->click();
    EXPECT_EQ(runs, 1);
    EXPECT_EQ(button->text(), "Bind");
    EXPECT_EQ(icon->accessibleName(), "Bind");
    EXPECT_THROW(fresh.add({ids::skinBind, "Again"}, [] {}), std::logic_error);
}

TEST_F(Actions, AMenuGoesByRankWhoeverAddsFirst) {
    Menus menus(fresh);
    menus.add(Menu::File, 20, {ids::fileExport});
    menus.add(Menu::File, 10, {ids::fileNew, Menus::separator, ids::fileOpen});
    menus.add(Menu::Edit, 10, {ids::editAdjust});
    menus.add(Menu::File, 10, {ids::fileImport});
    QMenu file;
    menus.fill(file, Menu::File);
    QStringList names;
    for (const QAction* action : file.actions())
        names << (action->isSeparator() ? "|" : action->objectName());
    EXPECT_EQ(names.join(' ').toStdString(), "file.new | file.open file.import | file.export");
}

TEST_F(Actions, EachIsInAMenuUnlessItIsATool) {
    std::set<const QAction*> placed;
    for (const QMenu* menu : widget<QMenuBar>().findChildren<QMenu*>())
        for (const QAction* action : menu->actions())
            placed.insert(action);
    for (const QAction* action : window.registry().all()) {
        const QString name = action->objectName();
        EXPECT_TRUE(placed.contains(action) || name.startsWith("tool.") || name == "help.menus" ||
                    name == "edit.cancel")
            << name.toStdString();
    }
}

TEST_F(Actions, ShortcutsAreKeptUnderTheIdsName) {
    preferences::setShortcuts({{"skin.bind", "F6"}});
    const MainWindow next;
    EXPECT_EQ(next.registry()[ids::skinBind]->shortcut(), QKeySequence("F6"));
}

} // namespace
} // namespace sinew::test
