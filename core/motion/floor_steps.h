#pragma once

#include "core/contact/root_path.h"

#include <array>
#include <cmath>

namespace sinew::synthesis {

inline Vec3 turnedBy(double heading, const Vec3& vector) {
    const double cosine = std::cos(heading);
    const double sine = std::sin(heading);
    return {cosine * vector.x() + sine * vector.z(), vector.y(), cosine * vector.z() - sine * vector.x()};
}

inline double headingOf(const Vec3& direction) {
    return std::atan2(direction.x(), direction.z());
}

/// The same angle from -π to π.
inline double shortWay(double angle) {
    return angle - 2 * pi * std::floor(angle / (2 * pi) + 0.5);
}

/// Where a character ends up after a `step` that is given in its own space.
inline FloorPlace stepped(const FloorPlace& from, const FloorPlace& step) {
    return {from.position + turnedBy(from.heading, step.position), from.heading + step.heading};
}

/// The step that leads from one place to the other.
inline FloorPlace stepBetween(const FloorPlace& from, const FloorPlace& to) {
    return {turnedBy(-from.heading, to.position - from.position), to.heading - from.heading};
}

/// How many frames ahead each place of a Trajectory lies.
inline constexpr std::array futureFrames{10, 20, 30};

/// Where a character will be, in its own space now.
using Trajectory = std::array<FloorPlace, futureFrames.size()>;

/// One frame of new motion: which frame of the library is shown, and where.
struct PlacedFrame {
    int frame = 0;
    FloorPlace place;
};

} // namespace sinew::synthesis
