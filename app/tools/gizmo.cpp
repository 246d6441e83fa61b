#include "app/tools/gizmo.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"

namespace sinew {
namespace {

struct Handle {
    AxisConstraint constraint;
    QPolygonF outline;
    bool filled = false;
};

void addRings(std::vector<Handle>& handles, const Gizmo& gizmo, const Camera& camera, double radius) {
    const Vec3 back = camera.towardsViewer(gizmo.origin);
    for (int axis = 0; axis < 3; ++axis) {
        // Only the half that faces the viewer, unless the whole ring does.
        const Vec3 about = gizmo.axes.col(axis);
        const bool faceOn = std::abs(about.dot(back)) > 0.9;
        const Vec3 start = faceOn ? about.unitOrthogonal() : back.cross(about).normalized();
        handles.push_back({{AxisConstraint::Kind::Axis, axis},
                           projectedArc(camera, gizmo.origin, about, radius * start, faceOn ? 2 * pi : pi)});
    }
    handles.push_back({{}, projectedArc(camera, gizmo.origin, back, 1.2 * radius * back.unitOrthogonal(), 2 * pi)});
}

void addArms(std::vector<Handle>& handles, const Gizmo& gizmo, const Camera& camera, double radius) {
    const Vec3 back = camera.towardsViewer(gizmo.origin);
    const auto outline = [&](std::initializer_list<Vec3> points) {
        QPolygonF projected;
        for (const Vec3& point : points)
            projected << camera.project(gizmo.origin + radius * point).value_or(QPointF());
        return projected;
    };
    handles.push_back(
        {{}, projectedArc(camera, gizmo.origin, back, 0.14 * radius * back.unitOrthogonal(), 2 * pi), true});
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 along = gizmo.axes.col(axis);
        const Vec3 u = gizmo.axes.col((axis + 1) % 3);
        const Vec3 v = gizmo.axes.col((axis + 2) % 3);
        if (std::abs(along.dot(back)) > 0.25)
            handles.push_back({{AxisConstraint::Kind::Plane, axis},
                               outline({0.36 * (u + v), 0.54 * u + 0.36 * v, 0.54 * (u + v), 0.36 * u + 0.54 * v}),
                               true});
        if (std::abs(along.dot(back)) < 0.97)
            handles.push_back({{AxisConstraint::Kind::Axis, axis}, outline({0.2 * along, along})});
    }
}

std::vector<Handle> handlesOf(const Gizmo& gizmo, const Camera& camera, TransformMode mode) {
    std::vector<Handle> handles;
    if (camera.project(gizmo.origin))
        (mode == TransformMode::Rotate ? addRings : addArms)(handles, gizmo, camera,
                                                             Gizmo::radiusPixels * camera.metresPerPixel(gizmo.origin));
    return handles;
}

void paintTip(QPainter& painter, const QLineF& arm, TransformMode mode) {
    const QPointF along = (arm.p2() - arm.p1()) / std::max(arm.length(), 1e-6);
    const QPointF across(-along.y(), along.x());
    if (mode == TransformMode::Move)
        painter.drawPolygon(
            QPolygonF({5 * along, -7 * along + 4.5 * across, -7 * along - 4.5 * across}).translated(arm.p2()));
    else
        painter.drawRect(QRectF(-4, -4, 8, 8).translated(arm.p2()));
}

} // namespace

std::optional<Gizmo> Gizmo::around(const Session& session, const TransformSettings& settings, TransformMode mode) {
    const Node* active = session.activeNode();
    if (!active || active->locked)
        return std::nullopt;
    const Frame& frame = session.scene().frame();
    const int index = frame.hierarchy->indexOf(active->id);
    Gizmo gizmo{frame.worlds[index].translation(), Mat3::Identity()};
    if (settings.usesPlacedPoint() && mode != TransformMode::Move) {
        gizmo.origin = settings.placedPoint;
    } else if (settings.pivot == PivotMode::Centre) {
        Box box;
        for (const NodeId node : session.selection())
            if (const auto each = frame.hierarchy->find(node))
                box.extend(frame.worlds[*each].translation());
        gizmo.origin = box.center();
    }
    if (settings.space == Space::Local || mode == TransformMode::Scale)
        gizmo.axes = decompose(frame.worlds[index]).transform.rotation;
    else if (settings.space == Space::Parent)
        gizmo.axes = decompose(parentWorld(*frame.hierarchy, frame.worlds, index)).transform.rotation;
    return gizmo;
}

std::optional<AxisConstraint> Gizmo::handleAt(const Camera& camera, TransformMode mode, QPointF position) const {
    std::optional<AxisConstraint> nearest;
    double reach = 7;
    for (const Handle& handle : handlesOf(*this, camera, mode)) {
        if (handle.filled && handle.outline.containsPoint(position, Qt::OddEvenFill))
            return handle.constraint;
        for (qsizetype point = 1; !handle.filled && point < handle.outline.size(); ++point) {
            if (const double distance =
                    distanceBetween(QLineF(handle.outline[point - 1], handle.outline[point]), position);
                distance < reach) {
                nearest = handle.constraint;
                reach = distance;
            }
        }
    }
    return nearest;
}

void Gizmo::paint(QPainter& painter, const Camera& camera, TransformMode mode,
                  std::optional<AxisConstraint> hovered) const {
    for (const Handle& handle : handlesOf(*this, camera, mode)) {
        const bool isFree = handle.constraint.kind == AxisConstraint::Kind::Free;
        const bool lit = handle.constraint == hovered;
        const QColor colour = (isFree ? theme::faded(theme::text, 0.7) : theme::axisColour(handle.constraint.axis))
                                  .lighter(lit ? 135 : 100);
        painter.setPen(
            QPen(colour, (isFree || handle.filled ? 1.2 : 2.2) + (lit ? 1 : 0), Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(theme::faded(colour, isFree ? 0.08 : 0.35));
        if (handle.filled) {
            painter.drawPolygon(handle.outline);
            continue;
        }
        painter.drawPolyline(handle.outline);
        painter.setBrush(colour);
        painter.setPen(QPen(colour, 1));
        if (mode != TransformMode::Rotate)
            paintTip(painter, {handle.outline.front(), handle.outline.back()}, mode);
    }
}

} // namespace sinew
