#pragma once

#include "app/actions/obstacles.h"

namespace sinew {

class ToolBox;
class Viewport;

/// The actions of the Edit, Skeleton, Scene and Weights menus.
class EditingActions : public QObject {
    Q_OBJECT

public:
    EditingActions(Session& session, ActionRegistry& actions, Viewport& viewport, ToolBox& tools);

private:
    /// Whether a dialog asks for the parameters.
    enum class Asking { Not, First };

    void addHistory();
    void addSelecting();
    void addNodeEditing();
    void addSkeleton();
    void addScene();
    void addWeights();
    /// Without a tip of its own, the action has the operation's summary.
    void addOperation(const ActionSpec& spec, std::function<Operation()> make, Asking asking, Obstacle obstacle);
    void walk(const std::function<std::optional<int>(const Hierarchy&, int)>& step);
    std::vector<NodeRef> selectionBeforeActive() const;

    Session* session_;
    ActionRegistry* actions_;
    Viewport* viewport_;
    ToolBox* tools_;
    Needs needs_;
};

} // namespace sinew
