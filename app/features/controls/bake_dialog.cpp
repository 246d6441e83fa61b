#include "app/features/controls/bake_dialog.h"

#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"
#include "core/document/control_rules.h"
#include "core/ops/controls/control_rig.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace sinew {
namespace {

/// In the order of the dialog's list.
enum class BakeExtent { ThisClip, Frames, AllClips };

} // namespace

BakeDialog::BakeDialog(Session& session, QWidget* parent)
    : QDialog(parent), session_(&session),
      side_(comboBox(tr("What leads the limbs afterwards"), {tr("FK"), tr("IK")}, 1, [](int) {})),
      first_(new NumberField(tr("The first frame"), {0, 0.2})), last_(new NumberField(tr("The last frame"), {0, 0.2})),
      tolerance_(new NumberField(tr("How far the skin may stray, in millimetres. More gives fewer keys."),
                                 {2, 0.02, 0.01, 100, " mm", true})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Bake to IK or FK"));
    QWidget* frames = row({first_, last_});
    frames->setEnabled(false);
    extent_ =
        comboBox(tr("What is baked"),
                 {session.selectedClips().size() > 1 ? tr("The selected clips") : tr("This clip"),
                  tr("Some frames of it"), tr("All clips")},
                 0, [frames](int index) { frames->setEnabled(static_cast<BakeExtent>(index) == BakeExtent::Frames); });
    const bool hasLimbs = std::ranges::any_of(session.selection(), [&](NodeId node) {
        return chainWith(*session.document().controlRig, session.scene().hierarchy(), node) != nullptr;
    });
    onlySelected_ = checkBox(tr("Only the selected limbs"), tr("Else all the character's chains are baked."), hasLimbs,
                             [](bool) {});
    onlySelected_->setEnabled(hasLimbs);
    side_->setObjectName("bakeSide");
    extent_->setObjectName("bakeExtent");
    tolerance_->setPlaceholderText(tr("As for export"));
    if (const Clip* clip = session.clip()) {
        first_->setValue(std::round(session.time() * clip->framesPerSecond));
        last_->setValue(std::round(clip->end * clip->framesPerSecond));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    primary(buttons->addButton(tr("Bake"), QDialogButtonBox::AcceptRole))->setObjectName("bake");
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, &BakeDialog::bake);

    auto* form = new QFormLayout(this);
    form->addRow(tr("To"), side_);
    form->addRow(tr("In"), extent_);
    form->addRow(tr("Frames"), frames);
    form->addRow(tr("Tolerance"), tolerance_);
    form->addRow(onlySelected_);
    form->addRow(buttons);
}

void BakeDialog::bake() {
    const Clip* clip = session_->clip();
    if (!clip)
        return;
    const auto extent = static_cast<BakeExtent>(extent_->currentIndex());
    ops::BakeToControls operation{static_cast<Kinematics>(side_->currentIndex())};
    if (extent != BakeExtent::AllClips)
        operation.clips = extent == BakeExtent::Frames ? std::vector<ClipRef>{clip->id} : session_->selectedClipRefs();
    if (extent == BakeExtent::Frames) {
        operation.start = first_->value().value_or(0) / clip->framesPerSecond;
        operation.end = last_->value().value_or(0) / clip->framesPerSecond;
    }
    if (onlySelected_->isChecked())
        operation.limbs = session_->selectionRefs();
    if (const auto millimetres = tolerance_->value())
        operation.tolerance = *millimetres / 1000;
    session_->performInBackground(operation);
}

} // namespace sinew
