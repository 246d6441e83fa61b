#include "app/features/skin/snapshots_panel.h"

#include "app/actions/live_edit.h"
#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/gesture_slider.h"
#include "app/widgets/theme.h"
#include "core/edit/skin_edit.h"
#include "core/ops/skin/snapshots.h"

#include <QListWidget>

namespace sinew {

SnapshotsPanel::SnapshotsPanel(Session& session, QAction* take)
    : session_(&session), list_(new QListWidget),
      emptyHint_(hintLabel(tr(
          "Take a snapshot before you try something. You can then compare with it, blend it, or brush it back in."))),
      remove_(new QAction(theme::icon("remove"), translated(ops::DeleteSnapshot::info().title), this)),
      controls_(makeControls()) {
    list_->setObjectName("snapshots");
    list_->setAccessibleName(tr("Snapshots of the weights"));
    list_->setToolTip(tr("Double-click to rename. The Snapshot brush paints the chosen one back in."));
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(row({textButton(take), nullptr, iconButton(remove_)}));
    layout->addWidget(emptyHint_, 1, Qt::AlignTop);
    layout->addWidget(list_, 1);
    layout->addWidget(controls_);

    connect(list_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const ops::RenameSnapshot rename{shown_[list_->row(item)], item->text().trimmed().toStdString()};
        const QSignalBlocker quiet(list_);
        item->setText(toQString(rename.snapshot));
        QMetaObject::invokeMethod(this, [this, rename] { session_->perform(rename); }, Qt::QueuedConnection);
    });
    connect(remove_, &QAction::triggered, this, [this] { session_->perform(ops::DeleteSnapshot{chosenName()}); });
    followSession(session, this, [this] { refresh(); });
}

QWidget* SnapshotsPanel::makeControls() {
    auto* blend = new GestureSlider(translated(ops::RestoreWeights::info().summary), 0, 1, 0);
    blend->setObjectName("snapshotBlend");
    editLive(blend, *session_, [this, blend] { return ops::RestoreWeights{chosenName(), blend->share()}; });

    QPushButton* compare =
        pushButton(tr("Hold to Compare"), tr("Shows the snapshot's weights while it is held down."), [] {});
    compare->setObjectName("compareSnapshot");
    connect(compare, &QPushButton::pressed, this, [this] {
        session_->preview(withSnapshotWeights(session_->committed(), session_->character().id, chosenName()));
    });
    connect(compare, &QPushButton::released, session_, &Session::endPreview);
    QPushButton* differences =
        pushButton(translated(ops::CompareWeights::info().title), translated(ops::CompareWeights::info().summary),
                   [this] { session_->perform(ops::CompareWeights{chosenName()}); });
    differences->setObjectName("selectDifferences");
    QPushButton* restore =
        pushButton(tr("Restore"), tr("Puts the snapshot's weights back, on the selected vertices or on all."),
                   [this] { session_->perform(ops::RestoreWeights{chosenName()}); });
    restore->setObjectName("restoreSnapshot");
    return column({buttonRow({compare, differences}), row({plainLabel(tr("Blend")), blend, restore}, 8)});
}

std::string SnapshotsPanel::chosenName() const {
    return list_->currentRow() < 0 ? std::string() : shown_[list_->currentRow()];
}

void SnapshotsPanel::refresh() {
    const std::vector<std::string> names = snapshotNames(session_->committed(), session_->character().id);
    emptyHint_->setVisible(names.empty());
    list_->setVisible(!names.empty());
    controls_->setVisible(!names.empty());
    remove_->setEnabled(!names.empty());
    if (names == shown_)
        return;
    const QSignalBlocker quiet(list_);
    const int count = static_cast<int>(names.size());
    const int chosen = count > list_->count() ? count - 1 : std::min(list_->currentRow(), count - 1);
    list_->clear();
    shown_ = names;
    for (const std::string& name : names) {
        auto* item = new QListWidgetItem(toQString(name), list_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    list_->setCurrentRow(chosen);
}

} // namespace sinew
