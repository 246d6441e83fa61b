#pragma once

#include "app/tools/gizmo.h"
#include "app/viewport/tool.h"
#include "core/ops/scene/transform.h"

namespace sinew {

/// One move, turn or scale in progress, begun on a gizmo or from the keyboard. Each preview is worked out afresh
/// from the Document as it was at the start.
class TransformDrag {
    Q_DECLARE_TR_FUNCTIONS(sinew::TransformDrag)

public:
    TransformDrag(Session& session, const Camera& camera, const TransformSettings& settings, const Gizmo& gizmo,
                  TransformMode mode, AxisConstraint constraint, QPointF start);

    static QString hint();
    void move(const Pointer& pointer);
    /// X, Y and Z constrain, with Shift to the plane. Digits give the amount. Other keys do nothing.
    void key(const QKeyEvent& event);
    void commit();
    void paint(QPainter& painter) const;

private:
    Vec3 movement() const;
    Vec3 turningAxis() const;
    double turnBetween(QPointF from, QPointF to) const;
    double scaleFactor() const;
    std::optional<double> typedAmount() const;
    void refresh();

    Session* session_;
    const Camera* camera_;
    TransformSettings settings_;
    Gizmo gizmo_;
    TransformMode mode_;
    AxisConstraint constraint_;
    QPointF start_;
    QPointF cursor_;
    bool stepping_;
    double angle_ = 0; ///< Summed as the cursor moves, so that it can pass a whole turn.
    QString typed_;
    QString caption_;
    ops::TransformNodes operation_;
};

} // namespace sinew
