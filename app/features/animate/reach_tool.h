#pragma once

#include "app/features/animate/motion_trails.h"
#include "app/tools/select_tool.h"
#include "core/ops/posing/reach.h"

namespace sinew {

/// Drags joints, controls and the keys of motion trails across the view, and the chains above them follow.
class ReachTool : public SelectTool {
    Q_OBJECT

public:
    ReachTool(Session& session, const Camera& camera, std::shared_ptr<MotionTrails> trails);

    QString hint() const override;
    QWidget* makeOptions() override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override { return drag_ || SelectTool::wantsKey(event); }
    void key(const QKeyEvent& event) override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    struct Drag {
        QPointF start;
        Vec3 grabbed;
        std::vector<Vec3> origins;
        std::optional<double> keyTime; ///< Of a trail's key.
        ops::Reach operation;
        NodeId activeBefore; ///< A mere click goes on from it to the next joint in that place.
        bool moved = false;
        QString problem;
    };

    NodeId grabbable(QPointF position) const;
    void grab(NodeId node, QPointF position);

    std::shared_ptr<MotionTrails> trails_;
    ops::Reach settings_;
    std::optional<Drag> drag_;
    std::optional<MotionTrails::Point> hoveredKey_;
    QPointF cursor_;
};

} // namespace sinew
