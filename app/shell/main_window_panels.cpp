#include "app/features/animate/animate_feature.h"
#include "app/features/capture/capture_feature.h"
#include "app/features/controls/controls_feature.h"
#include "app/features/export/export_feature.h"
#include "app/features/physics/physics_feature.h"
#include "app/features/reference/reference_feature.h"
#include "app/features/rig/rig_feature.h"
#include "app/features/scene/scene_feature.h"
#include "app/features/shapes/shapes_feature.h"
#include "app/features/skin/skin_feature.h"
#include "app/features/synthesis/synthesis_feature.h"
#include "app/panels/checklist.h"
#include "app/panels/history_panel.h"
#include "app/panels/message_list.h"
#include "app/panels/notices.h"
#include "app/panels/timeline.h"
#include "app/panels/tool_frame.h"
#include "app/shell/main_window.h"
#include "app/widgets/controls.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace sinew {
namespace {

/// A page that is alone needs no tab.
void addWorkspacePanel(QStackedWidget& stack, Workspace workspace, const std::vector<SidePanels::Page>& pages) {
    if (pages.size() == 1) {
        stack.addWidget(pages.front().widget);
        return;
    }
    constexpr std::array names{"rigPages", "skinPages", "animatePages", "motionPages", "exportPages"};
    auto* tabs = new QTabWidget;
    tabs->setObjectName(names.at(static_cast<std::size_t>(workspace)));
    tabs->tabBar()->setObjectName(tabs->objectName());
    tabs->tabBar()->setAccessibleName(MainWindow::tr("Pages"));
    tabs->setProperty("role", "pages");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    stack.addWidget(tabs);
    for (const auto& [title, page] : pages)
        tabs->addTab(page, title);
}

} // namespace

void MainWindow::addFeatures() {
    timeline_ = new Timeline(session_, actions_);
    const EditorParts editor{&session_, &actions_, viewport_, tools_.get(), &menus_, &panels_, timeline_, &files_};
    // Their tools and pages stand in this order.
    for (const auto add :
         {addSceneFeature, addRigFeature, addSkinFeature, addAnimateFeature, addControlsFeature, addPhysicsFeature,
          addShapesFeature, addReferenceFeature, addCaptureFeature, addSynthesisFeature, addExportFeature})
        add(editor);
}

/// From the outside in, since Qt styles every widget again for each new ancestor. Tab follows the same order.
void MainWindow::fillWorkArea() {
    checklist_ = new Checklist(session_, actions_);
    work_->layout()->addWidget(checklist_);
    QSplitter* rows = layout_.split("timeline", Qt::Vertical, {440, 216});
    work_->layout()->addWidget(rows);
    QSplitter* sides = layout_.split("sides", Qt::Horizontal, {256, 718, 300});
    rows->addWidget(sides);
    rows->setStretchFactor(0, 1);

    QSplitter* left = layout_.split("clips", Qt::Vertical, {280, 160});
    sides->addWidget(leftSide_ = left);
    left->addWidget(panels_.outliner);
    left->addWidget(panels_.clips);
    left->setStretchFactor(0, 1);
    left->setStretchFactor(1, 1); // a game character has as many clips as joints
    sides->addWidget(new ToolFrame(session_, actions_, *tools_, *viewport_));
    sides->setStretchFactor(1, 1);
    notices_ = new Notices(session_, actions_, *viewport_);
    sides->addWidget(sideTabs_ = new QTabWidget);
    fillRightSide();
    rows->addWidget(timeline_);

    connect(&files_, &FileCommands::exported, checklist_, &Checklist::noteExport);
    connect(viewport_, &Viewport::contextMenuWanted, this,
            [this](QPoint place) { menus_.popUp(session_.workspace(), this, place); });
}

void MainWindow::fillRightSide() {
    sideTabs_->setObjectName("side");
    sideTabs_->setMinimumSize(270, 280); // the panels that need more have no key editors under them
    sideTabs_->tabBar()->setAccessibleName(tr("Side panel"));
    sideTabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    sideTabs_->addTab(workspacePanels_ = new QStackedWidget, {});
    for (const auto& [workspace, pages] : panels_.pages)
        addWorkspacePanel(*workspacePanels_, workspace, pages);
    sideTabs_->addTab(new HistoryPanel(session_, actions_), tr("History"));
    auto* messages = new MessageList(session_);
    const int tab = sideTabs_->addTab(messages, tr("Messages"));
    connect(messages, &MessageList::countChanged, this, [this, tab](int count) {
        sideTabs_->setTabText(tab, count > 0 ? tr("Messages (%L1)").arg(count) : tr("Messages"));
    });
}

void MainWindow::showWorkspace() {
    const Workspace workspace = session_.workspace();
    const auto index = static_cast<int>(workspace);
    const bool switched = workspacePanels_->currentIndex() != index;
    if (switched)
        sideTabs_->setCurrentIndex(0);
    workspacePanels_->setCurrentIndex(index);
    sideTabs_->setTabText(0, workspace == Workspace::Rig || workspace == Workspace::Animate
                                 ? tr("Inspector")
                                 : ViewingActions::workspaceNames()[index]);
    const bool showsTime =
        workspace != Workspace::Rig && (workspace == Workspace::Animate || !session_.committed().clips.empty());
    panels_.clips->setVisible(showsTime);
    timeline_->setVisible(showsTime && !panelsHidden_);
    leftSide_->setVisible(!panelsHidden_);
    sideTabs_->setVisible(!panelsHidden_);
    if (switched)
        layout_.fitTimeline(*timeline_);
}

} // namespace sinew
