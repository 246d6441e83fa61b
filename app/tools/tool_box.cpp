#include "app/tools/tool_box.h"

#include "app/actions/action_ids.h"
#include "app/tools/gizmo_tool.h"

namespace sinew {

ToolBox::ToolBox(Session& session, Viewport& viewport, ActionRegistry& actions)
    : session_(&session), viewport_(&viewport), actions_(&actions) {
    const std::initializer_list<Workspace> everywhere{Workspace::Rig, Workspace::Skin, Workspace::Animate,
                                                      Workspace::Motion, Workspace::Export};
    for (const Workspace workspace : everywhere)
        setDefault(workspace, ids::toolSelect);
    add(new SelectTool(session, viewport.camera()),
        {ids::toolSelect, tr("Select Tool"), tr("Click or drag a box to select."), "Q", "select"}, everywhere);
    const auto addGizmo = [&](TransformMode mode, const ActionSpec& spec) {
        Tool* tool = new GizmoTool(session, viewport.camera(), settings_, mode);
        add(tool, spec, {Workspace::Rig, Workspace::Skin, Workspace::Animate});
        connect(tool, &Tool::finished, this, [this, tool] {
            if (viewport_->tool() == tool)
                viewport_->setTool(&currentTool());
        });
    };
    addGizmo(TransformMode::Move,
             {ids::toolMove, tr("Move Tool"), tr("Move the selection by its handles."), "W", "move"});
    addGizmo(TransformMode::Rotate,
             {ids::toolRotate, tr("Rotate Tool"), tr("Turn the selection by its rings."), "E", "rotate"});
    addGizmo(TransformMode::Scale,
             {ids::toolScale, tr("Scale Tool"), tr("Scale the selection along its own axes."), "T", "scale"});
    addGrabActions();
    connect(session_, &Session::selectionChanged, this, [this, last = std::vector<NodeId>()]() mutable {
        if (std::exchange(last, session_->selection()) != session_->selection())
            settings_.pivotIsTemporary = false;
    });
    connect(session_, &Session::documentReplaced, this, [this] {
        chosen_ = defaults_;
        settings_.pivot = PivotMode::EachNode;
        settings_.placedPoint = Vec3::Zero();
        settings_.pivotIsTemporary = false;
        handToViewport();
    });
    connect(session_, &Session::modeChanged, this, [this] {
        if (shownWorkspace_ != session_->workspace())
            handToViewport();
    });
    handToViewport();
}

ToolBox::~ToolBox() {
    viewport_->setTool(nullptr);
}

void ToolBox::add(Tool* tool, const ActionSpec& spec, std::initializer_list<Workspace> workspaces) {
    tool->setParent(this);
    tools_[spec.id.name] = tool;
    for (const Workspace workspace : workspaces)
        offered_[workspace].push_back(spec.id);
    actions_->addToggle(
        spec, [this, id = spec.id] { return current() == id; }, [this, id = spec.id](bool) { choose(id); });
}

void ToolBox::setDefault(Workspace workspace, ActionId id) {
    defaults_.insert_or_assign(workspace, id);
    chosen_.insert_or_assign(workspace, id);
    if (workspace == session_->workspace() && tools_.contains(id.name))
        handToViewport();
}

void ToolBox::addGrabActions() {
    const Precondition needsMovable = [this] {
        if (!offers(session_->workspace(), ids::toolMove))
            return tr("Go to Rig, Skin or Animate first.");
        const Node* node = session_->activeNode();
        return node && !node->locked ? QString() : tr("Select something that is not locked first.");
    };
    const QString tip = tr("Follows the mouse until a click. X, Y and Z constrain it, and digits give the amount.");
    actions_->add({ids::grabMove, tr("Move"), tip, "G"}, [this] { grab(TransformMode::Move); }, needsMovable);
    actions_->add({ids::grabRotate, tr("Rotate"), tip, "R"}, [this] { grab(TransformMode::Rotate); }, needsMovable);
    actions_->add({ids::grabScale, tr("Scale"), tip, "S"}, [this] { grab(TransformMode::Scale); }, needsMovable);
}

void ToolBox::choose(ActionId id) {
    for (const Workspace workspace :
         {session_->workspace(), Workspace::Animate, Workspace::Rig, Workspace::Skin, Workspace::Motion}) {
        if (offers(workspace, id)) {
            chosen_.insert_or_assign(workspace, id);
            session_->setWorkspace(workspace);
            break;
        }
    }
    handToViewport();
    viewport_->setFocus();
    currentTool().activate();
}

QList<QAction*> ToolBox::offered() const {
    QList<QAction*> list;
    for (const ActionId id : offered_.at(session_->workspace()))
        list << (*actions_)[id];
    return list;
}

void ToolBox::grab(TransformMode mode) {
    constexpr std::array gizmos{ids::toolMove, ids::toolRotate, ids::toolScale};
    auto* tool = static_cast<GizmoTool*>(tools_.at(gizmos.at(static_cast<std::size_t>(mode)).name));
    viewport_->setTool(tool);
    viewport_->setFocus();
    if (tool->beginFromKeyboard(viewport_->pointerPosition()))
        emit tool->changed();
    else
        viewport_->setTool(&currentTool());
}

void ToolBox::handToViewport() {
    shownWorkspace_ = session_->workspace();
    viewport_->setTool(&currentTool());
    actions_->refresh();
    emit toolChanged();
}

} // namespace sinew
