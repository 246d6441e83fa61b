#pragma once

#include "app/session/session.h"

#include <QAbstractTableModel>

namespace sinew {

/// The selected vertices' weights as numbers to type into: a row for each vertex, and a column for each joint that
/// moves any of them or is selected.
class WeightTable : public QAbstractTableModel {
    Q_OBJECT

public:
    WeightTable(Session& session, QObject* parent);

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(vertices_.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(joints_.size()); }
    Qt::ItemFlags flags(const QModelIndex& /*index*/) const override {
        return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void refresh();

    Session* session_;
    Document document_;
    std::vector<std::pair<NodeId, VertexIndex>> vertices_;
    std::vector<NodeId> joints_;
};

} // namespace sinew
