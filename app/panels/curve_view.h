#pragma once

#include "app/panels/key_editor.h"
#include "app/panels/shown_curves.h"

namespace sinew {

/// The active node's curves for one property, with keys and tangent handles to drag.
class CurveView : public KeyEditor {
    Q_OBJECT

public:
    enum class HandleSide { In, Out };

    explicit CurveView(Session& session);

    void frameAll() override;
    /// The first of the selected keys, if it is still there.
    std::optional<std::pair<TrackChannel, Key>> firstSelected() const;
    QPointF positionOf(TrackChannel channel, const Key& key) const;
    /// None where that side of the key has no cubic span.
    std::optional<QPointF> handleOf(TrackChannel channel, std::size_t index, HandleSide side) const;
    /// What gives the selected keys this slope on one side, or on both if they are not broken.
    ops::SetTangents slopeChange(HandleSide side, double slope, bool broken) const;

protected:
    std::vector<KeyHandle> keysIn(const QRectF& area) const override;
    double valueChange(double pixelsDown) const override;
    bool exists(const KeyHandle& key) const override;
    void cancelGesture() override;
    void paintBody(QPainter& painter) override;
    void pressBody(const QMouseEvent& event) override;
    void dragBody(const QMouseEvent& event) override;
    void releaseBody(const QMouseEvent& event) override;
    void panBody(double pixelsDown) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct HandleDrag {
        QPointF key;
        HandleSide side;
        bool broken;
        std::optional<ops::SetTangents> change;
    };
    /// A line of the legend: a property, or one of the shown property's curves.
    struct LegendLine {
        PoseProperty property;
        std::optional<TrackChannel> channel;
        QString name;
        QColor colour;
    };

    void refresh();
    void frameValues(bool onlyIfNeeded);
    std::vector<ShownCurves::Entry> visibleCurves() const;
    std::vector<LegendLine> legend() const;
    void pressLegend(double y);
    /// Values here are in the units that the user sees.
    double yOf(double value) const;
    double valueAt(double y) const;
    void paintScale(QPainter& painter) const;
    void paintCurve(QPainter& painter, const ShownCurves::Entry& entry) const;

    ShownCurves curves_;
    PoseProperty property_ = PoseProperty::Turn;
    std::optional<TrackChannel> solo_;
    double lowest_ = -1;
    double highest_ = 1;
    bool steered_ = false; ///< The user has chosen the range of values, so it is left alone.
    int legendScroll_ = 0;
    std::optional<HandleDrag> handleDrag_;
};

} // namespace sinew
