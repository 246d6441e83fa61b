#include "app/panels/checklist.h"
#include "app/panels/clip_list.h"
#include "app/panels/history_panel.h"
#include "app/panels/inspector.h"
#include "app/panels/message_list.h"
#include "app/panels/notices.h"
#include "app/panels/scene_tree.h"
#include "app/panels/skin_panel.h"
#include "app/panels/timeline.h"
#include "app/panels/tool_frame.h"
#include "app/shell/features.h"
#include "app/shell/main_window.h"
#include "app/shell/menus.h"
#include "app/shell/posing_feature.h"
#include "app/widgets/controls.h"

#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace sinew {
namespace {

QWidget* pages(const char* name, std::initializer_list<std::pair<QString, QWidget*>> titledPages) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName(name);
    tabs->tabBar()->setAccessibleName(MainWindow::tr("Pages"));
    tabs->setProperty("role", "pages");
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(true);
    tabs->tabBar()->setDrawBase(false);
    tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    for (const auto& [title, page] : titledPages)
        tabs->addTab(page, title);
    return tabs;
}

} // namespace

QWidget* MainWindow::makeWorkArea() {
    addKeyingActions(parts());
    timeline_ = new Timeline(session_, actions_);
    QWidget* left = makeLeftSide();
    auto* middle = new ToolFrame(session_, actions_, *tools_, *viewport_);
    QWidget* upper = layout_.split("sides", Qt::Horizontal, {left, middle, makeRightSide()}, {256, 718, 300}, 1);
    notices_ = new Notices(session_, actions_, *viewport_);
    checklist_ = new Checklist(session_, actions_);
    connect(&files_, &FileCommands::exported, checklist_, &Checklist::noteExport);
    connect(viewport_, &Viewport::contextMenuWanted, this,
            [this](QPoint place) { Menus::popUp(actions_, session_.workspace(), this, place); });
    return column({checklist_, layout_.split("timeline", Qt::Vertical, {upper, timeline_}, {440, 216}, 0)}, 0);
}

QWidget* MainWindow::makeLeftSide() {
    auto* tree = new SceneTree(session_);
    connect(tree, &QWidget::customContextMenuRequested, this, [this, tree](QPoint place) {
        Menus::popUp(actions_, session_.workspace(), this, tree->mapToGlobal(place));
    });
    actions_.add(
        {"edit.rename", tr("Rename"), {}, "F2"}, [tree] { tree->renameActive(); }, Needs(session_).selection());
    QLineEdit* search = searchField(tr("Find by name"), [tree](const QString& words) { tree->search(words); });
    search->setObjectName("treeSearch");
    search->setToolTip(tr("Shows only the nodes whose names hold this text."));
    connect(&session_, &Session::documentReplaced, search, &QLineEdit::clear);
    connect(search, &QLineEdit::returnPressed, viewport_, qOverload<>(&QWidget::setFocus));
    QWidget* header = row({headingLabel(tr("Scene")), search}, 12);
    header->layout()->setContentsMargins(10, 0, 6, 0);
    header->setFixedHeight(34);
    clips_ = titled(tr("Clips"), new ClipList(session_), {actions_["clip.add"], actions_["clip.delete"]});
    QSplitter* side = layout_.split("clips", Qt::Vertical, {column({header, tree}, 0), clips_}, {280, 160}, 0);
    side->setStretchFactor(1, 1); // a game character has as many clips as joints
    return side;
}

QWidget* MainWindow::makeWorkspacePanel(Workspace workspace) {
    const auto buttons = [this](std::initializer_list<const char*> ids) {
        QWidget* line = buttonRow({});
        for (const char* id : ids)
            line->layout()->addWidget(textButton(actions_[id]));
        return line;
    };
    switch (workspace) {
    case Workspace::Rig:
        return scrolling(column({buttons({"tool.autorig", "tool.joint"}),
                                 buttons({"skeleton.mirror", "skeleton.orient", "skin.bind"}), divider(),
                                 new Inspector(session_, tools_->transformSettings()), nullptr}));
    case Workspace::Skin: return new SkinPanel(session_, actions_, *viewport_, tools_->bindSettings());
    case Workspace::Animate:
        return pages("animatePages",
                     {{tr("Node"), scrolling(column({new Inspector(session_, tools_->transformSettings(),
                                                                   PosingFeature::makeConstraintSection(parts())),
                                                     nullptr}))},
                      {tr("Poses"), PosingFeature::makePosePage(parts())},
                      {tr("Layers"), PosingFeature::makeLayerPage(parts())},
                      {tr("Physics"), makePhysicsPanel(parts())}});
    case Workspace::Motion:
        return pages("motionPages", {{tr("Takes"), makeCapturePanel(parts(), *timeline_)},
                                     {tr("Generate"), makeSynthesisPanel(parts())}});
    case Workspace::Export: break;
    }
    return makeExportPanel(parts(), files_);
}

QWidget* MainWindow::makeRightSide() {
    workspacePanels_ = new QStackedWidget;
    // From the last, since Rig offers an action that Skin's panel adds.
    for (const Workspace workspace :
         {Workspace::Export, Workspace::Motion, Workspace::Animate, Workspace::Skin, Workspace::Rig})
        workspacePanels_->insertWidget(0, makeWorkspacePanel(workspace));
    auto* messages = new MessageList(session_);
    sideTabs_ = new QTabWidget;
    sideTabs_->setObjectName("side");
    sideTabs_->setMinimumSize(270, 280); // the panels that need more have no key editors under them
    sideTabs_->tabBar()->setAccessibleName(tr("Side panel"));
    sideTabs_->tabBar()->setFocusPolicy(Qt::TabFocus);
    sideTabs_->addTab(workspacePanels_, {});
    sideTabs_->addTab(new HistoryPanel(session_, actions_), tr("History"));
    const int tab = sideTabs_->addTab(messages, tr("Messages"));
    connect(messages, &MessageList::countChanged, this, [this, tab](int count) {
        sideTabs_->setTabText(tab, count > 0 ? tr("Messages (%L1)").arg(count) : tr("Messages"));
    });
    return sideTabs_;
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
    clips_->setVisible(showsTime);
    timeline_->setVisible(showsTime);
    if (switched)
        layout_.fitTimeline(*timeline_);
}

} // namespace sinew
