#include "app/viewport/axis_gizmo.h"

#include "app/viewport/projected_skeleton.h"
#include "app/widgets/theme.h"

namespace sinew::axisGizmo {
namespace {

constexpr double armLength = 28;
constexpr double knobRadius = 8;

struct Knob {
    int axis;
    double sign;
    QPointF position;
    double depth;
};

QPointF centreOf(const Camera& camera) {
    return {camera.size().width() - 50, 50};
}

/// Farthest first.
std::vector<Knob> knobsOf(const Camera& camera) {
    std::vector<Knob> knobs;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {1.0, -1.0}) {
            const Vec3 seen = sign * camera.axes().row(axis);
            knobs.push_back({axis, sign, centreOf(camera) + armLength * QPointF(seen.x(), -seen.y()), seen.z()});
        }
    }
    std::ranges::sort(knobs, {}, &Knob::depth);
    return knobs;
}

} // namespace

void paint(QPainter& painter, const Camera& camera, bool hovered) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(Qt::white, hovered ? 0.1 : 0));
    painter.drawEllipse(centreOf(camera), armLength + 12, armLength + 12);
    for (const Knob& knob : knobsOf(camera)) {
        const QColor colour = theme::axisColour(knob.axis);
        painter.setPen(QPen(knob.sign > 0 ? colour : colour.darker(150), 1.5));
        painter.setBrush(knob.sign > 0 ? colour : theme::viewport);
        const double radius = knob.sign > 0 ? knobRadius - 1 : knobRadius - 3;
        painter.drawEllipse(knob.position, radius, radius);
        if (knob.sign > 0) {
            painter.drawLine(centreOf(camera), knob.position);
            painter.setPen(theme::window);
            painter.drawText(QRectF(knob.position - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter,
                             QChar('X' + knob.axis));
        }
    }
}

bool contains(const Camera& camera, QPointF position) {
    return distanceBetween(centreOf(camera), position) < armLength + 12;
}

std::optional<Vec3> knobAt(const Camera& camera, QPointF position) {
    std::optional<Vec3> nearest;
    for (const Knob& knob : knobsOf(camera))
        if (distanceBetween(knob.position, position) <=
            knobRadius + 1) // the one that already faces the viewer turns the view round
            nearest = (knob.depth > 1 - 1e-9 && camera.orthographic() ? -knob.sign : knob.sign) * Vec3::Unit(knob.axis);
    return nearest;
}

} // namespace sinew::axisGizmo
