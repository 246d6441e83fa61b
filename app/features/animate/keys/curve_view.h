#pragma once

#include "app/features/animate/keys/curve_plot.h"
#include "app/features/animate/keys/key_editor.h"
#include "core/ops/keying/keys.h"

namespace sinew {

class CurveLegend;

/// The curves of the selected nodes, with keys and tangent handles to drag.
class CurveView : public KeyEditor {
    Q_OBJECT

public:
    using HandleSide = sinew::HandleSide;

    explicit CurveView(KeyContext& context);

    void frameAll() override;
    std::span<const PlottedCurve> curves() const { return curves_; }
    /// These two are for a shown curve of the active node.
    QPointF positionOf(TrackChannel channel, const Key& key) const;
    std::optional<QPointF> handleOf(TrackChannel channel, std::size_t index, HandleSide side) const;

protected:
    void refresh() override;
    void paintKeys(QPainter& painter) override;
    KeyChoice keysIn(const QRectF& area) const override;
    KeyChoice channels() const override;
    double valueChange(double pixelsDown) const override { return plot().heightChange(pixelsDown); }
    void frameSelection() override;
    void cancelGesture() override;
    void pressBody(const QMouseEvent& event) override;
    void dragBody(const QMouseEvent& event) override;
    void releaseBody(const QMouseEvent& event) override;
    void panBody(double pixelsDown) override;
    bool event(QEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct HandleDrag {
        KeyRef key;
        QPointF position; ///< Of the key.
        HandleSide side;
        bool broken;
        double unitsPerHeight;
        std::optional<ops::SetTangents> change;
    };

    CurvePlot plot() const { return {*this, body(), heights_}; }
    const PlottedCurve& curveOn(TrackChannel channel) const;
    const PlottedCurve* curveAt(QPointF position) const;
    std::optional<HandleDrag> handleAt(QPointF position) const;
    ValueRange usedHeights() const;
    void paintBuffers(QPainter& painter, const CurvePlot& drawn);
    void showHeights(ValueRange heights);

    CurveLegend* legend_;
    std::vector<PlottedCurve> curves_;
    ShownCurves buffers_; ///< The active node's come last, and lie on top.
    bool normalised_ = false;
    ClipId clip_;
    ValueRange heights_{-1, 1};
    bool steered_ = false; ///< The user has chosen the heights, so they are left alone.
    std::optional<HandleDrag> handleDrag_;
};

} // namespace sinew
