#include "app/features/animate/action_ids.h"
#include "app/features/animate/keys/key_editor.h"
#include "core/io/key_text.h"
#include "core/ops/keying/keys.h"
#include "core/ops/keying/shaping.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace sinew {

void KeyEditor::insertKeys(const KeyChoice& where, double time) {
    ops::InsertKeys insertion{context_->clip().id};
    KeyChoice added = where;
    for (auto& [node, chosen] : added) {
        for (auto& [channel, times] : chosen) {
            insertion.keys.push_back({node, time, channel});
            times = {time};
        }
    }
    if (session().perform(insertion))
        context_->select(added);
}

std::vector<KeyEditor::Command> KeyEditor::commands() {
    using enum KeyDrag::Kind;
    const bool hasKeys = !selectedKeys().empty();
    // Keys that the viewport has a use for as well go to whichever the pointer is over.
    const bool here = underMouse();
    const auto ofAction = [this](ActionId id, const char* key, bool claimsKey) {
        QAction* action = context_->actions()[id];
        return Command{action->text(), QKeySequence(key), [action] { action->trigger(); }, action->isEnabled(),
                       claimsKey};
    };
    const auto selecting = [this](TimeRange range) {
        return [this, range] { context_->select(keysWithin(channels(), range)); };
    };
    const double now = session().snapped(session().time());
    const auto insert = [this, now] {
        KeyChoice where = channels();
        if (!session().selection().empty())
            std::erase_if(where, [this](const auto& entry) { return !session().isSelected(entry.first); });
        insertKeys(where, now);
    };
    return {{tr("Move"), Qt::Key_G, [this] { beginFromKeyboard(Move); }, hasKeys, here && hasKeys},
            {tr("Scale about This Frame"), Qt::Key_S, [this] { beginFromKeyboard(Scale); }, hasKeys, here && hasKeys},
            {tr("Duplicate"), QKeySequence("Shift+D"), [this] { beginFromKeyboard(Duplicate); }, hasKeys, hasKeys},
            {tr("Insert Keys on This Frame"), Qt::Key_I, insert, !channels().empty()},
            ofAction(ids::keysTimeSnap, "", false),
            ofAction(ids::keysTimeReverse, "", false),
            {},
            ofAction(ids::keysEditCopy, "Ctrl+C", hasKeys),
            ofAction(ids::keysEditCut, "Ctrl+X", hasKeys),
            ofAction(ids::keysEditPaste, "Ctrl+V", true),
            ofAction(ids::keysEditPasteMirrored, "Ctrl+Shift+V", true),
            ofAction(ids::keysEditPasteOnto, "", false),
            ofAction(ids::keysEditDelete, "Del", true),
            {},
            {tr("Select All"), QKeySequence("Ctrl+A"), selecting({-HUGE_VAL, HUGE_VAL})},
            {tr("Select up to This Frame"), Qt::Key_BracketLeft, selecting({-HUGE_VAL, now + keyTimeTolerance})},
            {tr("Select from This Frame on"), Qt::Key_BracketRight, selecting({now - keyTimeTolerance, HUGE_VAL})},
            {tr("Frame Selection"), Qt::Key_F, [this] { frameSelection(); }, true, here},
            {tr("Frame All"), Qt::Key_Home, [this] { frameAll(); }, true, here}};
}

std::optional<KeyEditor::Command> KeyEditor::commandFor(const QKeyEvent& event) {
    const QKeySequence pressed(
        QKeyCombination(event.modifiers() & ~Qt::KeypadModifier,
                        static_cast<Qt::Key>(event.key() == Qt::Key_Backspace ? Qt::Key_Delete : event.key())));
    // What else was copied, such as a pose, is for the window to paste.
    const bool pastesOther =
        event.key() == Qt::Key_V && !isKeyText(QGuiApplication::clipboard()->text().left(20).toStdString());
    if (!session().clip() || pastesOther)
        return std::nullopt;
    for (const Command& command : commands())
        if (command.claimsKey && !command.key.isEmpty() && command.key == pressed)
            return command;
    return std::nullopt;
}

void KeyEditor::contextMenuEvent(QContextMenuEvent* event) {
    if (std::exchange(skipMenu_, false) || session().clip() == nullptr)
        return;
    if (const KeyChoice hit = keysAt(event->pos()); !selectedKeys().holds(hit))
        context_->select(hit);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addChoices = [&](const QString& title, const QStringList& names,
                                const std::function<Operation(int)>& make) {
        QMenu* choices = menu->addMenu(title);
        choices->setEnabled(!selectedKeys().empty());
        for (int index = 0; index < names.size(); ++index)
            choices->addAction(names[index], this, [this, make, index] { session().perform(make(index)); });
    };
    addChoices(tr("Tangents"), KeyContext::shapeNames(), [this](int index) {
        return ops::SetTangents{context_->clip().id, context_->selectedReferences(), static_cast<ops::KeyShape>(index)};
    });
    addChoices(tr("Ease"), KeyContext::easeNames(), [this](int index) {
        return ops::EaseKeys{context_->clip().id, context_->selectedReferences(), static_cast<ops::Ease>(index)};
    });
    menu->addSeparator();
    for (const Command& command : commands()) {
        if (command.text.isEmpty())
            menu->addSeparator();
        else
            menu->addAction(command.text + '\t' + command.key.toString(QKeySequence::NativeText), this, command.run)
                ->setEnabled(command.enabled);
    }
    menu->popup(event->globalPos());
}

} // namespace sinew
