#pragma once

#include "app/actions/action_registry.h"
#include "core/ops/skin/findings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace sinew {

class Camera;
class Viewport;

/// Runs the deformation check and lists what it finds, like with like. A click marks a flaw in its pose, and a button
/// mends it.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    FindingsPanel(Session& session, Viewport& viewport);

    void check();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Null where none is chosen. A group stands for its worst.
    const ops::Finding* chosen() const;
    void showChosen();
    void paintMarks(QPainter& painter, const Camera& camera) const;
    QTreeWidgetItem* itemFor(std::size_t finding, const QString& text) const;
    void fix();
    void list(std::vector<ops::Finding> findings, const QString& summary);

    Session* session_;
    Viewport* viewport_;
    std::vector<ops::Finding> findings_;
    QLabel* summary_;
    QTreeWidget* list_;
    QPushButton* fix_;
    bool marked_ = false; ///< The view still has the pose and the weights that the chosen flaw was found in.
};

} // namespace sinew
