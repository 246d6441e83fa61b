#pragma once

#include "app/session/session.h"

#include <QTreeWidget>

namespace sinew {

/// The joints that can take weight, each with its colour and a lock, in step with the selection.
class InfluenceList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn };

    explicit InfluenceList(Session& session);

    void search(const QString& words);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();
    void showSelection();

    Session* session_;
    Shared<std::vector<Node>> shown_;
    QString words_;
};

} // namespace sinew
