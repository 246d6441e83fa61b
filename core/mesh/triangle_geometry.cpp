#include "core/mesh/triangle_geometry.h"

#include "core/mesh/welding.h"

#include <algorithm>

namespace sinew {

Vec3 Corners::nearestTo(const Vec3& point) const {
    const Vec3 normal = areaVector();
    Vec3 inside;
    for (int corner = 0; corner < 3; ++corner)
        inside[corner] = (at[(corner + 1) % 3] - point).cross(at[(corner + 2) % 3] - point).dot(normal);
    if (inside.minCoeff() >= 0 && inside.sum() > 0)
        return inside / inside.sum();

    Vec3 best = Vec3::UnitX();
    for (int corner = 0; corner < 3; ++corner) {
        const int next = (corner + 1) % 3;
        const Vec3 side = at[next] - at[corner];
        if (side.squaredNorm() == 0)
            continue;
        const double along = std::clamp((point - at[corner]).dot(side) / side.squaredNorm(), 0.0, 1.0);
        const Vec3 candidate = (1 - along) * Vec3::Unit(corner) + along * Vec3::Unit(next);
        if ((blend(candidate) - point).squaredNorm() < (blend(best) - point).squaredNorm())
            best = candidate;
    }
    return best;
}

std::vector<double> pointAreas(const SurfaceView& surface) {
    std::vector<double> areas(surface.positions.size());
    for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
        const double share = cornersOf(surface, index).areaVector().norm() / 3;
        for (const VertexIndex point : surface.triangles[index])
            areas[point] += share;
    }
    return areas;
}

std::vector<EdgeNeighbours> edgeNeighbours(const SurfaceView& surface) {
    std::vector<std::pair<PointIndex, std::uint32_t>> pairs;
    pairs.reserve(3 * surface.triangles.size());
    for (std::uint32_t index = 0; index < surface.triangles.size(); ++index)
        for (const PointIndex point : surface.triangles[index])
            pairs.emplace_back(point, index);
    const IndexLists around(surface.positions.size(), pairs);

    std::vector<EdgeNeighbours> across(surface.triangles.size(), {openEdge, openEdge, openEdge});
    for (std::uint32_t index = 0; index < surface.triangles.size(); ++index) {
        for (int side = 0; side < 3; ++side) {
            PointIndex from = surface.triangles[index][side];
            PointIndex to = surface.triangles[index][(side + 1) % 3];
            if (around[to].size() < around[from].size()) // keeps the middle of a large fan cheap
                std::swap(from, to);
            for (const std::uint32_t other : around[from]) {
                const auto& [a, b, c] = surface.triangles[other];
                if (other != index && (a == to || b == to || c == to))
                    across[index][side] = across[index][side] == openEdge ? other : branchingEdge;
            }
        }
    }
    return across;
}

} // namespace sinew
