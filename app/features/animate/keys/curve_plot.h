#pragma once

#include "app/features/animate/keys/key_marks.h"
#include "app/features/animate/keys/shown_curves.h"
#include "app/panels/time_view.h"

namespace sinew {

/// A curve with its place on the axis of heights: its shown unit, or -1 to 1 when normalised.
struct PlottedCurve : ShownCurve {
    double centre = 0;
    double gain = 1;

    double heightOf(double stored) const { return (stored - centre) * gain; }
};

enum class HandleSide { In, Out };

/// Where curves lie in a TimeView, and how they are drawn. The cost of drawing follows the width, not the keys.
class CurvePlot {
    Q_DECLARE_TR_FUNCTIONS(sinew::CurvePlot)

public:
    /// `heights` are those at the bottom and the top of `area`.
    CurvePlot(const TimeView& view, const QRect& area, ValueRange heights)
        : view_(&view), area_(area), heights_(heights) {}

    double yOf(double height) const;
    double heightAt(double y) const { return heights_.least + heightChange(y - area_.bottom()); }
    double heightChange(double pixelsDown) const {
        return -pixelsDown * (heights_.most - heights_.least) / area_.height();
    }
    QPointF positionOf(const PlottedCurve& curve, const Key& key) const;
    /// None where that side of the key has no span, a stepped one, or no room.
    std::optional<QPointF> handleOf(const PlottedCurve& curve, std::size_t index, HandleSide side) const;

    /// Whether selected keys have handles where this many curves are drawn.
    static bool showsHandles(std::size_t crowd);

    void paintScale(QPainter& painter, double step) const;
    /// `crowd` is how many curves are drawn: the more, the coarser each is.
    void paintLine(QPainter& painter, const PlottedCurve& curve, const QColor& colour, std::size_t crowd) const;
    void paintKeys(QPainter& painter, const PlottedCurve& curve, std::span<const double> selected, KeyMarks& marks,
                   std::size_t crowd) const;
    /// Velocity for order 1 and acceleration for 2, about the middle and to a scale that fits. Returns what to say of
    /// that scale.
    QString paintRates(QPainter& painter, std::span<const PlottedCurve> curves, int order) const;

private:
    /// Raises `mostInColumn` to the most keys that share a column.
    QPolygonF lineOf(const PlottedCurve& curve, std::size_t crowd, std::size_t& mostInColumn) const;
    void paintHandles(QPainter& painter, const PlottedCurve& curve, std::size_t index) const;

    const TimeView* view_;
    QRect area_;
    ValueRange heights_;
};

} // namespace sinew
