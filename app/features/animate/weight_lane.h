#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// The keyed weight of the chosen layer over its clip. A click goes to the nearest key.
class WeightLane : public QWidget {
    Q_OBJECT

public:
    explicit WeightLane(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    /// Null where none is chosen.
    const ClipLayer* layer() const;
    QPointF placeOf(double time, double weight) const;

    Session* session_;
};

} // namespace sinew
