#pragma once

#include "app/viewport/tool.h"
#include "core/ops/skin/paint.h"

namespace sinew {

/// Paints the selected joint's weights on the mesh as it is posed. A stroke is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    /// `snapshot` gives the name of the one that the snapshot brush paints back in.
    BrushTool(Session& session, const Camera& camera, std::function<std::string()> snapshot);

    /// The joints that move the skin under the cursor, heaviest first, a line each.
    const QStringList& weightsUnderCursor() const { return readout_; }

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void leave() override { cursor_.reset(); }
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

signals:
    void brushChanged();

private:
    struct ActiveStroke {
        ops::Paint paint;
        std::shared_ptr<const RayCaster> surface; ///< As it was at the start, since painting a posed mesh moves it.
        QPointF lastDab;
        double pressure = 1;
        double spacing = 2; ///< In pixels.
    };

    void pickJoint(const Pointer& pointer);
    void dab(ActiveStroke& stroke, QPointF position, double pressure);
    void readWeights(const RayHit& hit);
    void setRadius(double metres);

    std::function<std::string()> snapshot_;
    Brush brush_;
    bool mirror_ = false;
    std::unique_ptr<ops::Painter> painter_; ///< Kept after a stroke, since the next reuses its surface.
    std::optional<ActiveStroke> stroke_;
    std::optional<Ray> contact_; ///< The point and normal under the cursor.
    std::optional<QPointF> cursor_;
    QStringList readout_;
};

} // namespace sinew
