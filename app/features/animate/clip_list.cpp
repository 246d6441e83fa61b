#include "app/features/animate/clip_list.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/clips.h"
#include <QContextMenuEvent>
#include <QMenu>

namespace sinew {

ClipList::ClipList(Session& session) : session_(&session) {
    setAccessibleName(tr("Clips"));
    setIconSize({15, 15});
    setEditTriggers(DoubleClicked);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addItem(new QListWidgetItem(theme::icon("autorig"), tr("Rest pose")));
    item(0)->setForeground(theme::dimText);
    connect(session_, &Session::modeChanged, this, &ClipList::refresh);
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { session_->setClip(row > 0 ? shown_[row - 1].id : ClipId()); });
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* edited) {
        const auto& [clip, name, loops] = shown_[row(edited) - 1];
        const ops::SetClip rename{clip, edited->text().trimmed().toStdString()};
        const QSignalBlocker quiet(this);
        edited->setText(toQString(name));
        QMetaObject::invokeMethod(this, [this, rename] { session_->perform(rename); }, Qt::QueuedConnection);
    });
    refresh();
}

void ClipList::refresh() {
    const QSignalBlocker quiet(this);
    std::vector<Entry> clips;
    int current = 0;
    for (const Shared<Clip>& clip : session_->committed().clips) {
        clips.push_back({clip->id, clip->name, clip->loops});
        if (session_->clip() && session_->clip()->id == clip->id)
            current = static_cast<int>(clips.size());
    }
    if (clips != shown_) {
        shown_ = std::move(clips);
        while (count() > 1)
            delete takeItem(count() - 1);
        for (const auto& [clip, name, loops] : shown_) {
            auto* added = new QListWidgetItem(theme::icon(loops ? "loop" : "clip"), toQString(name), this);
            added->setFlags(added->flags() | Qt::ItemIsEditable);
            added->setToolTip(
                plainToolTip(tr("%1\nDouble-click to rename, and right-click for more.").arg(added->text())));
        }
    }
    setCurrentRow(current);
}

void ClipList::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->addAction(tr("Rename Clip"), this, [this] { editItem(currentItem()); })->setEnabled(currentRow() > 0);
    for (QAction* action : window()->actions())
        if (action->objectName().startsWith("clip."))
            menu->addAction(action);
    menu->popup(event->globalPos());
}

} // namespace sinew
