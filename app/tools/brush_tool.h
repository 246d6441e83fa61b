#pragma once

#include "app/viewport/tool.h"
#include "core/ops/paint.h"

namespace sinew {

/// Paints the selected joint's weights on the mesh as it is posed. A stroke is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(Session& session, const Camera& camera);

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
    void radiusChanged(double metres);

private:
    struct ActiveStroke {
        ops::Paint paint;
        std::shared_ptr<const RayCaster> surface; ///< As it was at the start, since painting a posed mesh moves it.
        QPointF lastDab;
        double spacing = 2; ///< In pixels.
    };

    void pickJoint(QPointF position);
    void dab(ActiveStroke& stroke, QPointF position);
    void setRadius(double metres);

    Brush brush_;
    ops::Painter painter_;
    std::optional<ActiveStroke> stroke_;
    std::optional<Ray> contact_; ///< The point and normal under the cursor.
    std::optional<QPointF> cursor_;
};

} // namespace sinew
