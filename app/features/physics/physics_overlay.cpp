#include "app/features/physics/physics_overlay.h"

#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/document/physics.h"
#include "core/evaluate/clip_simulation.h"

#include <QPainter>

namespace sinew {
namespace {

constexpr QColor colliderColour{0x5f, 0xd6, 0xb0};
constexpr QColor springColour{0xd9, 0x8c, 0xf0};
constexpr QColor pathColour{0xf4, 0xe0, 0x7a};

void paintLine(QPainter& painter, const Camera& camera, const Vec3& start, const Vec3& end) {
    const auto from = camera.project(start);
    const auto to = camera.project(end);
    if (from && to)
        painter.drawLine(*from, *to);
}

void paintPlane(QPainter& painter, const Camera& camera, const PlacedCollider& plane) {
    constexpr int parts = 4;
    const Vec3 across = plane.half.x() * plane.axes.col(0);
    const Vec3 along = plane.half.z() * plane.axes.col(2);
    for (int line = 0; line <= parts; ++line) {
        const double share = 2.0 * line / parts - 1;
        paintLine(painter, camera, plane.centre + share * across - along, plane.centre + share * across + along);
        paintLine(painter, camera, plane.centre + share * along - across, plane.centre + share * along + across);
    }
}

void paintCapsule(QPainter& painter, const Camera& camera, const PlacedCollider& capsule) {
    const Vec3 half = capsule.half.y() * capsule.axes.col(1);
    const Vec3 back = camera.towardsViewer(capsule.centre);
    const Vec3 cross = half.cross(back);
    const Vec3 side = capsule.radius * (cross.norm() > 1e-9 ? cross.normalized() : back.unitOrthogonal());
    painter.drawPolygon(projectedArc(camera, capsule.centre + half, back, side, pi) +
                        projectedArc(camera, capsule.centre - half, back, -side, pi));
}

QPolygonF projectedPath(const Camera& camera, const Flight& flight, double from, double to) {
    constexpr double mostPoints = 2000;
    const double step = std::max(1.0 / 60, (to - from) / mostPoints);
    std::vector<double> times{to};
    for (int point = 0; from + point * step < to; ++point)
        times.push_back(from + point * step);
    for (const Impact& impact : flight.impacts())
        if (impact.time > from && impact.time < to)
            times.push_back(impact.time);
    std::ranges::sort(times);
    QPolygonF path;
    for (const double time : times)
        if (const auto point = camera.project(flight.at(time).position))
            path << *point;
    return path;
}

} // namespace

void paintSphere(QPainter& painter, const Camera& camera, const Vec3& centre, double radius) {
    const Vec3 back = camera.towardsViewer(centre);
    painter.drawPolygon(projectedArc(camera, centre, back, radius * back.unitOrthogonal(), 2 * pi));
}

const std::map<NodeId, Flight>& shownFlights(const Session& session) {
    static const std::map<NodeId, Flight> none;
    ClipSimulation* simulation = session.simulation();
    return simulation ? simulation->flights() : none;
}

void paintFlights(QPainter& painter, const Session& session, const Camera& camera) {
    painter.setBrush(Qt::NoBrush);
    for (const auto& [node, flight] : shownFlights(session)) {
        if (flight.arcs().empty())
            continue;
        const double start = flight.arcs().front().time;
        const double end = flight.arcs().back().time;
        const double now = std::clamp(session.time(), start, end);
        painter.setPen(QPen(theme::faded(pathColour, 0.35), 1.2));
        painter.drawPolyline(projectedPath(camera, flight, start, now));
        painter.setPen(QPen(pathColour, 1.6));
        painter.drawPolyline(projectedPath(camera, flight, now, end));
        for (const Impact& impact : flight.impacts()) {
            painter.setPen(QPen(theme::faded(pathColour, impact.time < now ? 0.35 : 1), 1.2));
            if (const auto point = camera.project(flight.at(impact.time).position))
                painter.drawEllipse(*point, 2.5, 2.5);
        }
    }
}

void paintPhysicsSetUp(QPainter& painter, const Session& session, const Camera& camera) {
    const Physics& physics = *session.document().physics;
    const Frame& frame = session.scene().frame();
    const auto takeColour = [&](NodeId node, const QColor& colour) {
        const bool selected = session.isSelected(node);
        painter.setPen(QPen(theme::faded(colour, selected ? 1 : 0.55), selected ? 1.8 : 1));
        painter.setBrush(theme::faded(colour, selected ? 0.16 : 0.05));
    };
    for (const auto& [node, collider] : physics.colliders) {
        takeColour(node, colliderColour);
        const PlacedCollider placed = PlacedCollider::of(collider, frame.world(node));
        (placed.isFlat() ? paintPlane : paintCapsule)(painter, camera, placed);
    }
    for (const auto& [node, ball] : physics.balls) {
        takeColour(node, pathColour);
        paintSphere(painter, camera, frame.world(node) * ball.centre, ball.radius);
    }
    if (physics.springs.empty())
        return;
    for (const SpringBone& bone : springBonesOf(physics.springs, *frame.hierarchy)) {
        const Vec3 tip = frame.worlds[bone.node] * bone.tip;
        takeColour(frame.hierarchy->node(bone.node).id, springColour);
        paintSphere(painter, camera, tip, bone.spring.thickness);
        painter.setPen(QPen(theme::faded(springColour, 0.6), 5, Qt::SolidLine, Qt::RoundCap));
        paintLine(painter, camera, frame.worlds[bone.node].translation(), tip);
    }
}

} // namespace sinew
