#include "app/actions/action_registry.h"

#include "app/session/preferences.h"
#include "app/session/text.h"
#include "app/widgets/theme.h"

#include <QWidget>

namespace sinew {

namespace {

QList<QKeySequence> parseKeys(const QString& text) {
    QList<QKeySequence> keys = QKeySequence::listFromString(text);
    keys.removeIf([](const QKeySequence& each) { return each.isEmpty() || each[0].key() == Qt::Key_unknown; });
    return keys;
}

} // namespace

ActionRegistry::ActionRegistry(Session& session, QWidget& window)
    : session_(&session), window_(&window), rebound_(preferences::shortcuts()) {
    for (const auto signal : {&Session::modeChanged, &Session::selectionChanged})
        connect(&session, signal, this, qOverload<>(&ActionRegistry::refresh));
}

QAction* ActionRegistry::add(const ActionSpec& spec, std::function<void()> run, Precondition precondition) {
    if (std::ranges::count(entries_, spec.id, &Entry::id) > 0)
        throw std::logic_error("two actions are called " + std::string(spec.id.name));
    QAction* action = (*this)[spec.id];
    action->setText(spec.text);
    action->setShortcuts(parseKeys(rebound_.value(action->objectName(), spec.shortcuts)));
    if (!spec.icon.isEmpty())
        action->setIcon(theme::icon(spec.icon));
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        run();
        refresh();
    });
    window_->addAction(action);
    nameKey(
        entries_.emplace_back(Entry{spec.id, action, spec.tip, std::move(precondition), parseKeys(spec.shortcuts)}));
    refresh(entries_.back());
    return action;
}

QAction* ActionRegistry::addToggle(const ActionSpec& spec, std::function<bool()> isOn, std::function<void(bool)> set,
                                   Precondition precondition) {
    QAction* action = add(spec, [isOn, set = std::move(set)] { set(!isOn()); }, std::move(precondition));
    action->setCheckable(true);
    entries_.back().isOn = std::move(isOn);
    refresh(entries_.back());
    return action;
}

QAction* ActionRegistry::operator[](ActionId id) const {
    const auto [found, isNew] = actions_.try_emplace(id.name);
    if (isNew)
        found->second.setObjectName(toQString(id.name));
    return &found->second;
}

void ActionRegistry::requireComplete() const {
    for (const auto& [name, action] : actions_)
        if (std::ranges::count(entries_, &action, &Entry::action) == 0)
            throw std::logic_error("nothing adds the action " + std::string(name));
}

QList<QAction*> ActionRegistry::all() const {
    QList<QAction*> list;
    for (const Entry& entry : entries_)
        list << entry.action;
    return list;
}

void ActionRegistry::refresh(ActionId id) const {
    if (const auto found = std::ranges::find(entries_, id, &Entry::id); found != entries_.end())
        refresh(*found);
}

void ActionRegistry::refresh() {
    for (const Entry& entry : entries_)
        refresh(entry);
}

void ActionRegistry::refresh(const Entry& entry) {
    QAction& action = *entry.action;
    const QString whyDisabled = entry.precondition ? entry.precondition() : QString();
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    QStringList lines{keys.isEmpty() ? action.iconText() : tr("%1 (%2)").arg(action.iconText(), keys), entry.tip,
                      whyDisabled};
    lines.removeAll({});
    action.setEnabled(whyDisabled.isEmpty());
    action.setToolTip(plainToolTip(lines.join('\n')));
    action.setWhatsThis(whyDisabled.isEmpty() ? entry.tip : whyDisabled);
    if (entry.isOn)
        action.setChecked(entry.isOn());
}

const ActionRegistry::Entry& ActionRegistry::entryOf(const QAction& action) const {
    return *std::ranges::find(entries_, &action, &Entry::action);
}

const QAction* ActionRegistry::rebind(QAction& action, const QList<QKeySequence>& keys) {
    const QAction* loser = nullptr;
    for (const Entry& entry : entries_) {
        QList<QKeySequence> others = entry.action->shortcuts();
        if (entry.action != &action &&
            others.removeIf([&](const QKeySequence& each) { return keys.contains(each); }) > 0) {
            entry.action->setShortcuts(others);
            loser = entry.action;
        }
    }
    action.setShortcuts(keys);
    keepShortcuts();
    return loser;
}

void ActionRegistry::resetShortcuts() {
    for (const Entry& entry : entries_)
        entry.action->setShortcuts(entry.originalShortcuts);
    keepShortcuts();
}

void ActionRegistry::nameKey(const Entry& entry) const {
    const QString key = entry.action->shortcut().toString(QKeySequence::NativeText);
    session_->setKeyFor(entry.id, key.isEmpty() ? entry.action->iconText() : key);
}

void ActionRegistry::keepShortcuts() {
    QMap<QString, QString> changed;
    for (const Entry& entry : entries_) {
        nameKey(entry);
        if (entry.action->shortcuts() != entry.originalShortcuts)
            changed[entry.action->objectName()] = QKeySequence::listToString(entry.action->shortcuts());
    }
    preferences::setShortcuts(changed);
    refresh();
    emit shortcutsChanged();
}

} // namespace sinew
