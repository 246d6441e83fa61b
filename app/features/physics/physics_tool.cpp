#include "app/features/physics/physics_tool.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace sinew {

QString PhysicsTool::hint() const {
    return drag_ ? tr("Release: keep · Escape: cancel")
                 : tr("Click: select a spring, collider or ball · Drag a square handle: change it");
}

std::optional<PhysicsHandle> PhysicsTool::handleAt(QPointF position) const {
    std::optional<PhysicsHandle> nearest;
    double reach = 9;
    for (const PhysicsHandle& handle : handles()) {
        if (const auto place = camera().project(handle.place); place && distanceBetween(*place, position) < reach) {
            reach = distanceBetween(*place, position);
            nearest = handle;
        }
    }
    return nearest;
}

bool PhysicsTool::press(const Pointer& pointer) {
    const auto handle = pointer.button == Qt::LeftButton ? handleAt(pointer.position) : std::nullopt;
    if (!handle)
        return SelectTool::press(pointer);
    SelectTool::cancel();
    drag_ = Drag{*handle, camera().pointAt(pointer.position, handle->place)};
    return true;
}

void PhysicsTool::move(const Pointer& pointer) {
    pointer_ = pointer.position;
    if (!drag_) {
        SelectTool::move(pointer);
        return;
    }
    const PhysicsHandle& handle = drag_->handle;
    const Operation edit =
        handle.edit(handle.place + camera().pointAt(pointer.position, handle.place) - drag_->grabbed);
    drag_->edit = edit;
    session().preview(edit);
}

void PhysicsTool::release(const Pointer& pointer) {
    const auto drag = pointer.button == Qt::LeftButton ? std::exchange(drag_, std::nullopt) : std::nullopt;
    if (!drag)
        SelectTool::release(pointer);
    else if (drag->edit)
        session().perform(*drag->edit);
}

bool PhysicsTool::wantsKey(const QKeyEvent& event) const {
    return (drag_ && event.key() == Qt::Key_Escape) || SelectTool::wantsKey(event);
}

void PhysicsTool::cancel() {
    SelectTool::cancel();
    if (std::exchange(drag_, std::nullopt))
        session().endPreview();
}

void PhysicsTool::paint(QPainter& painter) const {
    for (const PhysicsHandle& handle : handles()) {
        const auto place = camera().project(handle.place);
        const auto anchor = camera().project(handle.anchor);
        if (!place || !anchor)
            continue;
        painter.setPen(QPen(theme::faded(theme::text, 0.8), 1.2));
        painter.drawLine(*anchor, *place);
        painter.setPen(QPen(theme::window, 1));
        painter.setBrush(theme::text);
        painter.drawRoundedRect(QRectF(-4.5, -4.5, 9, 9).translated(*place), 1.5, 1.5);
    }
    if (const auto hovered = drag_ ? std::optional(drag_->handle) : handleAt(pointer_))
        paintTag(painter, pointer_ + QPointF(14, -14), hovered->label, theme::accent);
    else
        SelectTool::paint(painter);
}

} // namespace sinew
