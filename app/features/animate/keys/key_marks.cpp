#include "app/features/animate/keys/key_marks.h"

#include "app/widgets/theme.h"

namespace sinew {

void KeyMarks::paint(QPainter& painter, QPointF position, const QColor& colour, bool steps, bool selected) {
    constexpr int half = 7;
    const double scale = painter.device()->devicePixelRatioF();
    QPixmap& stamp = stamps_[{colour.rgba(), steps, selected, scale}];
    if (stamp.isNull()) {
        stamp = QPixmap(QSize(2 * half, 2 * half) * scale);
        stamp.setDevicePixelRatio(scale);
        stamp.fill(Qt::transparent);
        QPainter own(&stamp);
        own.setRenderHint(QPainter::Antialiasing);
        own.translate(half, half);
        own.rotate(steps ? 0 : 45);
        own.setPen(QPen(theme::field, 1));
        own.setBrush(selected ? theme::accent : colour);
        const double side = selected ? 8.6 : 7.4;
        own.drawRect(QRectF(-side / 2, -side / 2, side, side));
    }
    painter.drawPixmap(position.toPoint() - QPoint(half, half), stamp);
}

QRectF paintLabel(QPainter& painter, QPointF corner, const QString& text) {
    const QRectF plate(corner, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 14, 19));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::window, 0.88));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(theme::text);
    painter.drawText(plate, Qt::AlignCenter, text);
    return plate;
}

} // namespace sinew
