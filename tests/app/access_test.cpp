#include "tests/app/tour.h"

#include "app/features/animate/keys/curve_legend.h"
#include "app/features/animate/keys/event_row.h"
#include "app/features/capture/contact_lanes.h"
#include "app/widgets/number_field.h"
#include "core/ops/keying/whole_clips.h"

#include <QAccessible>
#include <QCheckBox>
#include <QMenuBar>
#include <QScrollBar>
#include <QTabBar>

namespace sinew::test {
namespace {

class Access : public Tour {
protected:
    static bool isControl(const QWidget& widget) {
        // Their owners work these, with keys of their own.
        for (const char* owner : {"QTabBar", "QAbstractItemView", "QMenuBar", "QComboBox"})
            if (widget.parentWidget()->inherits(owner))
                return false;
        if (widget.inherits("QScrollBar") || widget.inherits("QTabWidget") || widget.inherits("QScrollArea") ||
            widget.inherits("QLabel") || widget.inherits("QMenuBar"))
            return false;
        return widget.focusPolicy() != Qt::NoFocus ||
               std::ranges::any_of(std::array{"QAbstractButton", "QAbstractSlider", "QAbstractItemView", "QComboBox",
                                              "QLineEdit", "QTabBar"},
                                   [&](const char* kind) { return widget.inherits(kind); });
    }

    /// Presses Tab until the control has the focus.
    void tabTo(const QWidget& control) {
        for (int presses = 0; !control.hasFocus(); ++presses) {
            ASSERT_LT(presses, 200) << describe(control);
            keys("Tab");
        }
    }

    void openRigged() {
        window.openSample(Sample::RiggedCharacter);
        settle();
    }
};

TEST_F(Access, EveryControlHasANameAndIsReachedByTab) {
    std::set<std::string> faults;
    std::set<const QWidget*> checked;
    visitEverything([&](QWidget& top, const QString& /*place*/) {
        top.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&top));
        std::set<const QWidget*> reached;
        for (int presses = 0; presses < 300 && reached.insert(top.focusWidget()).second; ++presses)
            QTest::keyClick(top.focusWidget() ? top.focusWidget() : &top, Qt::Key_Tab);
        for (QWidget* each : visibleIn(top)) {
            if (!isControl(*each))
                continue;
            checked.insert(each);
            // Of a combo box or a tab bar Qt gives the current item instead, which does not say what is chosen.
            const bool namesItself = each->inherits("QComboBox") || each->inherits("QTabBar");
            if ((namesItself ? each->accessibleName()
                             : QAccessible::queryAccessibleInterface(each)->text(QAccessible::Name))
                    .isEmpty())
                faults.insert("no name: " + describe(*each));
            if (each->isEnabled() && !reached.contains(each))
                faults.insert("not reached: " + describe(*each));
        }
    });
    EXPECT_THAT(faults, testing::IsEmpty());
    EXPECT_GT(checked.size(), 200U);
}

TEST_F(Access, SpaceWorksTheControlThatTabReachedAndElsePlays) {
    openRigged();
    keys("Ctrl+5");
    auto& box = widget<QCheckBox>("filePerClip");
    tabTo(box);
    keys("Space");
    EXPECT_TRUE(box.isChecked());
    const double before = session().time();
    click(viewport(), {20, 100});
    keys("Space");
    EXPECT_TRUE(QTest::qWaitFor([&] { return session().time() != before; }));
}

TEST_F(Access, ArrowsStepANumberAndChangeTheWorkspace) {
    openRigged();
    tabTo(widget<NumberField>("frame"));
    keys("Up Up Up Down");
    EXPECT_DOUBLE_EQ(session().time() * session().clip()->framesPerSecond, 2);
    tabTo(widget<QTabBar>("workspaces"));
    keys("Left");
    EXPECT_EQ(session().workspace(), Workspace::Skin);
}

TEST_F(Access, TheDrawnControlsTakeKeys) {
    openRigged();
    session().perform(ops::AddEvent{session().clipId(), "Blink", 0.5});
    tabTo(widget<EventRow>());
    keys("Right Del");
    EXPECT_EQ(session().time(), 0.5);
    EXPECT_TRUE(session().clip()->events.empty());

    session().select({node("Head")});
    chooseTab("editors", 1);
    auto& legend = widget<CurveLegend>();
    ASSERT_TRUE(legend.shows({PoseProperty::Turn, 1}));
    tabTo(legend);
    keys("Down Down Return");
    EXPECT_TRUE(legend.shows({PoseProperty::Turn, 0}));
    EXPECT_FALSE(legend.shows({PoseProperty::Turn, 1}));

    keys("Ctrl+4");
    tabTo(widget<ContactLanes>());
    const auto contacts = session().clip()->contacts;
    keys("Down Return");
    EXPECT_NE(session().clip()->contacts, contacts);
}

TEST_F(Access, F10OpensTheMenusAndNoMnemonicHidesAShortcut) {
    auto& bar = widget<QMenuBar>();
    for (const QAction* title : bar.actions())
        for (const QAction* action : window.registry().all())
            EXPECT_FALSE(action->shortcuts().contains(QKeySequence::mnemonic(title->text())))
                << title->text().toStdString();
    keys("F10");
    EXPECT_EQ(QApplication::activePopupWidget(), bar.actions().front()->menu());
    keys("Esc Esc");
}

} // namespace
} // namespace sinew::test
