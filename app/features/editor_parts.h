#pragma once

#include "app/actions/menus.h"
#include "app/actions/preconditions.h"

namespace sinew {

class FileCommands;
class Timeline;
class ToolBox;
class Viewport;

/// Whether a dialog asks for an operation's parameters.
enum class Invoke { Directly, WithDialog };

/// What the features show beside the viewport. The window takes the widgets over.
struct SidePanels {
    struct Page {
        QString title; ///< For its tab, where the workspace has several.
        QWidget* widget;
    };

    void add(Workspace workspace, QWidget* page, const QString& title = {}) {
        pages[workspace].push_back({title, page});
    }

    std::map<Workspace, std::vector<Page>> pages; ///< On the right.
    QWidget* outliner = nullptr;                  ///< On the left, always.
    QWidget* clips = nullptr;                     ///< Under that, whenever the timeline shows.
};

/// What a feature wires itself into. All of it outlives the feature's actions, tools and panels.
struct EditorParts {
    Session* session;
    ActionRegistry* actions;
    Viewport* viewport;
    ToolBox* tools;
    Menus* menus;
    SidePanels* panels;
    Timeline* timeline;
    FileCommands* files;

    Preconditions needs() const { return Preconditions(*session); }
    /// Without a tip of its own, the action has the operation's summary.
    QAction* addOperation(const ActionSpec& spec, std::function<Operation()> make, Invoke invoke,
                          Precondition precondition) const;
};

} // namespace sinew
