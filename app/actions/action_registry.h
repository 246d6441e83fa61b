#pragma once

#include "app/session/session.h"

#include <QAction>
#include <QMap>

namespace sinew {

/// Returns why an action cannot be used now; empty if it can.
using Precondition = std::function<QString()>;

struct ActionSpec {
    ActionId id;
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

    QAction* add(const ActionSpec& spec, std::function<void()> run, Precondition precondition = {});
    /// `isOn` is asked again whenever the session changes.
    QAction* addToggle(const ActionSpec& spec, std::function<bool()> isOn, std::function<void(bool)> set,
                       Precondition precondition = {});

    /// It may be added later, so that it does not matter which feature or panel is made first.
    QAction* operator[](ActionId id) const;
    /// Throws if an action has been asked for and never added.
    void requireComplete() const;
    /// In the order that they were added.
    QList<QAction*> all() const;
    QString tipOf(const QAction& action) const { return entryOf(action).tip; }
    void refresh();
    void refresh(ActionId id) const;

    QList<QKeySequence> originalShortcuts(const QAction& action) const { return entryOf(action).originalShortcuts; }
    /// Lasts from run to run. Returns the action that had to give up one of the keys, or null.
    const QAction* rebind(QAction& action, const QList<QKeySequence>& keys);
    void resetShortcuts();

signals:
    void shortcutsChanged();

private:
    struct Entry {
        ActionId id;
        QAction* action;
        QString tip;
        Precondition precondition;
        QList<QKeySequence> originalShortcuts;
        std::function<bool()> isOn;
    };

    const Entry& entryOf(const QAction& action) const;
    static void refresh(const Entry& entry);
    void keepShortcuts();
    void nameKey(const Entry& entry) const;

    Session* session_;
    QWidget* window_;
    QMap<QString, QString> rebound_; ///< As the preferences had them at the start.
    mutable std::map<std::string_view, QAction> actions_;
    std::vector<Entry> entries_; ///< Of those that have been added.
};

} // namespace sinew
