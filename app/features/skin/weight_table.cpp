#include "app/features/skin/weight_table.h"

#include "app/session/text.h"
#include "core/ops/skin/weights.h"

#include <QLocale>

#include <set>

namespace sinew {

WeightTable::WeightTable(Session& session, QObject* parent) : QAbstractTableModel(parent), session_(&session) {
    connect(session_, &Session::selectionChanged, this, &WeightTable::refresh);
}

void WeightTable::refresh() {
    const Document& document = session_->committed();
    std::vector<std::pair<NodeId, VertexIndex>> vertices;
    std::set<NodeId> joints;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        const Skin& skin = *instance.skin;
        for (const VertexIndex vertex : *instance.selectedVertices) {
            vertices.emplace_back(node, vertex);
            for (const Influence& influence : skin.weights->row(vertex))
                if (influence.weight > 0)
                    joints.insert((*skin.joints)[influence.slot].node);
        }
    }
    if (session_->activeJoint() && !vertices.empty())
        joints.insert(session_->activeJoint());
    // With the same rows and columns the view keeps its place, so that typing can go on down a column.
    const bool sameShape = vertices == vertices_ && std::ranges::equal(joints, joints_);
    if (!sameShape)
        beginResetModel();
    document_ = document;
    vertices_ = std::move(vertices);
    joints_.assign(joints.begin(), joints.end());
    if (!sameShape)
        endResetModel();
    else if (!vertices_.empty())
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

QVariant WeightTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return Qt::AlignCenter;
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const auto& [mesh, vertex] = vertices_[index.row()];
    const Skin skin = document_.meshes->at(mesh).skin.value_or(Skin());
    const auto slot = skin.slotOf(joints_[index.column()]);
    const float weight = slot ? skin.weights->weight(vertex, *slot) : 0;
    return weight > 0 ? QLocale().toString(weight, 'f', 3) : QString();
}

QVariant WeightTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole)
        return {};
    return orientation == Qt::Horizontal ? toQString(document_.node(joints_[section]).name)
                                         : QString::number(vertices_[section].second);
}

bool WeightTable::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    QString typed = value.toString().trimmed();
    if (typed == data(index, Qt::EditRole))
        return false;
    bool isNumber = typed.isEmpty();
    const double weight = isNumber ? 0 : typed.replace(',', '.').toDouble(&isNumber);
    const auto& [mesh, vertex] = vertices_[index.row()];
    const ops::SetWeight change{mesh, static_cast<int>(vertex), joints_[index.column()], weight};
    if (isNumber) // queued, since it may reset this model under the view's open editor
        QMetaObject::invokeMethod(this, [this, change] { session_->perform(change); }, Qt::QueuedConnection);
    return isNumber;
}

} // namespace sinew
