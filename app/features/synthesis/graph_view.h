#pragma once

#include "app/features/synthesis/shown_graph.h"

#include <QWidget>

namespace sinew {

/// The motion graph: the takes round a ring, and transitions across it.
class GraphView : public QWidget {
    Q_OBJECT

public:
    explicit GraphView(const ShownGraph& shown);

    /// Those that leave the chosen take, which are drawn bright and can be clicked.
    std::vector<synthesis::Transition> pickable() const;
    QPolygonF curveOf(const synthesis::Transition& transition) const;

signals:
    void takeClicked(int take);
    void transitionClicked(sinew::synthesis::Transition transition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF centre() const { return QRectF(rect()).center(); }
    double radius() const { return std::min(width(), height()) / 2.0 - 12; }
    QPointF onRing(double frame, double beyond = 0) const;
    void paintRing(QPainter& painter) const;

    const ShownGraph* shown_;
};

/// How alike every frame of one take is to every frame of another, with the transitions between them.
class SimilarityMap : public QWidget {
    Q_OBJECT

public:
    explicit SimilarityMap(const ShownGraph& shown);

    std::vector<synthesis::Transition> pickable() const;
    QPointF positionOf(const synthesis::Transition& transition) const;

signals:
    void transitionClicked(sinew::synthesis::Transition transition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plotArea() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }

    const ShownGraph* shown_;
};

} // namespace sinew
