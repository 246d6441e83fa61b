#include "app/features/animate/keys/key_table_model.h"

#include "app/session/text.h"
#include "core/ops/keying/key_table.h"

#include <QLocale>

namespace sinew {
namespace {

/// With the user's decimal mark, no separators and no zeros at the end.
QString numberText(double number, int decimals) {
    QString text = QString::number(number, 'f', decimals);
    while (text.endsWith('0'))
        text.chop(1);
    text.chop(text.endsWith('.') ? 1 : 0);
    return text == "-0" ? "0" : text.replace('.', QLocale().decimalPoint() == "," ? ',' : '.');
}

} // namespace

KeyTableModel::KeyTableModel(KeyContext& context, QObject* parent) : QAbstractTableModel(parent), context_(&context) {
    connect(&context.session(), &Session::documentReplaced, this, [this] {
        if (!std::exchange(addedTimes_, {}).empty())
            refresh();
    });
}

void KeyTableModel::refresh() {
    const Clip& clip = context_->clip();
    if (std::exchange(clip_, clip.id) != clip.id)
        addedTimes_.clear();
    nodes_.refresh(*context_);
    std::vector<Line> rows;
    for (const DopeRows::Row& node : nodes_.rows()) {
        std::set<TrackChannel> channels(node.channels.begin(), node.channels.end());
        // A selected node has rows to type its first keys in.
        if (context_->session().isSelected(node.node))
            for (int axis = 0; axis < 3; ++axis)
                channels.insert({PoseProperty::Turn, axis});
        for (const TrackChannel channel : channels)
            rows.push_back(
                {node.node, channel,
                 node.name + "  ·  " + ShownCurves::nameOf(context_->session().document(), node.node, channel)});
    }
    std::vector<double> times = nodes_.summary().times.within({-HUGE_VAL, HUGE_VAL});
    uniteTimes(times, addedTimes_);
    if (times.empty() && !rows.empty())
        times.push_back(clip.start);
    if (rows != rows_ || times != times_ || rate_ != clip.framesPerSecond) {
        beginResetModel();
        rows_ = std::move(rows);
        times_ = std::move(times);
        rate_ = clip.framesPerSecond;
        endResetModel();
    } else if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int KeyTableModel::addColumn(double time) {
    uniteTimes(addedTimes_, std::span(&time, 1));
    refresh();
    return static_cast<int>(KeyTimes(std::span<const double>(times_)).find(time).value_or(0));
}

std::optional<double> KeyTableModel::valueAt(int row, int column) const {
    const auto shown = context_->curve(rows_[row].node, rows_[row].channel);
    if (!shown)
        return std::nullopt;
    const auto index = shown->curve->find(times_[column]);
    return index ? std::optional(shown->channel.displayFactor() * shown->curve->keys()[*index].value) : std::nullopt;
}

Cells KeyTableModel::copy(const QRect& area, bool named) const {
    Cells cells;
    if (named) {
        cells.push_back({tr("Node").toStdString(), tr("Channel").toStdString()});
        for (int column = area.left(); column <= area.right(); ++column)
            cells.back().push_back(numberText(times_[column] * rate_, 4).toStdString());
    }
    for (int row = area.top(); row <= area.bottom(); ++row) {
        std::vector<std::string>& line = cells.emplace_back();
        if (named)
            line = {ops::tableName(context_->session().document(), rows_[row].node), rows_[row].channel.name()};
        for (int column = area.left(); column <= area.right(); ++column)
            line.push_back(data(index(row, column), Qt::EditRole).toString().toStdString());
    }
    return cells;
}

void KeyTableModel::write(const QRect& area, const Cells& cells) {
    const bool fills = cells.size() == 1 && cells.front().size() == 1;
    ops::SetKeys change{clip_};
    const auto failure = failureOf([&] {
        for (int down = 0; down < (fills ? area.height() : std::ssize(cells)); ++down) {
            for (int across = 0; across < (fills ? area.width() : std::ssize(cells[down])); ++across) {
                const QPoint cell = area.topLeft() + QPoint(across, down);
                if (!hasIndex(cell.y(), cell.x()))
                    throw Error(Message::tr(
                        "These cells do not fit in the table from here. Add frames, or copy them with their names."));
                change.addCell({rows_[cell.y()].node, times_[cell.x()], rows_[cell.y()].channel},
                               fills ? cells[0][0] : cells[down][across]);
            }
        }
    });
    if (failure)
        context_->session().log().add(Severity::Failure, *failure);
    else // not while the view is still closing its editor
        QMetaObject::invokeMethod(this, [this, change] { context_->session().perform(change); }, Qt::QueuedConnection);
}

int KeyTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int KeyTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(times_.size());
}

QVariant KeyTableModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    const auto value = valueAt(index.row(), index.column());
    if (!value)
        return QString();
    const TrackChannel channel = rows_[index.row()].channel;
    return role == Qt::EditRole
               ? numberText(*value, 6)
               : numberText(*value, channel.displayFactor() == 1 ? 4 : 2) + ShownCurves::unitOf(channel);
}

bool KeyTableModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    write({index.column(), index.row(), 1, 1}, Cells(1, std::vector(1, value.toString().toStdString())));
    return true;
}

QVariant KeyTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return role == Qt::DisplayRole ? numberText(times_[section] * rate_, 2) : QVariant();
    if (role == Qt::ToolTipRole)
        return plainToolTip(rows_[section].name);
    return role == Qt::DisplayRole ? rows_[section].name : QVariant();
}

Qt::ItemFlags KeyTableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

} // namespace sinew
