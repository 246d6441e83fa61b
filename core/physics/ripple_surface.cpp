#include "core/physics/ripple_surface.h"

#include "core/mesh/triangle_geometry.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of a point's area. Normals that sum to less have cancelled, as on a sheet with two sides.
constexpr double cancelledNormalShare = 0.01;

} // namespace

RippleSurface::RippleSurface(Shared<Mesh> mesh, const Mat3& toMetres, std::span<const float> mask)
    : mesh_(std::move(mesh)), toMetres_(toMetres.cast<float>()) {
    const Welding welding = weld(mesh_->positions, mesh_->triangles);
    std::vector<float> shares(welding.points.size(), mask.empty() ? 1 : 0);
    for (std::size_t vertex = 0; vertex < mask.size(); ++vertex)
        shares[welding.pointOf[vertex]] = std::max(shares[welding.pointOf[vertex]], mask[vertex]);

    constexpr PointIndex unused = ~0U;
    std::vector<PointIndex> kept(welding.points.size(), unused);
    for (Triangle triangle : welding.triangles) {
        if (std::ranges::none_of(triangle, [&](PointIndex point) { return shares[point] > 0; }))
            continue;
        for (PointIndex& point : triangle) {
            if (kept[point] == unused) {
                kept[point] = static_cast<PointIndex>(points_.size());
                points_.emplace_back(toMetres_ * welding.points[point]);
                mask_.push_back(shares[point]);
            }
            point = kept[point];
        }
        triangles_.push_back(triangle);
    }
    for (VertexIndex vertex = 0; vertex < welding.pointOf.size(); ++vertex)
        if (const PointIndex point = kept[welding.pointOf[vertex]]; point != unused)
            vertices_.emplace_back(vertex, point);
    laplacian_ = Laplacian({points_, triangles_});
    findNormals();
}

void RippleSurface::findNormals() {
    const double handedness = toMetres_.determinant() < 0 ? -1 : 1;
    std::vector<Vec3> sums(points_.size(), Vec3::Zero());
    for (std::size_t index = 0; index < triangles_.size(); ++index) {
        const Vec3 area = handedness * cornersOf({points_, triangles_}, index).areaVector();
        for (const PointIndex point : triangles_[index])
            sums[point] += area / 3;
    }
    const Eigen::Matrix3f forNormals = toMetres_.inverse().transpose();
    normals_.assign(points_.size(), Vec3f::Zero());
    for (const auto& [vertex, point] : vertices_) {
        if (!normals_[point].isZero())
            continue;
        // The two faces of a sheet cancel out, and it goes with the one that comes first.
        const bool isSheet = sums[point].norm() <= cancelledNormalShare * laplacian_.area(point);
        normals_[point] = isSheet ? Vec3f((forNormals * mesh_->normals[vertex]).normalized())
                                  : Vec3f(sums[point].normalized().cast<float>());
    }
}

std::vector<std::pair<PointIndex, float>> RippleSurface::dentOf(const Poke& poke) const {
    const Vec3f centre = toMetres_ * mesh_->positions[poke.vertex];
    std::vector<std::pair<PointIndex, float>> dent;
    for (PointIndex point = 0; point < points_.size(); ++point) {
        const double nearness = 1 - (points_[point] - centre).squaredNorm() / (poke.radius * poke.radius);
        if (nearness > 0 && mask_[point] > 0)
            dent.emplace_back(point, static_cast<float>(-poke.depth * nearness * nearness * nearness));
    }
    return dent;
}

MorphTarget RippleSurface::shapeOf(const Eigen::VectorXf& heights) const {
    std::vector<Vec3f> slopes(points_.size(), Vec3f::Zero()); // times the point's area
    for (const auto& [a, b, c] : triangles_) {
        const Vec3f toB = points_[b] - points_[a];
        const Vec3f toC = points_[c] - points_[a];
        const Vec3f level = (heights[c] - heights[a]) * toB - (heights[b] - heights[a]) * toC;
        const Vec3f slope = toB.cross(toC).normalized().cross(level) / 6;
        for (const PointIndex point : {a, b, c})
            slopes[point] += slope;
    }

    const Eigen::Matrix3f toMesh = toMetres_.inverse();
    std::vector<Vec3f> positions(mesh_->positions.size(), Vec3f::Zero());
    std::vector<Vec3f> normals = positions;
    for (const auto& [vertex, point] : vertices_) {
        positions[vertex] = heights[point] * (toMesh * normals_[point]);
        const Vec3f own = toMesh.transpose() * mesh_->normals[vertex];
        const auto area = static_cast<float>(std::max(laplacian_.area(point), 1e-12));
        normals[vertex] = -own.dot(normals_[point]) / area * (toMetres_.transpose() * slopes[point]);
    }
    return {.positions = positions, .normals = normals};
}

} // namespace sinew
