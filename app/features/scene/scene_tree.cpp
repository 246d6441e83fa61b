#include "app/features/scene/scene_tree.h"

#include "app/features/scene/action_ids.h"
#include "app/features/scene/scene_tree_delegate.h"
#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/ops/scene/names.h"
#include "core/ops/scene/nodes.h"
#include "core/ops/scene/visibility.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

namespace sinew {
namespace {

NodeId nodeOf(const QTreeWidgetItem* item) {
    return item ? NodeId{item->data(0, Qt::UserRole).toUInt()} : NodeId();
}

} // namespace

SceneTree::SceneTree(Session& session) : session_(&session) {
    setAccessibleName(tr("Scene tree"));
    setColumnCount(3);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(7);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegate(new SceneTreeDelegate(this));
    setIconSize({15, 15});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::CustomContextMenu);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(10);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(LockColumn, SceneTreeDelegate::lockWidth);
    header()->resizeSection(EyeColumn, 24);

    connect(session_, &Session::stepChanged, this, &SceneTree::refresh);
    connect(session_, &Session::selectionChanged, this, &SceneTree::showSelection);
    connect(session_, &Session::documentReplaced, this, [this] {
        items_.clear();
        shown_ = std::vector<Node>();
        refresh();
        scrollToTop();
    });
    connect(this, &QTreeWidget::itemSelectionChanged, this, &SceneTree::takeSelection);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (syncing_)
            return;
        const ops::RenameNode rename{nodeOf(item), item->text(NameColumn).trimmed().toStdString()};
        showNode(*item, session_->committed().node(nodeOf(item)));
        QMetaObject::invokeMethod(this, [this, rename] { session_->perform(rename); }, Qt::QueuedConnection);
    });
}

QTreeWidgetItem* SceneTree::itemOf(NodeId node) const {
    const auto found = items_.find(node);
    return found == items_.end() ? nullptr : found->second;
}

void SceneTree::showNode(QTreeWidgetItem& item, const Node& node) const {
    const QSignalBlocker quiet(item.treeWidget());
    const QTreeWidgetItem* parent = item.parent();
    QString kind = node.kind == NodeKind::Joint ? "joint" : "group";
    if (node.kind != NodeKind::Joint && session_->committed().findMesh(node.id))
        kind = "mesh";
    else if (node.camera)
        kind = "camera";
    else if (node.kind == NodeKind::Control)
        kind = "control";
    else if (node.kind != NodeKind::Joint && parent != nullptr && parent->data(LockColumn, Qt::UserRole).toBool())
        kind = "socket";
    item.setData(LockColumn, Qt::UserRole, node.kind == NodeKind::Joint);
    item.setText(NameColumn, toQString(node.name));
    item.setData(NameColumn, SceneTreeDelegate::lockedRole, node.locked);
    item.setToolTip(NameColumn, plainToolTip(item.text(NameColumn)));
    item.setIcon(NameColumn, theme::icon(kind));
    item.setForeground(NameColumn, node.hidden ? theme::dimText : theme::text);
    item.setIcon(LockColumn, theme::icon(node.locked ? "locked" : "unlocked"));
    item.setIcon(EyeColumn, theme::icon(node.hidden ? "hidden" : "shown"));
}

bool SceneTree::viewportEvent(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const int column = help ? indexAt(help->pos()).column() : NameColumn;
    if (column != LockColumn && column != EyeColumn)
        return QTreeWidget::viewportEvent(event);
    QToolTip::showText(help->globalPos(),
                       column == LockColumn ? tr("Lock or unlock (%1)").arg(session_->keyFor(ids::editLock))
                                            : tr("Hide or show (%1)").arg(session_->keyFor(ids::editHide)),
                       this);
    return true;
}

void SceneTree::refresh() {
    const Shared<std::vector<Node>> old = std::exchange(shown_, session_->committed().nodes);
    if (old.is(shown_))
        return;
    const QScopedValueRollback guard(syncing_, true);
    const auto samePlace = [](const Node& a, const Node& b) {
        return a.id == b.id && a.parent == b.parent && a.kind == b.kind;
    };
    if (items_.empty() || !std::ranges::equal(*old, *shown_, samePlace)) {
        rebuild(Hierarchy(*shown_));
    } else {
        for (std::size_t index = 0; index < shown_->size(); ++index)
            if (const Node &was = (*old)[index], &now = (*shown_)[index];
                was.name != now.name || was.hidden != now.hidden || was.locked != now.locked)
                showNode(*itemOf(now.id), now);
    }
    if (!words_.isEmpty())
        search(words_);
}

void SceneTree::rebuild(const Hierarchy& hierarchy) {
    std::set<NodeId> collapsed;
    for (const auto& [node, item] : items_)
        if (item->childCount() > 0 && !item->isExpanded())
            collapsed.insert(node);
    const int scrolled = verticalScrollBar()->value();
    items_.clear();
    clear();
    QList<QTreeWidgetItem*> roots;
    for (const Node& node : hierarchy.nodes()) {
        auto* item = items_[node.id] = new QTreeWidgetItem(itemOf(node.parent));
        item->setData(0, Qt::UserRole, node.id.value);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        showNode(*item, node);
        if (!node.parent)
            roots << item;
    }
    addTopLevelItems(roots);
    expandAll();
    for (const NodeId node : collapsed)
        if (QTreeWidgetItem* item = itemOf(node))
            item->setExpanded(false);
    verticalScrollBar()->setValue(scrolled);
}

void SceneTree::search(const QString& words) {
    const bool isNew = words_ != words.trimmed();
    words_ = words.trimmed();
    std::set<const QTreeWidgetItem*> wanted;
    for (const auto& [node, item] : items_)
        if (item->text(NameColumn).contains(words_, Qt::CaseInsensitive))
            for (const QTreeWidgetItem* each = item; each != nullptr && wanted.insert(each).second;)
                each = each->parent();
    for (const auto& [node, item] : items_)
        if (item->isHidden() == wanted.contains(item))
            item->setHidden(!item->isHidden());
    if (!words_.isEmpty()) {
        expandAll();
        // The first match can lie below a whole panel of its ancestors.
        if (const auto matches = findItems(words_, Qt::MatchContains | Qt::MatchRecursive); isNew && !matches.empty())
            scrollToItem(matches.front());
    } else if (currentItem() != nullptr) {
        scrollToItem(currentItem());
    }
}

void SceneTree::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection chosen;
    QModelIndex active;
    for (const NodeId node : session_->selection()) {
        active = indexFromItem(itemOf(node));
        chosen.select(active, active.siblingAtColumn(EyeColumn));
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    if (active.isValid()) {
        selectionModel()->setCurrentIndex(active, QItemSelectionModel::NoUpdate);
        scrollTo(active);
    }
}

void SceneTree::takeSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    std::vector<NodeId> nodes;
    for (const QTreeWidgetItem* item : selectedItems())
        nodes.push_back(nodeOf(item));
    std::ranges::stable_partition(nodes, [active = nodeOf(currentItem())](NodeId node) { return node != active; });
    session_->select(std::move(nodes));
}

void SceneTree::renameActive() {
    if (const Node* node = session_->activeNode())
        editItem(itemOf(node->id), NameColumn);
}

bool SceneTree::toggleAt(QPoint position) {
    const Node* node = session_->committed().findNode(nodeOf(itemAt(position)));
    const int column = columnAt(position.x());
    if (!node || column == NameColumn)
        return false;
    if (column == EyeColumn)
        session_->perform(ops::Hide{{node->id}, !node->hidden});
    else
        session_->perform(ops::Lock{{node->id}, !node->locked});
    return true;
}

void SceneTree::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    if (left && toggleAt(event->pos()))
        return;
    const QTreeWidgetItem* item = itemAt(event->pos());
    const bool plain = left && item != nullptr && event->modifiers() == Qt::NoModifier &&
                       visualItemRect(item).left() <= event->pos().x();
    drag_ = plain ? std::optional(Drag{event->pos(), item->isSelected()}) : std::nullopt;
    // Pressing one of several selected rows keeps them all, so that they can be dragged together.
    if (!plain || !item->isSelected())
        QTreeWidget::mousePressEvent(event);
}

void SceneTree::mouseDoubleClickEvent(QMouseEvent* event) {
    if (QTreeWidgetItem* item = itemAt(event->pos()); item && !toggleAt(event->pos()))
        editItem(item, NameColumn);
}

void SceneTree::mouseMoveEvent(QMouseEvent* event) {
    if (!drag_)
        return;
    drag_->active =
        drag_->active || (event->pos() - drag_->start).manhattanLength() > QApplication::startDragDistance();
    drag_->target = nodeOf(itemAt(event->pos()));
    if (const int y = event->pos().y(); drag_->active && (y < 10 || y > viewport()->height() - 10))
        verticalScrollBar()->triggerAction(y < 10 ? QScrollBar::SliderSingleStepSub : QScrollBar::SliderSingleStepAdd);
    viewport()->update();
}

void SceneTree::mouseReleaseEvent(QMouseEvent* event) {
    const auto drag = std::exchange(drag_, std::nullopt);
    viewport()->update();
    if (!drag)
        QTreeWidget::mouseReleaseEvent(event);
    else if (!drag->active && drag->onSelected)
        session_->select({nodeOf(itemAt(drag->start))});
    else if (drag->active && viewport()->rect().contains(event->pos()) && !session_->isSelected(drag->target))
        session_->perform(ops::Reparent{session_->selectionRefs(), drag->target});
}

bool SceneTree::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if ((key >= Qt::Key_Left && key <= Qt::Key_Down) || (drag_ && key == Qt::Key_Escape))
            event->accept();
    }
    return QTreeWidget::event(event);
}

void SceneTree::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        drag_.reset();
        viewport()->update();
    }
    QTreeWidget::keyPressEvent(event);
}

void SceneTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    if (items_.empty()) {
        painter.setPen(theme::dimText);
        painter.drawText(viewport()->rect().adjusted(10, 8, -10, 0), Qt::TextWordWrap,
                         tr("Open or import a model, and its parts appear here."));
    } else if (drag_ && drag_->active && !session_->isSelected(drag_->target)) {
        const QTreeWidgetItem* target = itemOf(drag_->target);
        painter.setPen(theme::accent);
        painter.drawRect((target ? visualItemRect(target) : viewport()->rect()).adjusted(0, 0, -1, -1));
    }
}

} // namespace sinew
