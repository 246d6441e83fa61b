#pragma once

#include "core/anim/curve.h"

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace sinew {

/// A driver's curve, whose points and slopes are dragged. It knows nothing of units.
class DriverPlot : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(sinew::DriverPlot)

public:
    enum class Edit { Chosen, Dragged, Committed, Cancelled };

    /// `edited` hears of each change, after which `points` has it.
    explicit DriverPlot(std::function<void(Edit)> edited);

    /// Leaves the curve alone during a drag. `reading` is marked on it.
    void setCurve(const Curve& curve, double reading);
    /// Cubic, and with the slopes that play.
    const std::vector<Key>& points() const { return points_; }
    std::size_t chosen() const { return chosen_; }
    /// Moves the chosen point, but not past its neighbours.
    void placeChosen(double input, double output);
    QPointF toWidget(double input, double output) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip { Point, InSlope, OutSlope };

    QTransform view() const;
    QPointF gripAt(std::size_t point, Grip grip) const;
    void removeChosen();

    std::function<void(Edit)> edited_;
    std::vector<Key> points_{Key()};
    Extrapolations beyond_;
    std::size_t chosen_ = 0;
    double reading_ = 0;
    QRectF range_{0, 0, 1, 1}; ///< Of inputs and outputs. It stands still during a drag.
    std::optional<Grip> held_;
    bool moved_ = false;
};

} // namespace sinew
