#include "app/actions/action_registry.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"

#include <QWidget>

namespace sinew {

ActionRegistry::ActionRegistry(Session& session, QWidget& window) : window_(&window) {
    for (const auto signal : {&Session::modeChanged, &Session::selectionChanged})
        connect(&session, signal, this, qOverload<>(&ActionRegistry::refresh));
}

QAction* ActionRegistry::add(const ActionSpec& spec, std::function<void()> run, Obstacle obstacle) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.shortcuts.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(spec.shortcuts));
    if (!spec.icon.isEmpty())
        action->setIcon(theme::icon(spec.icon));
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        run();
        refresh();
    });
    window_->addAction(action);
    refresh(entries_.emplace_back(Entry{action, spec.tip, std::move(obstacle)}));
    return action;
}

QAction* ActionRegistry::addToggle(const ActionSpec& spec, std::function<bool()> isOn, std::function<void(bool)> set,
                                   Obstacle obstacle) {
    QAction* action = add(spec, [isOn, set = std::move(set)] { set(!isOn()); }, std::move(obstacle));
    action->setCheckable(true);
    entries_.back().isOn = std::move(isOn);
    refresh(entries_.back());
    return action;
}

QAction* ActionRegistry::operator[](const QString& id) const {
    auto* action = findChild<QAction*>(id);
    if (!action)
        throw std::logic_error("no action " + id.toStdString());
    return action;
}

void ActionRegistry::refresh() {
    for (const Entry& entry : entries_)
        refresh(entry);
}

void ActionRegistry::refresh(const Entry& entry) {
    QAction& action = *entry.action;
    const QString obstacle = entry.obstacle ? entry.obstacle() : QString();
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    QStringList lines{keys.isEmpty() ? action.iconText() : tr("%1 (%2)").arg(action.iconText(), keys), entry.tip,
                      obstacle};
    lines.removeAll({});
    action.setEnabled(obstacle.isEmpty());
    action.setToolTip(plainToolTip(lines.join('\n')));
    action.setWhatsThis(obstacle.isEmpty() ? entry.tip : obstacle);
    if (entry.isOn)
        action.setChecked(entry.isOn());
}

} // namespace sinew
