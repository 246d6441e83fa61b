#include "app/features/animate/clip_list.h"

#include "app/session/text.h"
#include "app/widgets/searching.h"
#include "app/widgets/theme.h"
#include "core/ops/keying/clips.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>

namespace sinew {

ClipList::ClipList(Session& session) : session_(&session) {
    setAccessibleName(tr("Clips"));
    setIconSize({15, 15});
    setEditTriggers(DoubleClicked);
    setSelectionMode(ExtendedSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(session_, &Session::modeChanged, this, &ClipList::refresh);
    connect(this, &QListWidget::itemSelectionChanged, this, &ClipList::takeSelection);
    connect(this, &QListWidget::itemChanged, this, [this](QListWidgetItem* edited) {
        const Entry& entry = shown_[row(edited)];
        const ops::SetClip rename{entry.id, edited->text().trimmed().toStdString()};
        const QSignalBlocker quiet(this);
        edited->setText(toQString(entry.name));
        QMetaObject::invokeMethod(this, [this, rename] { session_->perform(rename); }, Qt::QueuedConnection);
    });
    refresh();
}

std::vector<ClipList::Entry> ClipList::entries() const {
    std::vector<std::string> groups{""};
    for (const Shared<Clip>& clip : session_->committed().clips)
        if (std::ranges::count(groups, clip->group) == 0)
            groups.push_back(clip->group);
    std::vector<Entry> all;
    for (const std::string& group : groups) {
        all.push_back({{}, group.empty() ? tr("Rest pose").toStdString() : group, group});
        for (const Shared<Clip>& clip : session_->committed().clips)
            if (clip->group == group)
                all.push_back({clip->id, clip->name, group, clip->loops});
    }
    return all;
}

void ClipList::refresh() {
    if (isTelling_)
        return;
    const QSignalBlocker quiet(this);

    if (const std::vector<Entry> now = entries(); std::exchange(shown_, now) != now) {
        clear();
        for (const Entry& entry : shown_) {
            auto* added = new QListWidgetItem(theme::icon(entry.loops ? "loop" : "clip"), toQString(entry.name), this);
            if (entry.id) {
                added->setFlags(added->flags() | Qt::ItemIsEditable);
                added->setToolTip(plainToolTip(
                    tr("%1\nCtrl or Shift selects several. Double-click to rename, and right-click for more.")
                        .arg(added->text())));
            } else {
                added->setIcon(theme::icon("autorig"));
                added->setForeground(theme::dimText);
            }
            if (entry.isHeading())
                added->setFlags(Qt::ItemIsEnabled);
        }
        hideUnlisted();
    }
    const std::vector<ClipId> selected = session_->selectedClips();
    const QList<QListWidgetItem*> before = selectedItems();
    for (int place = 0; place < count(); ++place) {
        const Entry& entry = shown_[place];
        const bool isCurrent = !entry.isHeading() && entry.id == session_->clipId();
        if (isCurrent)
            setCurrentRow(place, QItemSelectionModel::NoUpdate);
        item(place)->setSelected(isCurrent || std::ranges::count(selected, entry.id) > 0);
    }
    if (selectedItems() != before && selected.size() > 1)
        scrollToItem(currentItem(), PositionAtTop);
}

void ClipList::search(const QString& query) {
    query_ = query.trimmed();
    hideUnlisted();
}

void ClipList::hideUnlisted() {
    const QSignalBlocker quiet(this);
    const auto matches = [this](const Entry& entry) {
        return entry.id && matchesSearch(toQString(entry.name + ' ' + entry.group), query_);
    };
    for (int place = 0; place < count(); ++place) {
        const Entry& entry = shown_[place];
        const bool isFolded = query_.isEmpty() && folded_.contains(entry.group);
        if (entry.isHeading())
            item(place)->setIcon(theme::icon(isFolded ? "chevron-up" : "chevron-down"));
        const auto isMatchingMember = [&](const Entry& each) {
            return entry.isHeading() && each.group == entry.group && matches(each);
        };
        item(place)->setHidden(entry.id ? isFolded || !matches(entry)
                                        : !query_.isEmpty() && std::ranges::none_of(shown_, isMatchingMember));
    }
}

void ClipList::takeSelection() {
    std::vector<ClipId> clips;
    for (const QListWidgetItem* each : selectedItems())
        if (const ClipId id = shown_[row(each)].id; id && !each->isHidden())
            clips.push_back(id);
    if (selectedItems().isEmpty())
        return;
    const QScopedValueRollback telling(isTelling_, true);
    ClipId shown = currentRow() >= 0 ? shown_[currentRow()].id : ClipId();
    if (std::ranges::count(clips, shown) == 0)
        shown = clips.empty() ? ClipId() : clips.front();
    session_->setClip(shown);
    session_->selectClips(clips);
}

void ClipList::mousePressEvent(QMouseEvent* event) {
    const QListWidgetItem* pressed = itemAt(event->pos());
    if (pressed == nullptr || !shown_[row(pressed)].isHeading()) {
        QListWidget::mousePressEvent(event);
        return;
    }
    const std::string group = shown_[row(pressed)].group;
    if (event->pos().x() < 2 * iconSize().width()) {
        if (folded_.erase(group) == 0)
            folded_.insert(group);
        hideUnlisted();
        return;
    }
    std::vector<ClipId> clips;
    for (const Entry& entry : shown_)
        if (entry.id && entry.group == group && matchesSearch(toQString(entry.name + ' ' + group), query_))
            clips.push_back(entry.id);
    session_->setClip(clips.front());
    session_->selectClips(clips);
}

bool ClipList::event(QEvent* event) {
    // Else the window's own shortcut would select all nodes.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->matches(QKeySequence::SelectAll)) {
        event->accept();
        return true;
    }
    return QListWidget::event(event);
}

void ClipList::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setToolTipsVisible(true);
    menu->addAction(tr("Rename Clip"), this, [this] { editItem(currentItem()); })
        ->setEnabled(session_->selectedClips().size() == 1);
    for (QAction* action : window()->actions())
        if (action->objectName().startsWith("clip."))
            menu->addAction(action);
    menu->popup(event->globalPos());
}

void ClipList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

} // namespace sinew
