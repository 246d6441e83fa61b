#pragma once

#include "app/features/physics/physics_handles.h"
#include "app/tools/select_tool.h"

namespace sinew {

/// Selects, and drags the handles of the active node's spring, collider or ball.
class PhysicsTool : public SelectTool {
    Q_OBJECT

public:
    using SelectTool::SelectTool;

    std::vector<PhysicsHandle> handles() const { return PhysicsHandles::of(session(), camera()); }

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    struct Drag {
        PhysicsHandle handle;
        Vec3 grabbed;
        std::optional<Operation> edit; ///< None until the mouse has moved.
    };

    std::optional<PhysicsHandle> handleAt(QPointF position) const;

    std::optional<Drag> drag_;
    QPointF pointer_;
};

} // namespace sinew
