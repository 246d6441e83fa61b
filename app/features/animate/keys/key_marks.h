#pragma once

#include "core/anim/curve.h"

#include <QPainter>
#include <map>

namespace sinew {

/// Draws keys: diamonds, and squares where the curve steps. Each look is rendered once and then stamped.
class KeyMarks {
public:
    /// Keys closer than this many pixels are too crowded for a mark each.
    static constexpr double leastGap = 6;

    void paint(QPainter& painter, QPointF position, const QColor& colour, bool steps, bool selected);

private:
    std::map<std::tuple<QRgb, bool, bool, double>, QPixmap> stamps_;
};

/// A line of text on a dark plate, with its top left at `corner`. Returns the plate.
QRectF paintLabel(QPainter& painter, QPointF corner, const QString& text);

} // namespace sinew
