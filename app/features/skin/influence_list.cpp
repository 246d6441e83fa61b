#include "app/features/skin/influence_list.h"

#include "app/session/text.h"
#include "app/widgets/theme.h"
#include "core/ops/rig/joint_settings.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QScrollBar>

namespace sinew {
namespace {

NodeId jointOf(const QTreeWidgetItem& item) {
    return {item.data(0, Qt::UserRole).toUInt()};
}

} // namespace

InfluenceList::InfluenceList(Session& session) : session_(&session) {
    setAccessibleName(tr("Joints to paint"));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({14, 14});
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(LockColumn, 26);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        std::vector<NodeId> joints;
        for (const QTreeWidgetItem* item : selectedItems())
            joints.insert(item == currentItem() ? joints.end() : joints.begin(), jointOf(*item));
        session_->select(std::move(joints));
    });
    connect(session_, &Session::selectionChanged, this, &InfluenceList::refresh);
}

void InfluenceList::refresh() {
    if (!isVisible())
        return;
    const QSignalBlocker quiet(this);
    if (!std::exchange(shown_, session_->committed().nodes).is(session_->committed().nodes)) {
        const int scrolled = verticalScrollBar()->value();
        clear();
        for (const Node& node : session_->scene().hierarchy().nodes()) {
            if (node.kind != NodeKind::Joint || !node.deforms)
                continue;
            auto* item = new QTreeWidgetItem(this, {toQString(node.name)});
            item->setData(0, Qt::UserRole, node.id.value);
            item->setData(NameColumn, Qt::DecorationRole, theme::jointColour(node.id.value));
            item->setIcon(LockColumn, theme::icon(node.weightsLocked ? "locked" : "unlocked"));
            item->setToolTip(LockColumn,
                             tr("A locked joint's weights are changed neither by painting nor by binding."));
        }
        search(words_);
        verticalScrollBar()->setValue(scrolled);
    }
    showSelection();
}

void InfluenceList::showSelection() {
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setSelected(session_->isSelected(jointOf(*item)));
        if (jointOf(*item) == session_->activeJoint())
            setCurrentItem(item, NameColumn, QItemSelectionModel::NoUpdate);
    }
}

void InfluenceList::search(const QString& words) {
    words_ = words.trimmed();
    for (int row = 0; row < topLevelItemCount(); ++row)
        topLevelItem(row)->setHidden(!topLevelItem(row)->text(NameColumn).contains(words_, Qt::CaseInsensitive));
}

void InfluenceList::mousePressEvent(QMouseEvent* event) {
    const QTreeWidgetItem* item = itemAt(event->pos());
    if (item == nullptr || columnAt(event->pos().x()) != LockColumn) {
        QTreeWidget::mousePressEvent(event);
        return;
    }
    const NodeId joint = jointOf(*item);
    session_->perform(
        ops::SetJoint{.nodes = item->isSelected() ? session_->selectionRefs() : std::vector<NodeRef>{joint},
                      .weightsLocked = !session_->committed().node(joint).weightsLocked});
}

} // namespace sinew
