#include "app/shell/main_window.h"

#include "app/actions/action_ids.h"
#include "app/actions/action_palette.h"
#include "app/actions/shortcut_dialog.h"
#include "app/panels/checklist.h"
#include "app/panels/notices.h"
#include "app/panels/start_screen.h"
#include "app/panels/status_bar.h"
#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/shell/action_ids.h"
#include "app/shell/preferences_dialog.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>

namespace sinew {
namespace {

QWidget* onDarkBar(QWidget* widget) {
    widget->setProperty("role", "titleBar");
    widget->setAttribute(Qt::WA_StyledBackground);
    return widget;
}

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : actions_(session_, *this), viewport_(new Viewport(session_, this)),
      tools_(std::make_unique<ToolBox>(session_, *viewport_, actions_)), files_(session_, actions_, *this),
      recipes_(session_, actions_, files_.file(), *this), viewing_(session_, actions_, *viewport_),
      layout_(*this, *viewport_) {
    session_.physics().setPatience(std::chrono::milliseconds(200));
    setAcceptDrops(true);
    setMinimumHeight(620);
    addHistoryActions();
    addFeatures();
    addWindowActions();
    work_ = column({}, 0);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    policy.setRetainSizeWhenHidden(true); // so that it comes back from under the start screen at its size
    work_->setSizePolicy(policy);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(onDarkBar(makeTitleBar()), 0, 0);
    grid->addWidget(makeStartScreen(), 1, 0);
    grid->addWidget(work_, 1, 0);
    fillWorkArea();
    auto* status = new StatusBar(session_, actions_, recipes_.recorder());
    grid->addWidget(onDarkBar(status), 2, 0);
    grid->setRowStretch(1, 1);
    layout_.restore();

    const auto showHint = [this, status] { status->setHint(work_->isHidden() ? QString() : viewport_->hint()); };
    connect(viewport_, &Viewport::hintChanged, status, showHint);
    connect(&actions_, &ActionRegistry::shortcutsChanged, status, showHint);
    connect(&actions_, &ActionRegistry::shortcutsChanged, this, qOverload<>(&QWidget::update));
    connect(&session_, &Session::modeChanged, this, &MainWindow::showWorkspace);
    connect(&files_.file(), &ProjectFile::stateChanged, this, &MainWindow::showTitle);
    showHint();
    showWorkspace();
    showTitle();
    actions_.requireComplete();
    actions_.refresh();
    viewport_->setFocus();
}

MainWindow::~MainWindow() {
    // The widgets point into the members, so they go first; left to Qt they would go last.
    viewport_->blockSignals(true);
    tools_.reset();
    session_.blockSignals(true);
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void MainWindow::addHistoryActions() {
    const auto tool = [this] { return &tools_->currentTool(); };
    QAction* undo = actions_.add(
        {ids::editUndo, tr("Undo"), {}, "Ctrl+Z"},
        [this, tool] { tool()->canUndo() ? tool()->undo() : session_.undo(); },
        [this, tool] {
            return tool()->canUndo() || session_.history().canUndo() ? QString() : tr("There is nothing to undo.");
        });
    QAction* redo = actions_.add(
        {ids::editRedo, tr("Redo"), {}, "Ctrl+Shift+Z; Ctrl+Y"},
        [this, tool] { tool()->canRedo() ? tool()->redo() : session_.redo(); },
        [this, tool] {
            return tool()->canRedo() || session_.history().canRedo() ? QString() : tr("There is nothing to redo.");
        });
    const auto nameSteps = [this, tool, undo, redo] {
        const History& history = session_.history();
        undo->setText(history.canUndo() && !tool()->canUndo() ? tr("Undo %1").arg(translated(history.current().title))
                                                              : tr("Undo"));
        redo->setText(history.canRedo() && !tool()->canRedo()
                          ? tr("Redo %1").arg(translated(history.steps()[history.position() + 1].title))
                          : tr("Redo"));
        actions_.refresh(ids::editUndo);
        actions_.refresh(ids::editRedo);
    };
    connect(&session_, &Session::stepChanged, this, nameSteps);
    connect(viewport_, &Viewport::hintChanged, this, nameSteps);
}

void MainWindow::addWindowActions() {
    actions_.add({ids::helpSearch, tr("Search…"), tr("Finds any action by its name."), "Ctrl+K", "search"},
                 [this] { (new ActionPalette(actions_, this))->show(); });
    actions_.add({ids::helpStart, tr("Start Screen"), tr("Shows the samples and the recent files.")},
                 [this] { showStartScreen(); });
    actions_.add(
        {ids::helpShortcuts, tr("Keyboard Shortcuts…"), tr("Lists every action's keys, and changes them."), "F1"},
        [this] { (new ShortcutDialog(actions_, this))->open(); });
    actions_.add({ids::helpAbout, tr("About Sinew")}, [this] {
        auto* box = new QMessageBox(
            QMessageBox::NoIcon, tr("About Sinew"),
            "Sinew " SINEW_VERSION "\n\n" +
                tr("Free software under the MIT licence. The translations were made by a language model."),
            QMessageBox::Close, this);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setIconPixmap(theme::icon("sinew").pixmap(48));
        box->open();
    });
    actions_.addToggle(
        {ids::viewPanels, tr("Hide Panels"), tr("Gives the character the whole window."), "Shift+Space"},
        [this] { return panelsHidden_; },
        [this](bool on) {
            panelsHidden_ = on;
            showWorkspace();
            viewport_->setFocus();
        });
    actions_.add(
        {ids::viewResetLayout, tr("Reset Layout"), tr("Puts the panels and the view's options back as they came.")},
        [this] { layout_.reset(); });
    actions_.add({ids::editPreferences, tr("Preferences…"),
                  tr("The language, the size of the interface and navigation."), "Ctrl+,"},
                 [this] {
                     auto* dialog = new PreferencesDialog(actions_, this);
                     connect(dialog, &PreferencesDialog::wasReset, this, [this] {
                         layout_.reset();
                         viewport_->setNavigation(Navigation::Blender);
                         actions_.resetShortcuts();
                     });
                     dialog->open();
                 });
    const Precondition needsJob = [this] { return session_.busy() ? QString() : tr("Nothing is running."); };
    actions_.add(
        {ids::editCancel, tr("Cancel Running Job"), {}, "Esc", "close"}, [this] { session_.cancelWork(); }, needsJob);
    connect(&session_, &Session::busyChanged, &actions_, [this] { actions_.refresh(ids::editCancel); });
}

QWidget* MainWindow::makeStartScreen() {
    start_ = new StartScreen(actions_, files_.recovery());
    start_->hide();
    connect(start_, &StartScreen::sampleChosen, this, &MainWindow::openSample);
    connect(start_, &StartScreen::fileChosen, &files_, &FileCommands::open);
    connect(start_, &StartScreen::workChosen, &files_, &FileCommands::recover);
    const auto dismiss = [this] { showStartScreen(false); };
    connect(start_, &StartScreen::dismissed, this, dismiss);
    connect(&session_, &Session::modeChanged, this, dismiss);
    connect(tools_.get(), &ToolBox::toolChanged, this, dismiss);
    return start_;
}

void MainWindow::showStartScreen(bool shown) {
    if (start_->isHidden() != shown)
        return;
    start_->setVisible(shown);
    work_->setVisible(!shown);
    notices_->showOver(shown ? *static_cast<QWidget*>(start_) : *viewport_);
    if (!shown)
        viewport_->setFocus();
    emit viewport_->hintChanged();
}

void MainWindow::openSample(Sample sample) {
    files_.onceChangesAreSafe([this, sample] {
        files_.file().openSample(sample, [this, sample] { checklist_->setShown(sample == Sample::BareCharacter); });
    });
}

QMenuBar* MainWindow::makeMenuBar() {
    menus_.add(Menu::File, 10,
               {ids::fileNew, ids::fileOpen, ids::fileRecover, Menus::separator, ids::fileSave, ids::fileSaveAs,
                Menus::separator, ids::fileImport, ids::fileImportClips});
    menus_.add(Menu::File, 90, {ids::fileQuit});
    menus_.add(Menu::Edit, 10, {ids::editUndo, ids::editRedo, ids::editAdjust});
    menus_.addSubmenu(Menu::Edit, 30, tr("Recipes"), {ids::recipeRecord, ids::recipeDiscard, ids::recipeRun});
    menus_.add(Menu::Edit, 90, {ids::editPreferences});
    menus_.add(Menu::View, 10,
               {ids::viewFrame,     ids::viewFrameAll,     Menus::separator,     ids::viewFront,      ids::viewSide,
                ids::viewTop,       ids::viewOrthographic, ids::viewSplit,       Menus::separator,    ids::viewClay,
                ids::viewWireframe, ids::viewXray,         ids::viewBones,       ids::viewAxes,       ids::viewNames,
                ids::viewGrid,      ids::viewClipping,     ids::viewFullQuality, ids::viewAllWeights, Menus::separator,
                ids::viewMaya,      ids::viewPanels,       ids::viewResetLayout});
    menus_.add(Menu::View, 90, Menus::Items(ids::workspaces.begin(), ids::workspaces.end()));
    menus_.add(Menu::Help, 10,
               {ids::helpSearch, ids::helpShortcuts, Menus::separator, ids::helpStart, ids::helpChecklist,
                Menus::separator, ids::helpAbout});
    QMenuBar* bar = menus_.makeBar();
    bar->actions().front()->menu()->insertMenu(actions_[ids::fileRecover], files_.makeRecentMenu());
    actions_.add({ids::helpMenus, tr("Open the Menus"), {}, "F10"},
                 [bar] { bar->setActiveAction(bar->actions().front()); });
    return bar;
}

QWidget* MainWindow::makeTitleBar() {
    auto* workspaces = new QTabBar;
    workspaces->setObjectName("workspaces");
    workspaces->setProperty("role", "workspaces");
    workspaces->setDrawBase(false);
    workspaces->setUsesScrollButtons(false);
    workspaces->setFocusPolicy(Qt::TabFocus);
    workspaces->setAccessibleName(tr("Workspaces"));
    for (const QString& name : ViewingActions::workspaceNames())
        workspaces->addTab(name);
    connect(workspaces, &QTabBar::tabBarClicked, this, [this] { showStartScreen(false); });
    connect(workspaces, &QTabBar::currentChanged, this,
            [this](int tab) { session_.setWorkspace(static_cast<Workspace>(tab)); });
    connect(&session_, &Session::modeChanged, workspaces,
            [this, workspaces] { workspaces->setCurrentIndex(static_cast<int>(session_.workspace())); });

    QPushButton* search = textButton(actions_[ids::helpSearch]);
    search->setProperty("role", "search");
    search->setIcon(theme::icon("search"));
    const auto showShortcuts = [this, search, workspaces] {
        const QAction* action = actions_[ids::helpSearch];
        search->setText(action->shortcut().isEmpty()
                            ? action->text()
                            : tr("Search (%1)").arg(action->shortcut().toString(QKeySequence::NativeText)));
        for (int tab = 0; tab < workspaces->count(); ++tab)
            workspaces->setTabToolTip(tab, actions_[ids::workspaces.at(tab)]->toolTip());
    };
    showShortcuts();
    connect(&actions_, &ActionRegistry::shortcutsChanged, search, showShortcuts);
    QMenuBar* menus = makeMenuBar();
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    QWidget* bar = row({menus, nullptr, workspaces, nullptr, search});
    bar->layout()->setContentsMargins(4, 0, 8, 0);
    return bar;
}

void MainWindow::showTitle() {
    // Qt reads [*] in a title as the place for the mark of changes, and [*][*] as that very text.
    setWindowTitle(files_.file().name().replace("[*]", "[*][*]") + "[*] – Sinew");
    setWindowModified(files_.file().modified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (session_.jobs().refuseIfBusy()) { // it may be a save or an export
        event->ignore();
        return;
    }
    if (mayClose_ || !files_.file().modified()) {
        layout_.save();
        files_.recovery().forget();
        event->accept();
        return;
    }
    event->ignore();
    files_.onceChangesAreSafe([this] {
        mayClose_ = true;
        close();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    files_.takeDropped(localFiles(*event->mimeData()));
}

} // namespace sinew
