#include "app/features/skin/radius_tool.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/ops/rig/joint_settings.h"
#include "core/ops/together.h"

#include <QPainterPath>

namespace sinew {

QString RadiusTool::hint() const {
    return tr(
        "Click: select a bone · Drag its handle: set its radius and bind by inverse distance · Right-click it: use the common radius");
}

std::optional<QPointF> RadiusTool::handle() const {
    const Node* joint = session().activeNode();
    if (!session().activeJoint() || !joint->deforms)
        return std::nullopt;
    constexpr double pixelsWithoutRadius = 40;
    const double radius = joint->bindRadius.value_or(
        bind_->radius.value_or(pixelsWithoutRadius * camera().metresPerPixel(activePlace())));
    return camera().project(activePlace() + radius * camera().axes() * Vec3(1, 1, 0).normalized());
}

Operation RadiusTool::rebinding(std::optional<double> radius) const {
    ops::Bind bind = *bind_;
    bind.method = ops::BindMethod::InverseDistance;
    return ops::Together{{ops::SetJoint{.nodes = session().selectionRefs(), .bindRadius = radius.value_or(0)}, bind}};
}

bool RadiusTool::press(const Pointer& pointer) {
    const auto place = handle();
    if (!place || distanceBetween(*place, pointer.position) > 9)
        return SelectTool::press(pointer);
    if (pointer.button == Qt::LeftButton)
        dragged_ = (camera().pointAt(*place, activePlace()) - activePlace()).norm();
    else
        session().perform(rebinding(std::nullopt));
    return true;
}

void RadiusTool::move(const Pointer& pointer) {
    if (dragged_ && !session().activeJoint()) // deselected by a key
        cancel();
    if (!dragged_) {
        SelectTool::move(pointer);
        return;
    }
    dragged_ = (camera().pointAt(pointer.position, activePlace()) - activePlace()).norm();
    session().preview(rebinding(dragged_));
}

void RadiusTool::release(const Pointer& pointer) {
    if (const auto radius = std::exchange(dragged_, std::nullopt))
        session().perform(rebinding(radius));
    else
        SelectTool::release(pointer);
}

bool RadiusTool::wantsKey(const QKeyEvent& event) const {
    return (dragged_ && event.key() == Qt::Key_Escape) || SelectTool::wantsKey(event);
}

void RadiusTool::cancel() {
    SelectTool::cancel();
    if (std::exchange(dragged_, std::nullopt))
        session().endPreview();
}

void RadiusTool::paint(QPainter& painter) const {
    const Frame& frame = session().scene().frame();
    const ProjectedSkeleton skeleton(session().scene(), camera());
    for (const auto& [index, position] : skeleton.markers()) {
        const Node& node = frame.hierarchy->node(index);
        const std::optional<double> radius = node.bindRadius ? node.bindRadius : bind_->radius;
        if (!radius || node.kind != NodeKind::Joint || !node.deforms)
            continue;
        QPainterPath spine(position);
        spine.lineTo(position + QPointF(0.1, 0));
        for (const ProjectedSkeleton::ProjectedBone& bone : skeleton.bones())
            if (bone.from == index && bind_->distance == DistanceTo::Bone)
                spine.addPolygon(QPolygonF({bone.line.p1(), bone.line.p2()}));
        const double pixels = std::min(*radius / camera().metresPerPixel(frame.worlds[index].translation()), 4000.0);
        const QPainterPath reach =
            QPainterPathStroker(QPen(Qt::black, 2 * pixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
                .createStroke(spine)
                .simplified();
        painter.strokePath(reach, session().isSelected(node.id) ? QPen(theme::accent, 1.5)
                                                                : QPen(theme::faded(theme::text, 0.25), 1));
    }
    if (const auto place = handle())
        paintJoint(painter, *place, theme::accent, 6);
    SelectTool::paint(painter);
}

} // namespace sinew
