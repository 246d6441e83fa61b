#include "app/features/scene/character_bar.h"

#include "app/actions/live_edit.h"
#include "app/features/scene/action_ids.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "core/edit/naming.h"
#include "core/ops/scene/characters.h"
#include "core/ops/scene/nodes.h"

#include <QComboBox>
#include <QLayout>
#include <QToolButton>

namespace sinew {
namespace {

class CharacterBar {
    Q_DECLARE_TR_FUNCTIONS(sinew::CharacterBar)

public:
    static void addActions(const EditorParts& editor);
    static QWidget* make(const EditorParts& editor);
};

void CharacterBar::addActions(const EditorParts& editor) {
    Session* session = editor.session;
    const Preconditions needs = editor.needs();
    const Precondition content = [session] {
        return session->committed().nodes->empty() ? tr("Open or build something first.") : QString();
    };
    editor.addOperation(
        {ids::characterRename, tr("Rename Character…"), {}, {}, "adjust"},
        [session] { return ops::RenameCharacter{session->character().name}; }, Invoke::WithDialog, content);
    editor.addOperation(
        {ids::characterGive, tr("Give to Character…")},
        [session] {
            return ops::GiveToCharacter{session->selectionRefs(),
                                        freeName(tr("Character").toStdString(), characterNames(session->committed()))};
        },
        Invoke::WithDialog, needs.rig(needs.selection()));
    editor.addOperation(
        {ids::characterDelete, tr("Delete Character"),
         tr("Deletes the selected character with its meshes and its keys.")},
        [session] {
            ops::DeleteNodes deletion{{}, false};
            for (const Node& node : *session->committed().nodes)
                if (node.character == session->character().id)
                    deletion.nodes.emplace_back(node.id);
            return deletion;
        },
        Invoke::Directly, needs.rig(content));
    editor.menus->add(Menu::Scene, 30, {ids::characterRename, ids::characterGive, ids::characterDelete});
}

QWidget* CharacterBar::make(const EditorParts& editor) {
    Session* session = editor.session;
    QComboBox* choice = comboBox(
        tr("The character that rigging, binding, retargeting and poses act on. Clicking a character chooses it too."),
        {}, 0, [session](int index) { session->chooseCharacter(session->committed().characters.at(index).id); });
    choice->setObjectName("character");
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* bar = row({choice, iconButton((*editor.actions)[ids::characterRename])}, 2);
    bar->layout()->setContentsMargins(8, 0, 4, 6);
    followSession(*session, bar, [session, bar, choice] {
        const std::vector<Character>& characters = session->committed().characters;
        QStringList names;
        for (const Character& character : characters)
            names << toQString(character.name);
        if (choice->property("names") != names) {
            choice->setProperty("names", names);
            choice->clear();
            choice->addItems(names);
        }
        choice->setCurrentIndex(static_cast<int>(&session->character() - characters.data()));
        if (bar->parentWidget() != nullptr || characters.size() < 2)
            bar->setVisible(characters.size() > 1);
    });
    return bar;
}

} // namespace

QWidget* addCharacterBar(const EditorParts& editor) {
    CharacterBar::addActions(editor);
    return CharacterBar::make(editor);
}

} // namespace sinew
