#pragma once

#include "app/actions/action_registry.h"
#include "app/tools/gizmo.h"
#include "app/viewport/viewport.h"

namespace sinew {

/// Owns the tools and their actions, and gives the viewport the one chosen. Each workspace remembers its own. It
/// starts with those that select and transform.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Session& session, Viewport& viewport, ActionRegistry& actions);
    ~ToolBox() override;

    /// Takes over the tool and gives it an action, whose id is the tool's too. Each of the workspaces offers it after
    /// those that were added before.
    void add(Tool* tool, const ActionSpec& spec, std::initializer_list<Workspace> workspaces);
    /// The tool that the workspace has in a project just opened.
    void setDefault(Workspace workspace, ActionId id);

    ActionId current() const { return chosen_.at(session_->workspace()); }
    Tool& currentTool() const { return *tools_.at(current().name); }
    /// Goes to the workspace that has the tool, if this one does not.
    void choose(ActionId id);
    /// The actions of the tools that the workspace offers.
    QList<QAction*> offered() const;
    /// Starts to move, rotate or scale the selection with the mouse, whichever tool is chosen.
    void grab(TransformMode mode);
    const TransformSettings& transformSettings() const { return settings_; }

signals:
    /// The tool or the workspace.
    void toolChanged();

private:
    bool offers(Workspace workspace, ActionId id) const { return std::ranges::count(offered_.at(workspace), id) > 0; }
    void addGrabActions();
    void handToViewport();

    Session* session_;
    Viewport* viewport_;
    ActionRegistry* actions_;
    TransformSettings settings_;
    std::map<std::string_view, Tool*> tools_;
    std::map<Workspace, std::vector<ActionId>> offered_;
    std::map<Workspace, ActionId> defaults_;
    std::map<Workspace, ActionId> chosen_;
    Workspace shownWorkspace_ = Workspace::Rig;
};

} // namespace sinew
