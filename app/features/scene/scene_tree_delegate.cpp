#include "app/features/scene/scene_tree_delegate.h"

#include <QWidget>

namespace sinew {

QString shortenedName(const QString& name, const QString& parent, const QFontMetrics& metrics, int width) {
    const auto beginsWord = [&](qsizetype at) {
        return name[at].isLetter() &&
               (!name[at - 1].isLetterOrNumber() || (name[at].isUpper() && name[at - 1].isLower()));
    };
    QString shown = name;
    for (qsizetype at = 1; at < name.size() && parent.startsWith(name.first(at)); ++at)
        if (beginsWord(at) && metrics.horizontalAdvance(shown) > width)
            shown = u'…' + name.sliced(at);
    return metrics.elidedText(shown, Qt::ElideMiddle, width);
}

void SceneTreeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const bool showsLock =
        index.siblingAtColumn(0).data(lockedRole).toBool() || option.state.testFlag(QStyle::State_MouseOver);
    if (index.column() == 1 && !showsLock)
        return;
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QStyle& style = *option.widget->style();
    if (index.column() == 0) {
        item.rect.adjust(0, 0, showsLock ? 0 : lockWidth, 0);
        const int margins = 2 * (style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, option.widget) + 1);
        const int room = style.subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget).width() - margins;
        item.text = shortenedName(item.text, index.parent().data().toString(), item.fontMetrics, room);
    }
    style.drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);
}

} // namespace sinew
