#include "app/files/merge_dialog.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/question_layout.h"
#include "core/edit/merge.h"
#include "core/edit/naming.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QLayout>
#include <QRadioButton>

namespace sinew {
namespace {

/// Clothes come as new meshes on the same skeleton. The same meshes again are more likely a second of that character.
bool seemsAnOutfit(const Document& guest, const Document& project, CharacterId host) {
    const NameSet names = nodeNames(project, host);
    const auto isNew = [&](const auto& entry) { return !names.contains(guest.node(entry.first).name); };
    const auto isNewClip = [ours = clipNames(project)](const Shared<Clip>& clip) { return !ours.contains(clip->name); };
    return fitsCharacter(project, host, guest) &&
           (std::ranges::any_of(*guest.meshes, isNew) || std::ranges::any_of(guest.clips, isNewClip));
}

QWidget* indented(QWidget* content) {
    QWidget* holder = column({content});
    holder->layout()->setContentsMargins(24, 0, 0, 8);
    return holder;
}

} // namespace

MergeDialog::MergeDialog(const QString& fileName, const Document& guest, const Document& project, CharacterId selected,
                         QWidget* window)
    : QDialog(window), characters_(project.characters), another_(new QRadioButton(tr("Another character"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import"));
    auto* outfit = new QRadioButton(tr("Clips and clothes for"));
    another_->setObjectName("anotherCharacter");
    another_->setToolTip(tr("It keeps its own skeleton, names and clips, and can be exported alone."));
    outfit->setObjectName("clipsAndClothes");
    outfit->setToolTip(tr("Its clips and meshes go onto the joints of the same names."));
    auto* group = new QButtonGroup(this);
    group->addButton(another_);
    group->addButton(outfit);
    (seemsAnOutfit(guest, project, selected) ? outfit : another_)->setChecked(true);

    QStringList names;
    for (const Character& character : characters_)
        names << toQString(character.name);
    host_ = comboBox(tr("The character that gets them"), names,
                     static_cast<int>(&project.character(selected) - project.characters.data()),
                     [outfit](int) { outfit->setChecked(true); });
    host_->setObjectName("host");
    host_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    outfit->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layOutQuestion(*this, tr("What is %1 to this project?").arg(fileName),
                   column({another_, indented(hintLabel(another_->toolTip())), row({outfit, host_}),
                           indented(hintLabel(outfit->toolTip()))},
                          2));
    setFixedWidth(440);
}

CharacterId MergeDialog::host() const {
    return another_->isChecked() ? CharacterId() : characters_.at(host_->currentIndex()).id;
}

} // namespace sinew
