#include "core/samples/distance_field.h"

#include <algorithm>

namespace sinew::samples {
Blob::Blob(const Knob& from, const Knob& to, double blend, const Vec3& stretch)
    : from_(from), shrink_(stretch.cwiseInverse()), axis_((to.centre - from.centre).cwiseProduct(shrink_)),
      length_(axis_.norm()), taper_(length_ > 0 ? (from.radius - to.radius) / length_ : 0),
      lean_(taper_ / std::sqrt(1 - taper_ * taper_)), leastStretch_(stretch.minCoeff()), blend_(blend) {
    axis_.normalize();
}

double Blob::distance(const Vec3& place) const {
    const Vec3 offset = (place - from_.centre).cwiseProduct(shrink_);
    const double along = offset.dot(axis_);
    const double asideSquared = std::max(offset.squaredNorm() - along * along, 0.0);
    const double nearest = std::clamp(along - lean_ * std::sqrt(asideSquared), 0.0, length_);
    const double beyond = along - nearest;
    return leastStretch_ * (std::sqrt(asideSquared + beyond * beyond) - from_.radius + taper_ * nearest);
}

// The quadratic smooth minimum of Quilez, iquilezles.org/articles/smin.
double joined(double first, double second, double blend) {
    const double overlap = blend - std::abs(first - second);
    return std::min(first, second) - (overlap > 0 ? overlap * overlap / (4 * blend) : 0);
}

double carved(double first, double second, double blend) {
    return -joined(-first, second, blend);
}

double distanceTo(std::span<const Blob> blobs, const Vec3& place) {
    double distance = blobs.front().distance(place);
    for (const Blob& blob : blobs.subspan(1))
        distance = joined(distance, blob.distance(place), blob.blend());
    return distance;
}

Vec3 normalAt(const DistanceField& field, const Vec3& place, double reach) {
    Vec3 normal;
    for (int axis = 0; axis < 3; ++axis)
        normal[axis] = field(place + reach * Vec3::Unit(axis)) - field(place - reach * Vec3::Unit(axis));
    return normal.normalized();
}

Vec3 towardsSurface(const DistanceField& field, const Vec3& place) {
    constexpr double step = 3e-4;
    constexpr double flattest = 0.2; // deep in a fillet the gradient nearly vanishes
    // A tetrahedron's corners give both in four samples, where central differences take seven.
    double distance = 0;
    Vec3 gradient = Vec3::Zero();
    for (const Vec3& corner : {Vec3(1, 1, 1), Vec3(1, -1, -1), Vec3(-1, 1, -1), Vec3(-1, -1, 1)}) {
        const double share = field(place + step * corner) / 4;
        distance += share;
        gradient += share / step * corner;
    }
    return place - distance / std::max(gradient.squaredNorm(), flattest) * gradient;
}

// Sphere tracing: Hart, "Sphere tracing", The Visual Computer 12, 1996.
Vec3 firstHit(const DistanceField& field, Vec3 place, const Vec3& direction) {
    constexpr double touching = 1e-5; // metres, far below an edge of any sample
    double distance = field(place);
    for (int step = 0; step < 100 && std::abs(distance) > touching; ++step) {
        place += distance * direction;
        distance = field(place);
    }
    return place;
}

} // namespace sinew::samples
