#pragma once

#include "core/mesh/displacements.h"

#include <optional>

namespace sinew {

using PointIndex = std::uint32_t;

/// A mesh as its modeller made it, before it was cut into triangles and split at seams. All is in the file's order.
struct Polygons {
    std::vector<VertexIndex> corners;
    std::vector<std::uint32_t> ends; ///< For each polygon, one past its last corner. It has three or more.
    std::vector<PointIndex> pointOf; ///< The control point of each vertex.
    std::vector<Vec3f> strayPoints;  ///< The control points that no vertex is at.
    /// For each polygon, or for none. Two that share a bit are smooth across their edge.
    std::vector<std::uint32_t> smoothingGroups;
    /// Pairs of control points, where the modeller marked edges instead.
    std::optional<std::vector<PointIndex>> hardEdges;

    bool empty() const { return ends.empty(); }
    std::span<const VertexIndex> operator[](std::size_t polygon) const {
        const std::uint32_t first = polygon == 0 ? 0 : ends[polygon - 1];
        return std::span(corners).subspan(first, ends[polygon] - first);
    }
    void add(std::span<const VertexIndex> polygon);
    /// Fills `strayPoints` from all the control points, once `pointOf` is whole.
    void keepStrays(std::span<const Vec3f> points);
    std::size_t pointCount() const;
    /// Whether it can be that of a mesh with so many vertices.
    bool fits(std::size_t vertexCount) const;
    /// Calls `visit` with the place in `corners` where each side of each polygon starts, and where it ends.
    void forEachSide(const std::invocable<std::uint32_t, std::uint32_t> auto& visit) const {
        for (std::uint32_t first = 0; const std::uint32_t end : ends) {
            for (std::uint32_t corner = first; corner < end; ++corner)
                visit(corner, corner + 1 < end ? corner + 1 : first);
            first = end;
        }
    }
    bool operator==(const Polygons&) const = default;
};

} // namespace sinew
