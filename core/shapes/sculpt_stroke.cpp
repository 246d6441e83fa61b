#include "core/shapes/sculpt_stroke.h"

#include "core/mesh/normals.h"
#include "core/shapes/unposing.h"
#include "core/skin/brush_reach.h"

#include <algorithm>
#include <unordered_map>

namespace sinew {
namespace {

/// Of the radius, for one dab at full strength. A pass lays about ten dabs on a point.
constexpr float inflation = 0.03f;
/// Of the way to the plane, for one dab at full strength.
constexpr float flattening = 0.5f;

PointIndex nearestOf(std::span<const Vec3f> points, const Vec3f& place) {
    const auto found =
        std::ranges::min_element(points, {}, [&](const Vec3f& point) { return (point - place).squaredNorm(); });
    return static_cast<PointIndex>(found - points.begin());
}

} // namespace

SculptStroke::SculptStroke(SculptSurface surface, const SculptBrush& brush, std::optional<Affine> mirror)
    : surface_(std::move(surface)), brush_(brush), mirror_(std::move(mirror)), neighbours_(surface_.posed.neighbours()),
      normals_(vertexNormals(surface_.posed.points, surface_.posed.triangles)), triangleCounts_(normals_.size()),
      order_(spatialOrder(surface_.posed.points)), search_(surface_.posed.points, order_),
      moves_(normals_.size(), Vec3f::Zero()), kept_(normals_.size(), 1) {
    for (const Triangle& triangle : surface_.posed.triangles)
        for (const PointIndex corner : triangle)
            ++triangleCounts_[corner];
}

std::vector<SculptStroke::Touch> SculptStroke::touched(const Vec3f& centre, float pressure) const {
    const auto radius = static_cast<float>(brush_.radius);
    std::vector<BallSearch::Found> inBall = search_.within(centre, radius);
    if (brush_.reach == Reach::Surface && !inBall.empty())
        inBall = joinedToNearest(inBall, neighbours_);
    std::vector<Touch> touches;
    for (const BallSearch::Found& found : inBall)
        if (const float amount = pressure * fade(brush_.falloff, found.distance / radius);
            amount > 0 && surface_.editable[found.point])
            touches.push_back({found.point, amount});
    return touches;
}

std::vector<SculptStroke::Footprint> SculptStroke::footprints(const Vec3f& centre, float pressure) const {
    std::vector<Footprint> sides{{touched(centre, pressure)}};
    if (!mirror_ || moves_.empty())
        return sides;
    // Back to rest by the nearest point, across, and into the pose again by the point nearest there.
    const Eigen::Affine3f across = mirror_->cast<float>();
    const std::vector<Vec3f>& posed = surface_.posed.points;
    const PointIndex own = nearestOf(posed, centre);
    const Eigen::Matrix3f toRest = unposing(surface_.posing[own]);
    const Vec3f image = across * Vec3f(surface_.rest[own] + toRest * (centre - posed[own]));
    const PointIndex twin = nearestOf(surface_.rest, image);
    sides.push_back({touched(posed[twin] + surface_.posing[twin] * (image - surface_.rest[twin]), pressure),
                     surface_.posing[twin] * across.linear() * toRest});
    return sides;
}

Vec3f SculptStroke::smoothingPull(PointIndex point) const {
    const auto around = neighbours_[point];
    // A point on an open edge has a neighbour more than it has triangles. Smoothing would widen the opening.
    if (around.empty() || around.size() > triangleCounts_[point])
        return Vec3f::Zero();
    Vec3f sum = Vec3f::Zero();
    for (const PointIndex neighbour : around)
        sum += placeOf(neighbour) - placeOf(point);
    return sum / static_cast<float>(around.size());
}

std::vector<Vec3f> SculptStroke::pulls(const Footprint& footprint, const Vec3f& drag) const {
    Vec3f middle = Vec3f::Zero();
    Vec3f facing = Vec3f::Zero();
    float total = 0;
    for (const auto& [point, amount] : footprint.touches) {
        middle += amount * placeOf(point);
        facing += amount * normals_[point];
        total += amount;
    }
    facing.normalize();
    const float swell = inflation * static_cast<float>(brush_.radius);
    const auto pullOn = [&](const Touch& touch) -> Vec3f {
        switch (brush_.mode) {
        case SculptMode::Grab: return footprint.carry * drag;
        case SculptMode::Smooth: return smoothingPull(touch.point);
        case SculptMode::Inflate: return swell * normals_[touch.point];
        case SculptMode::Deflate: return -swell * normals_[touch.point];
        case SculptMode::Flatten: return flattening * facing.dot(middle / total - placeOf(touch.point)) * facing;
        case SculptMode::Erase: break;
        }
        return Vec3f::Zero();
    };
    std::vector<Vec3f> all(footprint.touches.size());
    std::ranges::transform(footprint.touches, all.begin(), pullOn);
    return all;
}

void SculptStroke::dab(const Vec3& centre, double pressure) {
    const Vec3f place = centre.cast<float>();
    const bool grabs = brush_.mode == SculptMode::Grab;
    if (grabs && !grabbedAt_) {
        grabbedAt_ = place;
        grabbed_ = footprints(place, 1);
    }

    // Where both sides reach, the point goes their weighted mean way, as far as the stronger would take it. So a point
    // on the plane stays on it, and none moves twice.
    struct Blend {
        Vec3f pull = Vec3f::Zero();
        float total = 0;
        float most = 0;
    };
    std::unordered_map<PointIndex, Blend> blends;
    for (const Footprint& side : grabs ? grabbed_ : footprints(place, static_cast<float>(pressure * brush_.strength))) {
        const std::vector<Vec3f> all = pulls(side, place - grabbedAt_.value_or(place));
        for (std::size_t each = 0; each < all.size(); ++each) {
            const auto [point, amount] = side.touches[each];
            Blend& blend = blends[point];
            blend = {blend.pull + amount * all[each], blend.total + amount, std::max(blend.most, amount)};
        }
    }
    for (const auto& [point, blend] : blends) {
        const Vec3f move = blend.most / blend.total * blend.pull;
        moves_[point] = grabs ? move : Vec3f(moves_[point] + move);
        if (brush_.mode == SculptMode::Erase)
            kept_[point] *= 1 - blend.most;
    }
}

} // namespace sinew
