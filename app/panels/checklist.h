#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QToolButton;

namespace sinew {

/// A strip that leads through rig, bind, animate and export. It ticks a step off by what the project holds, however
/// that came about, and explains the step of the workspace that is shown.
class Checklist : public QWidget {
    Q_OBJECT

public:
    /// Adds the action that shows and hides it.
    Checklist(Session& session, ActionRegistry& actions);

    void setShown(bool shown);
    void noteExport();

private:
    struct Step {
        Workspace workspace;
        QString title;
        bool done;
        QString advice;
        std::optional<ActionId> action; ///< That starts on it.
    };

    std::array<Step, 4> steps() const;
    Step rigStep() const;
    Step animateStep() const;
    void refresh();

    Session* session_;
    ActionRegistry* actions_;
    std::array<QToolButton*, 4> marks_{};
    QLabel* advice_;
    QPushButton* button_;
    std::function<void()> onButton_;
    bool exported_ = false;
};

} // namespace sinew
