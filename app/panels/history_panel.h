#pragma once

#include "app/session/session.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace sinew {

/// The undo steps, oldest first. Clicking one goes back or forward to it.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Session& session);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    Session* session_;
    QListWidget* steps_;
    QLabel* memory_;
};

} // namespace sinew
