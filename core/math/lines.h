#pragma once

#include "core/math/types.h"

#include <optional>

namespace sinew {

/// The ends may coincide.
struct Segment {
    Vec3 start;
    Vec3 end;

    Vec3 nearestTo(const Vec3& point) const;
    double distanceTo(const Vec3& point) const { return (nearestTo(point) - point).norm(); }
};

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Unit length.

    Vec3 at(double distance) const { return origin + distance * direction; }
    /// None where the plane lies along the ray or behind it.
    std::optional<Vec3> onPlane(const Vec3& point, const Vec3& normal) const;
    /// How far along `line` it comes nearest to this ray. None where they are parallel.
    std::optional<double> nearestAlong(const Ray& line) const;
};

} // namespace sinew
