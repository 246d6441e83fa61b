#pragma once

#include "core/math/types.h"

#include <vector>

namespace sinew::autorig {

/// Points joined by straight lines, addressed by the distance along them.
class Path {
public:
    /// There is at least one point.
    explicit Path(std::vector<Vec3> points);

    double length() const { return distances_.back(); }
    /// Distances beyond either end give that end.
    Vec3 at(double distance) const;
    /// Of unit length, and averaged over `span` to either side. Up, where the path has no length.
    Vec3 direction(double distance, double span) const;
    /// Where the path first rises to a height; its end if it never does.
    Vec3 atHeight(double height) const;
    const Vec3& end() const { return points_.back(); }
    /// How far along it the nearest place to a point is.
    double distanceOf(const Vec3& point) const;

    /// Between two distances, the lesser first.
    Path stretch(double from, double to) const;
    Path reversed() const { return Path({points_.rbegin(), points_.rend()}); }
    /// Straight on to the start of another, and along that.
    Path then(const Path& next) const;
    /// With the steps of a grid evened out. The ends stay.
    Path smoothed() const;

private:
    std::vector<Vec3> points_;
    std::vector<double> distances_;
};

inline Vec3 between(const Vec3& from, const Vec3& to, double fraction) {
    return from + fraction * (to - from);
}

/// Across the plane x = 0.
inline Vec3 mirrored(const Vec3& point) {
    return {-point.x(), point.y(), point.z()};
}

} // namespace sinew::autorig
