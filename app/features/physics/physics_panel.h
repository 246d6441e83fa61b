#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QTabWidget;

namespace sinew {

/// A tab for each kind of physics, above the switch and the bake of the current clip.
class PhysicsPanel : public QWidget {
    Q_OBJECT

public:
    /// Adds the actions that concern the whole clip.
    PhysicsPanel(Session& session, ActionRegistry& actions);

signals:
    /// It has come into view or gone out of it.
    void visibilityChanged();

protected:
    void showEvent(QShowEvent* /*event*/) override { emit visibilityChanged(); }
    void hideEvent(QHideEvent* /*event*/) override { emit visibilityChanged(); }

private:
    void addTabs(const ActionRegistry& actions);
    QWidget* makeClipRow(ActionRegistry& actions);
    /// A hint that is shown while `applies`.
    QWidget* hintWhile(const QString& text, const std::function<bool()>& applies);
    /// Goes to the tab of a prop that has been selected.
    void followSelection();

    Session* session_;
    QTabWidget* tabs_;
};

} // namespace sinew
