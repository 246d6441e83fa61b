#pragma once

#include "app/features/synthesis/shown_graph.h"

#include <QWidget>

namespace sinew {

/// Seconds of motion by speed and turning rate, with what the path asks for on top.
class CoveragePlot : public QWidget {
    Q_OBJECT

public:
    CoveragePlot(const Session& session, const ShownGraph& shown);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF plotArea() const { return QRectF(rect()).adjusted(56, 24, -10, -38); }
    QPointF positionOf(const synthesis::Gait& gait) const;
    void paintAxes(QPainter& painter) const;
    void paintDemand(QPainter& painter) const;

    const Session* session_;
    const ShownGraph* shown_;
};

} // namespace sinew
