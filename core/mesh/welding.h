#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace sinew {

/// Lists of indices, one for each of several items, stored end to end.
class IndexLists {
public:
    IndexLists() = default;
    /// Each pair is an item and one entry of its list. Lists come out sorted and without repeats.
    IndexLists(std::size_t itemCount, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs);

    std::span<const std::uint32_t> operator[](std::size_t item) const {
        return std::span(entries_).subspan(starts_[item], starts_[item + 1] - starts_[item]);
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> entries_;
};

/// A surface in which vertices that differ only by UVs or normals are one point.
struct Welding {
    std::vector<Vec3f> points;
    std::vector<PointIndex> pointOf; ///< For each vertex.
    std::vector<Triangle> triangles; ///< Of points; those that welding collapsed are left out.

    IndexLists verticesOfPoints() const;
    /// The points that share an edge with each point.
    IndexLists neighbours() const;
};

/// Joins vertices that agree to a millionth of the whole's size.
Welding weld(std::span<const Vec3f> positions, std::span<const Triangle> triangles);

} // namespace sinew
