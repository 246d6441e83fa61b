#include "app/panels/export_panel.h"

#include "app/session/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/number_field.h"

#include <QListWidget>

namespace sinew {

ExportPanel::ExportPanel(Session& session, ExportOptions& options, QAction* exportAction)
    : session_(&session), options_(&options), clips_(new QListWidget), summary_(hintLabel()) {
    constexpr double metresPerMillimetre = 1e-3;
    auto* tolerance = new NumberField(
        tr("How far fitted curves may move the skin, in millimetres. Empty is 0.1 mm for a 2 m character."),
        {3, 0.005, 0.001, 1000, tr(" mm"), true});
    tolerance->setPlaceholderText(tr("By size"));
    connect(tolerance, &NumberField::committed, this,
            [this](double millimetres) { options_->tolerance = millimetres * metresPerMillimetre; });
    connect(tolerance, &NumberField::cleared, this, [this] { options_->tolerance.reset(); });
    auto* choices = new QWidget;
    QFormLayout* form = formLayout(choices);
    form->addRow(tr("Engine"),
                 enumBox(tr("Applies what the engine needs: the number of influences, and cubic or linear keys."),
                         {tr("Any glTF player"), "three.js", "Godot"}, options.preset));
    form->addRow(tr("Tolerance"), tolerance);

    clips_->setProperty("role", "inset");
    clips_->setObjectName("exportedClips");
    clips_->setAccessibleName(tr("Clips to export"));
    clips_->setToolTip(tr("The ticked clips are exported."));
    clips_->setSelectionMode(QAbstractItemView::NoSelection);
    clips_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(clips_, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const ClipId clip{item->data(Qt::UserRole).toUInt()};
        if (item->checkState() == Qt::Checked)
            leftOut_.erase(clip);
        else if (leftOut_.size() + 1 < static_cast<std::size_t>(clips_->count()))
            leftOut_.insert(clip);
        else // the last one stays, since no clips at all would mean every clip
            item->setCheckState(Qt::Checked);
        takeClips();
    });

    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(8);
    layout->addWidget(choices);
    layout->addWidget(headingLabel(tr("Clips")));
    layout->addWidget(clips_, 1);
    layout->addWidget(summary_);
    layout->addWidget(primary(textButton(exportAction)));
    connect(session_, &Session::stepChanged, this, &ExportPanel::refresh);
    connect(session_, &Session::documentReplaced, this, [this] {
        leftOut_.clear();
        refresh();
    });
    refresh();
}

void ExportPanel::refresh() {
    const Document& document = session_->committed();
    std::erase_if(leftOut_, [&](ClipId clip) { return !document.findClip(clip); });
    if (leftOut_.size() == document.clips.size())
        leftOut_.clear();
    const QSignalBlocker quiet(clips_);
    clips_->clear();
    for (const Shared<Clip>& clip : document.clips) {
        auto* item = new QListWidgetItem(toQString(clip->name), clips_);
        item->setData(Qt::UserRole, clip->id.value);
        item->setCheckState(leftOut_.contains(clip->id) ? Qt::Unchecked : Qt::Checked);
    }
    takeClips();

    QStringList notes;
    if (document.clips.empty())
        notes << tr("There are no clips yet; the model and its skeleton are exported alone.");
    if (!document.heldPose->empty())
        notes << tr("The unkeyed pose is not exported.");
    summary_->setText(notes.join(' '));
    summary_->setVisible(!notes.isEmpty());
}

void ExportPanel::takeClips() {
    options_->clips.clear();
    for (const Shared<Clip>& clip : session_->committed().clips)
        if (!leftOut_.empty() && !leftOut_.contains(clip->id))
            options_->clips.push_back(clip->id);
}

} // namespace sinew
