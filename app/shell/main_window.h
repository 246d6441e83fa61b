#pragma once

#include "app/features/editor_parts.h"
#include "app/files/file_commands.h"
#include "app/shell/recipe_commands.h"
#include "app/shell/viewing_actions.h"
#include "app/shell/window_layout.h"
#include "app/tools/tool_box.h"

class QStackedWidget;
class QTabWidget;

namespace sinew {

class Checklist;
class Notices;
class StartScreen;

/// The editor's window: it makes the session, has the features add their parts, and lays those out.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Session& session() { return session_; }
    Viewport& viewport() { return *viewport_; }
    FileCommands& files() { return files_; }
    const ActionRegistry& registry() const { return actions_; }

    /// It covers the work until a project is opened or edited, or a workspace is chosen.
    void showStartScreen(bool shown = true);
    void openSample(Sample sample);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFeatures();
    void addHistoryActions();
    void addWindowActions();
    QMenuBar* makeMenuBar();
    QWidget* makeTitleBar();
    QWidget* makeStartScreen();
    void fillWorkArea();
    void fillRightSide();
    void showWorkspace();
    void showTitle();

    Session session_;
    ActionRegistry actions_;
    Menus menus_{actions_};
    SidePanels panels_;
    Viewport* viewport_;
    std::unique_ptr<ToolBox> tools_;
    FileCommands files_;
    RecipeCommands recipes_;
    ViewingActions viewing_;
    WindowLayout layout_;
    StartScreen* start_ = nullptr;
    QWidget* work_ = nullptr;
    QWidget* leftSide_ = nullptr;
    bool panelsHidden_ = false;
    Notices* notices_ = nullptr;
    Checklist* checklist_ = nullptr;
    Timeline* timeline_ = nullptr;
    QTabWidget* sideTabs_ = nullptr;
    QStackedWidget* workspacePanels_ = nullptr;
    bool mayClose_ = false;
};

} // namespace sinew
