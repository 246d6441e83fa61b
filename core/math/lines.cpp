#include "core/math/lines.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the angle between a ray and a plane. Below it they meet too far away to be of use.
constexpr double grazingSine = 1e-6;
/// Of the angle between two lines, a thousandth of a radian. Below it their nearest points race along them.
constexpr double parallelSquaredSine = 1e-6;

} // namespace

Vec3 Segment::nearestTo(const Vec3& point) const {
    const Vec3 along = end - start;
    const double squaredLength = along.squaredNorm();
    if (squaredLength == 0)
        return start;
    return start + std::clamp(along.dot(point - start) / squaredLength, 0.0, 1.0) * along;
}

std::optional<Vec3> Ray::onPlane(const Vec3& point, const Vec3& normal) const {
    const double approach = direction.dot(normal);
    if (std::abs(approach) < grazingSine)
        return std::nullopt;
    const double distance = (point - origin).dot(normal) / approach;
    return distance >= 0 ? std::optional(at(distance)) : std::nullopt;
}

std::optional<double> Ray::nearestAlong(const Ray& line) const {
    const double cosine = direction.dot(line.direction);
    const double squaredSine = 1 - cosine * cosine;
    if (squaredSine < parallelSquaredSine)
        return std::nullopt;
    const Vec3 apart = origin - line.origin;
    return (apart.dot(line.direction) - cosine * apart.dot(direction)) / squaredSine;
}

} // namespace sinew
