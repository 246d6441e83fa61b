#pragma once

#include "app/session/session.h"

#include <QAction>

namespace sinew {

/// Why an action cannot be used now; empty if it can.
using Obstacle = std::function<QString()>;

struct ActionSpec {
    QString id; ///< Also the QAction's object name.
    QString text;
    QString tip;
    QString shortcuts; ///< In Qt's portable spelling, parted by "; ".
    QString icon;
};

/// Every action of the window, by id. Keeps each one's enabled state and tooltip in step with the session.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    ActionRegistry(Session& session, QWidget& window);

    QAction* add(const ActionSpec& spec, std::function<void()> run, Obstacle obstacle = {});
    /// `isOn` is asked again whenever the session changes.
    QAction* addToggle(const ActionSpec& spec, std::function<bool()> isOn, std::function<void(bool)> set,
                       Obstacle obstacle = {});

    /// Throws for an unknown id.
    QAction* operator[](const QString& id) const;
    QList<QAction*> all() const { return findChildren<QAction*>(); }
    void refresh();

private:
    struct Entry {
        QAction* action;
        QString tip;
        Obstacle obstacle;
        std::function<bool()> isOn;
    };

    static void refresh(const Entry& entry);

    QWidget* window_;
    std::vector<Entry> entries_;
};

} // namespace sinew
