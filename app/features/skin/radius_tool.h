#pragma once

#include "app/tools/select_tool.h"
#include "core/ops/skin/bind.h"

namespace sinew {

/// Draws how far each bone reaches in inverse-distance binding. Dragging the selected bone's handle gives it a radius
/// of its own and binds again as it goes.
class RadiusTool : public SelectTool {
    Q_OBJECT

public:
    RadiusTool(Session& session, const Camera& camera, const ops::Bind& bind)
        : SelectTool(session, camera), bind_(&bind) {}

    /// None unless a joint that takes weight is selected.
    std::optional<QPointF> handle() const;

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    /// None makes the selected joints use the common radius again.
    Operation rebinding(std::optional<double> radius) const;
    Vec3 activePlace() const { return session().scene().frame().world(session().activeJoint()).translation(); }

    const ops::Bind* bind_;
    std::optional<double> dragged_;
};

} // namespace sinew
