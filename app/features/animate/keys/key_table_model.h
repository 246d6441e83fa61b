#pragma once

#include "app/features/animate/keys/dope_rows.h"
#include "core/io/cells.h"

#include <QAbstractTableModel>

namespace sinew {

/// The keys of the listed nodes: a row for each channel, and a column for each time that has any.
class KeyTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    KeyTableModel(KeyContext& context, QObject* parent);

    void refresh();
    /// It stays while the same clip is shown. Returns its index.
    int addColumn(double time);
    double timeOf(int column) const { return times_[column]; }
    NodeId nodeOf(int row) const { return rows_[row].node; }

    /// `area` has columns for x and rows for y. With `named`, the frames go above it and the nodes and channels beside.
    Cells copy(const QRect& area, bool named) const;
    /// Writes them from the top left of `area`; a single cell fills it all. A failure goes to the log.
    void write(const QRect& area, const Cells& cells);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Line {
        NodeId node;
        TrackChannel channel;
        QString name;

        bool operator==(const Line&) const = default;
    };

    /// As people see it.
    std::optional<double> valueAt(int row, int column) const;

    KeyContext* context_;
    DopeRows nodes_;
    std::vector<Line> rows_;
    std::vector<double> times_;
    ClipId clip_;
    double rate_ = 0;
    std::vector<double> addedTimes_;
};

} // namespace sinew
