#pragma once

#include "app/actions/action_registry.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sinew {

/// Lists the selected character's snapshots of weights, and compares, blends and restores the chosen one.
class SnapshotsPanel : public QWidget {
    Q_OBJECT

public:
    SnapshotsPanel(Session& session, QAction* take);

    /// Empty where there is none. The brush paints this one back in.
    std::string chosenName() const;

private:
    QWidget* makeControls();
    void refresh();

    Session* session_;
    QListWidget* list_;
    QLabel* emptyHint_;
    QAction* remove_;
    QWidget* controls_;
    std::vector<std::string> shown_;
};

} // namespace sinew
