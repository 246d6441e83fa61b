#pragma once

#include "app/session/session.h"

#include <QTreeWidget>

namespace sinew {

/// The nodes as a tree, in step with the selection: rename, drag to reparent, hide and lock.
class SceneTree : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn, EyeColumn };

    explicit SceneTree(Session& session);

    /// Shows only the nodes whose names hold these words, and their ancestors.
    void search(const QString& words);
    void renameActive();
    QTreeWidgetItem* itemOf(NodeId node) const;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        QPoint start;
        bool onSelected = false; ///< The press left the selection alone, so a click has yet to select its row.
        bool active = false;
        NodeId target; ///< None is the scene itself.
    };

    void refresh();
    void rebuild(const Hierarchy& hierarchy);
    void showNode(QTreeWidgetItem& item, const Node& node) const;
    void showSelection();
    void takeSelection();
    bool toggleAt(QPoint position);

    Session* session_;
    Shared<std::vector<Node>> shown_;
    std::unordered_map<NodeId, QTreeWidgetItem*> items_;
    std::optional<Drag> drag_;
    QString words_;
    bool syncing_ = false;
};

} // namespace sinew
