#include "core/physics/flight.h"

#include "core/math/easing.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of a value, or absolute below 1. An arc that the last one foretells to single precision is not stored.
constexpr double sameArcShare = 1e-7;
/// Spin times its rate of change, in radians squared over seconds cubed: parallel but for rounding.
constexpr double steadyAxisCross = 1e-6;
/// In seconds: how long a changing axis of spin is taken for a steady one. Chosen by hand.
constexpr double longestTumblingArc = 0.05;

bool alike(const Vec3& first, const Vec3& second) {
    return (first - second).norm() <= sameArcShare * (1 + first.norm());
}

} // namespace

Arc Arc::after(double seconds) const {
    const Vec3 turned = seconds * (spin + seconds / 2 * spinUp);
    const double angle = turned.norm();
    return {time + seconds,
            position + seconds * (velocity + seconds / 2 * acceleration),
            velocity + seconds * acceleration,
            acceleration,
            spin + seconds * spinUp,
            spinUp,
            angle > zeroLength ? (fromAxisAngle(turned / angle, angle) * turn).normalized() : turn};
}

void Flight::add(Arc arc, bool strays) {
    if (!arcs_.empty()) {
        const Arc& last = arcs_.back();
        const Arc expected = last.after(arc.time - last.time);
        arc.turn = expected.turn;
        // `after` is exact only about a steady axis.
        const bool keepsAxis =
            arc.spin.cross(arc.spinUp).norm() < steadyAxisCross || arc.time - last.time < longestTumblingArc;
        if (!strays && keepsAxis && alike(expected.position, arc.position) && alike(expected.velocity, arc.velocity) &&
            alike(last.acceleration, arc.acceleration) && alike(expected.spin, arc.spin) &&
            alike(last.spinUp, arc.spinUp))
            return;
        if (arc.time - last.time < doubleRounding)
            arcs_.pop_back();
    }
    arcs_.push_back(arc);
}

Arc Flight::at(double time) const {
    const auto next = std::ranges::upper_bound(arcs_, time, {}, &Arc::time);
    if (next == arcs_.begin() || next == arcs_.end())
        return next == arcs_.begin() ? arcs_.front() : arcs_.back();
    const Arc& arc = *(next - 1);
    const double length = next->time - arc.time;
    Arc now = arc.after(time - arc.time);
    now.position += easeInOut((time - arc.time) / length) * (next->position - arc.after(length).position);
    return now;
}

} // namespace sinew
