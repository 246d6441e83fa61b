#pragma once

#include "app/session/session.h"

#include <QListWidget>

namespace sinew {

QIcon iconOf(Severity severity);

/// The log's warnings and failures, newest first. Clicking one selects what it is about.
class MessageList : public QListWidget {
    Q_OBJECT

public:
    explicit MessageList(Session& session);

signals:
    void countChanged(int count);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void add(const LogEntry& entry);
};

} // namespace sinew
