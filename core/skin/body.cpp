#include "core/skin/body.h"

#include "core/mesh/cotangents.h"
#include "core/mesh/outward_winding.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

constexpr int mostLayers = 24;
constexpr double clearance = 2e-5; // so that a ray does not meet one face twice

/// Of the diagonal of its bounds: the size of a surface that has next to no area.
constexpr double leastSizeShare = 1e-3;

/// Each face counts by its angle at the point, so that how a surface is cut into triangles does not matter (Thürmer and
/// Wüthrich, 1998).
std::vector<Vec3f> normalsByAngle(const SurfaceView& surface) {
    std::vector<Vec3f> normals(surface.positions.size(), Vec3f::Zero());
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const Corners corners = cornersOf(surface, index);
        const Vec3 cotangents = cotangentsOf(corners);
        const Vec3 normal = corners.areaVector().normalized();
        for (int corner = 0; corner < 3; ++corner)
            normals[surface.triangles[index][corner]] += (std::atan2(1, cotangents[corner]) * normal).cast<float>();
    }
    for (Vec3f& normal : normals)
        normal = normal.isZero(0) ? Vec3f::UnitY() : normal.normalized();
    return normals;
}

} // namespace

Affine toUnitSize(const Welding& surface) {
    const std::vector<double> areas = pointAreas({surface.points, surface.triangles});
    const double area = std::reduce(areas.begin(), areas.end());
    Box bounds;
    Vec3 moment = Vec3::Zero();
    for (PointIndex point = 0; point < areas.size(); ++point) {
        bounds.extend(surface.points[point].cast<double>());
        moment += areas[point] * surface.points[point].cast<double>();
    }
    const double size = std::max(1.3 * std::sqrt(area), leastSizeShare * bounds.diagonal().norm());
    return Eigen::Scaling(size > 0 ? 1 / size : 1) *
           Eigen::Translation3d(area > 0 ? Vec3(-moment / area) : -bounds.center());
}

std::vector<Vec3f> movedPoints(std::span<const Vec3f> points, const Affine& change) {
    std::vector<Vec3f> moved;
    moved.reserve(points.size());
    for (const Vec3f& point : points)
        moved.emplace_back((change * point.cast<double>()).cast<float>());
    return moved;
}

Body::Body(std::vector<Vec3f> points, std::span<const Triangle> triangles)
    : points_(std::move(points)), triangles_(woundOutwards({points_, triangles})), normals_(normalsByAngle(surface())),
      areas_(pointAreas(surface())), pieces_(surface()), caster_(std::array{surface()}) {
    for (double& area : areas_)
        area = std::max(area, 1e-12);
}

double Body::depthAlong(const Ray& ray) const {
    double outermost = 0;
    double travelled = 0;
    for (int layer = 0, level = 0, lowest = 0; layer < mostLayers; ++layer) {
        const auto hit = caster_.firstHit(ray, travelled + clearance);
        if (!hit)
            break;
        travelled = hit->distance;
        const bool enters = hit->normal.dot(ray.direction) < 0;
        if (enters && level < 0) // what lies across a gap is no layer of this solid, even if it has layers of its own
            break;
        level += enters ? 1 : -1;
        if (level < lowest) {
            lowest = level;
            outermost = travelled;
        }
    }
    return outermost;
}

Passage Body::passage(const Vec3& from, PointIndex to) const {
    const Vec3 along = position(to) - from;
    const Ray ray{from, along.normalized()};
    const double length = 0.999 * along.norm() - clearance;
    Passage passage;
    double travelled = 0;
    for (int layer = 0, level = 0; layer < mostLayers && travelled + clearance < length; ++layer) {
        const auto hit = caster_.firstHit(ray, travelled + clearance, length);
        if (!hit)
            break;
        travelled = hit->distance;
        const bool enters = hit->normal.dot(ray.direction) < 0;
        if (!enters && pieces_.pieceOf[triangles_[hit->triangle][0]] != pieces_.pieceOf[to])
            passage.leavesOtherPiece = true;
        if (enters && level < 0) {
            passage.crossesGap = true;
            break;
        }
        level += enters ? 1 : -1;
        if (level < 0 && !passage.under)
            passage.under = {triangles_[hit->triangle], hit->barycentric.cast<float>()};
    }
    if (passage.under && normal(to).dot(ray.direction) < 0)
        passage.crossesGap = true;
    return passage;
}

std::optional<PieceIndex> Body::pieceAlong(const Ray& ray) const {
    const auto hit = caster_.firstHit(ray);
    return hit ? std::optional(pieces_.pieceOf[triangles_[hit->triangle][0]]) : std::nullopt;
}

std::optional<double> Body::gapAlong(PointIndex point, const Vec3& direction, double within) const {
    const auto hit = caster_.firstHit({position(point), direction}, clearance, within);
    return hit && hit->normal.dot(direction) < 0 ? std::optional(hit->distance) : std::nullopt;
}

std::optional<SurfacePlace> Body::placeBehind(PointIndex point, double within) const {
    const auto hit = caster_.firstHit({position(point), -normal(point)}, clearance, within);
    if (!hit || hit->normal.dot(normal(point)) >= 0)
        return std::nullopt;
    return SurfacePlace{triangles_[hit->triangle], hit->barycentric.cast<float>()};
}

} // namespace sinew
