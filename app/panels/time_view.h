#pragma once

#include "app/session/session.h"

#include <QWidget>

namespace sinew {

/// A ruler of frames with the playhead, which the user scrubs, pans and zooms. Key editors draw under it.
class TimeView : public QWidget {
    Q_OBJECT

public:
    static constexpr int rulerHeight = 24;

    /// `gutter` is the width at the left that is kept for names.
    TimeView(Session& session, int gutter);

    double xOf(double time) const;
    double timeAt(double x) const;
    /// Shows the clip's whole range.
    virtual void frameAll();
    /// From edge to edge.
    TimeRange shownTime() const { return {first_, last_}; }
    void showTime(TimeRange range);

protected:
    Session& session() const { return *session_; }
    /// Under the ruler and right of the gutter.
    QRect body() const { return rect().adjusted(gutter_, rulerHeight, 0, 0); }
    void paintHint(QPainter& painter, const QString& text) const;
    /// The steps 1, 2, 5, 10 and so on: the least that is not below `least`.
    static double roundStep(double least);

    virtual void paintBody(QPainter& /*painter*/) {}
    /// Left-button events under the ruler.
    virtual void pressBody(const QMouseEvent& /*event*/) {}
    virtual void dragBody(const QMouseEvent& /*event*/) {}
    virtual void releaseBody(const QMouseEvent& /*event*/) {}
    virtual void panBody(double /*pixelsDown*/) {}

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Gesture { None, Scrub, Pan, Body };

    void followClip();
    void followTime();
    QRectF playheadFlag(const Clip& clip) const;
    /// All that is under the playhead.
    void paintBackdrop(QPainter& painter, const Clip& clip);
    void paintRuler(QPainter& painter, const Clip& clip) const;
    void paintWaveform(QPainter& painter, const Clip& clip) const;
    void paintPlayhead(QPainter& painter, const Clip& clip) const;

    Session* session_;
    int gutter_;
    double first_ = 0; ///< The times at the edges.
    double last_ = 1;
    std::tuple<ClipId, double, double> framed_;
    Gesture gesture_ = Gesture::None;
    QPointF lastPosition_;
    QPixmap backdrop_;
    double shownTime_ = 0;
    QRect playhead_;        ///< Where it was last painted.
    QRegion playheadMoves_; ///< What needs painting only because it has moved.
};

} // namespace sinew
