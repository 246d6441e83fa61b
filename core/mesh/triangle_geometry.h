#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

struct Corners {
    std::array<Vec3, 3> at;

    /// Along the normal, and as long as the area is large.
    Vec3 areaVector() const { return (at[1] - at[0]).cross(at[2] - at[0]) / 2; }
    Vec3 centre() const { return (at[0] + at[1] + at[2]) / 3; }
    Vec3 blend(const Vec3& barycentric) const {
        return barycentric[0] * at[0] + barycentric[1] * at[1] + barycentric[2] * at[2];
    }
    /// The barycentric coordinates of the nearest place on the triangle, which may have no area.
    Vec3 nearestTo(const Vec3& point) const;
};

inline Corners cornersOf(const SurfaceView& surface, std::size_t triangle) {
    const auto& [a, b, c] = surface.triangles[triangle];
    return {{surface.positions[a].cast<double>(), surface.positions[b].cast<double>(),
             surface.positions[c].cast<double>()}};
}

/// For each position, a third of the area of the triangles around it.
std::vector<double> pointAreas(const SurfaceView& surface);

/// The triangle across the edge that starts at each corner, or one of the two values below.
using EdgeNeighbours = std::array<std::uint32_t, 3>;
inline constexpr std::uint32_t openEdge = ~0U;
inline constexpr std::uint32_t branchingEdge = ~0U - 1;

/// For each triangle of a welded surface.
std::vector<EdgeNeighbours> edgeNeighbours(const SurfaceView& surface);

} // namespace sinew
