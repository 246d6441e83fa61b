#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/skin/findings.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace sinew {

class Viewport;

/// Runs the deformation check and lists what it finds. A click shows a flaw in its pose, and a button mends it.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    FindingsPanel(Session& session, Viewport& viewport);

    void check();

private:
    void showFinding(int row);
    void fix();
    void list(std::vector<ops::Finding> findings, const QString& summary);

    Session* session_;
    Viewport* viewport_;
    std::vector<ops::Finding> findings_;
    QLabel* summary_;
    QListWidget* list_;
    QPushButton* fix_;
};

} // namespace sinew
