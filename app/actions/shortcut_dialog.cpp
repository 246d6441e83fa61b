#include "app/actions/shortcut_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace sinew {
namespace {

enum Column { NameColumn, KeysColumn, TipColumn };

/// Takes the first combination that is pressed. QKeySequenceEdit would wait a second for up to three more.
class KeyCatcher : public QLineEdit {
public:
    explicit KeyCatcher(std::function<void(QKeyCombination)> onKeys) : onKeys_(std::move(onKeys)) { setReadOnly(true); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const auto key = static_cast<Qt::Key>(event->key());
        if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_unknown)
            return;
        Qt::KeyboardModifiers modifiers = event->modifiers() & ~Qt::KeypadModifier;
        if (key > Qt::Key_Space && key <= Qt::Key_ydiaeresis && !QChar::isLetter(key)) // Shift has made the sign
            modifiers.setFlag(Qt::ShiftModifier, false);
        onKeys_(QKeyCombination(modifiers, key));
    }

private:
    std::function<void(QKeyCombination)> onKeys_;
};

} // namespace

ShortcutDialog::ShortcutDialog(ActionRegistry& actions, QWidget* window)
    : QDialog(window), actions_(&actions), list_(new QTreeWidget),
      keys_(new KeyCatcher([this](QKeyCombination keys) { take(keys); })), remark_(hintLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Keyboard Shortcuts"));
    QLineEdit* words = searchField(tr("Find by name or key"), [this](const QString& text) { search(text); });
    words->setObjectName("shortcutSearch");
    list_->setObjectName("shortcuts");
    list_->setAccessibleName(tr("Actions"));
    list_->setHeaderLabels({tr("Action"), tr("Shortcut"), tr("What it does")});
    list_->setRootIsDecorated(false);
    list_->header()->resizeSection(NameColumn, 240);
    list_->header()->resizeSection(KeysColumn, 150);
    for (const QAction* action : actions.all()) {
        auto* item = new QTreeWidgetItem(list_, {action->iconText(), {}, actions.tipOf(*action)});
        item->setData(NameColumn, Qt::UserRole, list_->topLevelItemCount() - 1);
        item->setSizeHint(NameColumn, {0, 22});
        item->setForeground(TipColumn, theme::dimText);
        item->setToolTip(TipColumn, item->text(TipColumn));
    }
    list_->sortItems(NameColumn, Qt::AscendingOrder);
    list_->setCurrentItem(list_->topLevelItem(0));

    QPushButton* resetAll = pushButton(tr("Reset All"), tr("Gives every action its original keys."), [this] {
        actions_->resetShortcuts();
        remark_->clear();
    });
    resetAll->setObjectName("resetShortcuts");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(words);
    layout->addWidget(list_, 1);
    layout->addWidget(makeRebinding());
    layout->addWidget(row({resetAll, remark_, pushButton(tr("Close"), {}, [this] { accept(); })}, 12));
    remark_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
    connect(actions_, &ActionRegistry::shortcutsChanged, this, &ShortcutDialog::showKeys);
    showKeys();
    resize(820, 560);
}

QWidget* ShortcutDialog::makeRebinding() {
    keys_->setObjectName("newShortcut");
    keys_->setAccessibleName(tr("Shortcut"));
    keys_->setToolTip(tr("Click here, then press the keys for the chosen action."));
    keys_->setPlaceholderText(keys_->toolTip());
    QPushButton* remove =
        pushButton(tr("Remove"), tr("Leaves the chosen action without keys."), [this] { rebind({}); });
    QPushButton* reset = pushButton(tr("Reset"), tr("Gives the chosen action its original keys."),
                                    [this] { rebind(actions_->originalShortcuts(*currentAction())); });
    remove->setObjectName("removeShortcut");
    return row({plainLabel(tr("Shortcut")), keys_, remove, reset});
}

QAction* ShortcutDialog::currentAction() const {
    const QTreeWidgetItem* item = list_->currentItem() ? list_->currentItem() : list_->topLevelItem(0);
    return actions_->all().at(item->data(NameColumn, Qt::UserRole).toInt());
}

void ShortcutDialog::take(QKeyCombination keys) {
    list_->setFocus();
    if (keys != QKeyCombination(Qt::Key_Escape))
        rebind({keys});
}

void ShortcutDialog::rebind(const QList<QKeySequence>& keys) {
    const QAction* loser = actions_->rebind(*currentAction(), keys);
    remark_->setText(loser ? tr("These keys were taken from “%1”.").arg(loser->iconText()) : QString());
}

void ShortcutDialog::search(const QString& words) {
    QTreeWidgetItem* first = nullptr;
    for (int index = list_->topLevelItemCount() - 1; index >= 0; --index) {
        QTreeWidgetItem* item = list_->topLevelItem(index);
        item->setHidden(
            !(item->text(NameColumn) + '\n' + item->text(KeysColumn)).contains(words.trimmed(), Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first)
        list_->setCurrentItem(first);
}

void ShortcutDialog::showKeys() {
    for (int index = 0; index < list_->topLevelItemCount(); ++index) {
        QTreeWidgetItem& item = *list_->topLevelItem(index);
        const QAction& action = *actions_->all().at(item.data(NameColumn, Qt::UserRole).toInt());
        item.setText(KeysColumn, QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText));
        item.setForeground(KeysColumn,
                           action.shortcuts() == actions_->originalShortcuts(action) ? theme::text : theme::accent);
    }
}

} // namespace sinew
