#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace sinew {

class TimeView;

/// The dope sheet, the curves and the key table, one at a time.
class KeyEditorTabs : public QWidget {
    Q_OBJECT

public:
    /// Adds the actions of keys.
    KeyEditorTabs(Session& session, ActionRegistry& actions);

    /// The buttons that set keys, the editors' options and their tabs, for the timeline's bar to take over.
    QWidget* controls() const { return controls_; }

private:
    QWidget* makeTabs(const ActionRegistry& actions);
    void showEditor(int index);

    TimeView* lastShown_ = nullptr;
    QStackedWidget* editors_;
    QStackedWidget* sides_;
    QTabBar* tabs_;
    QWidget* controls_ = nullptr;
    QWidget* curveOptions_ = nullptr;
    QWidget* sheetOptions_ = nullptr;
    bool showsSliders_ = false;
};

} // namespace sinew
