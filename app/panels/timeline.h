#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QBoxLayout;

namespace sinew {

/// The transport bar, over a plain ruler or over what a feature shows of time in its workspace.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Adds the actions of time.
    Timeline(Session& session, ActionRegistry& actions);

    /// In that workspace `view` takes the ruler's place, up to its own greatest height, and `controls` take the rest of
    /// the bar.
    void setView(Workspace workspace, QWidget* view, QWidget* controls = nullptr);

private:
    void showWorkspace();
    /// Takes as much of the window as the viewport can spare, or gives it back.
    void setTall(bool tall);

    Session* session_;
    QWidget* ruler_;
    QBoxLayout* bar_;
    std::map<Workspace, QWidget*> views_;
    std::map<Workspace, QWidget*> controls_;
    QList<int> usualSizes_; ///< Of the splitter, while it is tall.
};

} // namespace sinew
