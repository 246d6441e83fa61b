#pragma once

#include "app/tools/select_tool.h"
#include "app/tools/tip_drag.h"
#include "app/tools/transform_drag.h"

namespace sinew {

/// Selects as SelectTool does, and moves, rotates or scales the selection by a gizmo's handles.
class GizmoTool : public SelectTool {
    Q_OBJECT

public:
    GizmoTool(Session& session, const Camera& camera, TransformSettings& settings, TransformMode mode);

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override { return drag_ || tipDrag_ || SelectTool::wantsKey(event); }
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

    /// Starts a drag with no button held, as G, R and S do. A click ends it, and then `finished` is emitted.
    bool beginFromKeyboard(QPointF position);

private:
    /// The tool's own or, where the active node has that channel locked, one that it can use.
    TransformMode shownMode() const;
    bool begin(AxisConstraint constraint, QPointF position, TransformMode mode);
    /// While building, a joint or a tip is picked and dragged in one gesture. Returns whether there was one.
    bool pickUp(QPointF position);
    bool isOnTip(QPointF position) const;
    void end(bool commit);
    void endGesture(const Pointer& pointer);
    std::optional<AxisConstraint> handleAt(QPointF position) const;

    TransformSettings* settings_;
    TransformMode mode_;
    std::optional<TransformDrag> drag_;
    std::optional<TipDrag> tipDrag_;
    std::optional<AxisConstraint> hovered_;
    QPointF pressPosition_;
    NodeId activeAtPress_;
    bool dragged_ = false;
    bool fromKeyboard_ = false;
};

} // namespace sinew
