#pragma once

#include <QStyledItemDelegate>

namespace sinew {

/// As much of a name as fits. The words that it begins with as its parent's does go first, so that
/// LeftMiddleIntermediate under LeftMiddleProximal is “…Intermediate”.
QString shortenedName(const QString& name, const QString& parent, const QFontMetrics& metrics, int width);

/// Gives a name the room of the padlock beside it, which shows only when it is closed or under the mouse.
class SceneTreeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Of the first column's items.
    static constexpr int lockedRole = Qt::UserRole + 1;
    static constexpr int lockWidth = 20;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace sinew
