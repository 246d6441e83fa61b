#include "app/panels/tool_frame.h"

#include "app/actions/action_ids.h"
#include "app/widgets/controls.h"

namespace sinew {

ToolFrame::ToolFrame(const Session& session, const ActionRegistry& actions, ToolBox& tools, Viewport& viewport)
    : session_(&session), tools_(&tools), strip_(column({}, 2)), options_(row({})) {
    QToolButton* symmetry = iconButton(actions[ids::skeletonSymmetry]);
    symmetry->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    symmetry_ = symmetry;
    QWidget* views = row({}, 1);
    for (const ActionId id : {ids::viewClay, ids::viewWireframe, ids::viewXray, ids::viewAxes, ids::viewBones})
        views->layout()->addWidget(iconButton(actions[id]));
    QWidget* bar = row({options_, symmetry_, nullptr, views}, 10);
    bar->layout()->setContentsMargins(0, 0, 4, 0);
    bar->setFixedHeight(34);
    bar->setMinimumWidth(320);
    QWidget* side = column({strip_, nullptr, iconButton(actions[ids::viewFrame]),
                            iconButton(actions[ids::viewThroughCamera]), iconButton(actions[ids::viewSplit])},
                           1);
    side->layout()->setContentsMargins(4, 0, 4, 0);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(bar, 0, 1);
    grid->addWidget(side, 1, 0);
    grid->addWidget(&viewport, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    connect(tools_, &ToolBox::toolChanged, this, &ToolFrame::refresh);
    refresh();
}

void ToolFrame::refresh() {
    emptyOut(*strip_);
    for (QAction* action : tools_->offered()) {
        QToolButton* button = iconButton(action);
        button->setIconSize({22, 22});
        strip_->layout()->addWidget(button);
    }
    emptyOut(*options_);
    if (QWidget* options = tools_->currentTool().makeOptions())
        options_->layout()->addWidget(options);
    symmetry_->setVisible(session_->workspace() == Workspace::Rig);
}

} // namespace sinew
