#include "app/tools/transform_drag.h"

#include "app/viewport/projected_skeleton.h"
#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"

namespace sinew {
namespace {

using Kind = AxisConstraint::Kind;

constexpr double degreesInStep = 15;
constexpr double scaleInStep = 0.1;

double rounded(double value, double step) {
    return std::round(value / step) * step;
}

/// 1 for each axis that the constraint lets change.
Vec3 freedomOf(AxisConstraint constraint) {
    if (constraint.kind == Kind::Free)
        return Vec3::Ones();
    return constraint.kind == Kind::Axis ? Vec3(Vec3::Unit(constraint.axis))
                                         : Vec3(Vec3::Ones() - Vec3::Unit(constraint.axis));
}

} // namespace

TransformDrag::TransformDrag(Session& session, const Camera& camera, const TransformSettings& settings,
                             const Gizmo& gizmo, TransformMode mode, AxisConstraint constraint, QPointF start)
    : session_(&session), camera_(&camera), settings_(settings), gizmo_(gizmo), mode_(mode), constraint_(constraint),
      start_(start), cursor_(start), stepping_(settings.steps),
      operation_{.withChildren = settings.withChildren, .destination = session.destination()} {
    for (const NodeId node : session.selection())
        if (!session.document().node(node).locked)
            operation_.nodes.emplace_back(node);
    if ((settings.pivot != PivotMode::EachNode || settings.pivotIsTemporary) && mode != TransformMode::Move)
        operation_.pivot = gizmo.origin;
}

QString TransformDrag::hint() {
    return tr(
        "X, Y, Z: along an axis · Shift+X, Y, Z: in a plane · Type an amount · Ctrl: steps · Enter or click: done · Esc: cancel");
}

std::optional<double> TransformDrag::typedAmount() const {
    bool isNumber = false;
    const double amount = typed_.toDouble(&isNumber);
    return isNumber ? std::optional(amount) : std::nullopt;
}

Vec3 TransformDrag::movement() const {
    const Vec3 axis = gizmo_.axes.col(constraint_.axis);
    if (const auto amount = typedAmount())
        return *amount * (constraint_.kind == Kind::Plane ? Vec3(gizmo_.axes * freedomOf(constraint_)) : axis);
    const Ray from = camera_->rayAt(start_);
    const Ray to = camera_->rayAt(cursor_);
    Vec3 shift = Vec3::Zero();
    if (constraint_.kind == Kind::Axis) {
        const auto before = from.nearestAlong({gizmo_.origin, axis});
        const auto after = to.nearestAlong({gizmo_.origin, axis});
        shift = before && after ? Vec3((*after - *before) * axis) : shift;
    } else if (constraint_.kind == Kind::Plane) {
        const auto before = from.onPlane(gizmo_.origin, axis);
        const auto after = to.onPlane(gizmo_.origin, axis);
        shift = before && after ? Vec3(*after - *before) : shift;
    } else {
        // Only a joint can snap to the mesh; a mesh would chase its own surface.
        const bool snaps =
            operation_.destination.layer == ops::WriteTo::Rest &&
            (settings_.snap == SnapTarget::Grid || !session_->scene().hasMesh(operation_.nodes.back().id));
        const QPointF place = camera_->project(gizmo_.origin).value_or(start_) + cursor_ - start_;
        shift = Snapping::pointAt(session_->scene(), *camera_, place, snaps ? settings_.snap : SnapTarget::Nothing,
                                  gizmo_.origin) -
                gizmo_.origin;
    }
    return stepping_ ? Vec3(gizmo_.axes * Snapping::onGrid(gizmo_.axes.transpose() * shift, camera_->gridStep()))
                     : shift;
}

Vec3 TransformDrag::turningAxis() const {
    return constraint_.kind == Kind::Free ? Vec3(camera_->axes().col(2)) : Vec3(gizmo_.axes.col(constraint_.axis));
}

double TransformDrag::turnBetween(QPointF from, QPointF to) const {
    const Vec3 back = camera_->towardsViewer(gizmo_.origin);
    const double facing = turningAxis().dot(back);
    if (std::abs(facing) < 0.3) { // a ring seen edge-on is rolled like a wheel
        const Vec3 tangent = camera_->axes().transpose() * turningAxis().cross(back).normalized();
        return QPointF::dotProduct(to - from, {tangent.x(), -tangent.y()}) / Gizmo::radiusPixels;
    }
    const QPointF centre = camera_->project(gizmo_.origin).value_or(start_);
    const double degrees = QLineF(centre, from).angleTo(QLineF(centre, to));
    return std::remainder(degrees, 360) * radiansPerDegree * (facing > 0 ? 1 : -1);
}

double TransformDrag::scaleFactor() const {
    if (const auto amount = typedAmount())
        return *amount;
    const QPointF centre = camera_->project(gizmo_.origin).value_or(start_);
    const double reach = distanceBetween(centre, start_);
    // Begun on the centre itself, there is no distance to compare with, so right is larger.
    const double factor =
        reach < 15 ? std::exp((cursor_.x() - start_.x()) / 120) : distanceBetween(centre, cursor_) / reach;
    return stepping_ ? std::max(rounded(factor, scaleInStep), scaleInStep) : std::max(factor, 0.01);
}

void TransformDrag::move(const Pointer& pointer) {
    angle_ += turnBetween(cursor_, pointer.position);
    cursor_ = pointer.position;
    stepping_ = settings_.steps != pointer.control();
    refresh();
}

void TransformDrag::key(const QKeyEvent& event) {
    const int key = event.key();
    if (key >= Qt::Key_X && key <= Qt::Key_Z) {
        const bool plane = event.modifiers().testFlag(Qt::ShiftModifier) && mode_ != TransformMode::Rotate;
        const AxisConstraint wanted{plane ? Kind::Plane : Kind::Axis, key - Qt::Key_X};
        constraint_ = constraint_ == wanted ? AxisConstraint() : wanted;
        angle_ = turnBetween(start_, cursor_);
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        typed_ += QChar(key);
    } else if ((key == Qt::Key_Period || key == Qt::Key_Comma) && !typed_.contains('.')) {
        typed_ += '.';
    } else if (key == Qt::Key_Minus) {
        typed_ = typed_.startsWith('-') ? typed_.mid(1) : '-' + typed_;
    } else if (key == Qt::Key_Backspace) {
        typed_.chop(1);
    } else {
        return;
    }
    refresh();
}

void TransformDrag::refresh() {
    if (mode_ == TransformMode::Move) {
        operation_.move = movement();
        caption_ = tr("%L1 m").arg(operation_.move.norm(), 0, 'f', 3);
    } else if (mode_ == TransformMode::Rotate) {
        const double degrees = angle_ / radiansPerDegree;
        operation_.axis = turningAxis();
        operation_.angle = typedAmount().value_or(stepping_ ? rounded(degrees, degreesInStep) : degrees);
        caption_ = tr("%L1°").arg(operation_.angle, 0, 'f', 1);
    } else {
        operation_.scale = Vec3::Ones() + (scaleFactor() - 1) * freedomOf(constraint_);
        caption_ = tr("× %L1").arg(scaleFactor(), 0, 'f', 2);
    }
    if (!typed_.isEmpty())
        caption_ = tr("%1 (typed: %2)").arg(caption_, typed_);
    caption_ = session_->preview(operation_).value_or(caption_);
}

void TransformDrag::commit() {
    if (operation_.move.isZero(0) && operation_.angle == 0 && operation_.scale.isOnes(0))
        session_->endPreview();
    else
        session_->perform(operation_);
}

void TransformDrag::paint(QPainter& painter) const {
    const auto centre = camera_->project(gizmo_.origin);
    if (!centre)
        return;
    const double radius = Gizmo::radiusPixels * camera_->metresPerPixel(gizmo_.origin);
    for (int axis = 0; axis < 3 && constraint_.kind != Kind::Free; ++axis) {
        const auto tip = camera_->project(gizmo_.origin + radius * gizmo_.axes.col(axis));
        if (!tip || freedomOf(constraint_)[axis] == 0)
            continue;
        painter.setPen(QPen(theme::axisColour(axis), 1.2));
        painter.drawLine(*centre - 20 * (*tip - *centre), *centre + 20 * (*tip - *centre));
        if (mode_ == TransformMode::Rotate)
            painter.drawPolyline(
                projectedArc(*camera_, gizmo_.origin, turningAxis(), radius * turningAxis().unitOrthogonal(), 2 * pi));
    }
    if (mode_ != TransformMode::Move) {
        painter.setPen(QPen(theme::text, 1, Qt::DashLine));
        painter.drawLine(*centre, cursor_);
    }
    if (!caption_.isEmpty())
        paintTag(painter, cursor_ + QPointF(16, 20), caption_, theme::text);
}

} // namespace sinew
