#include "core/mesh/welding.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace sinew {

IndexLists::IndexLists(std::size_t itemCount, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs)
    : starts_(itemCount + 1), entries_(pairs.size()) {
    for (const auto& [item, entry] : pairs)
        ++starts_[item + 1];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<std::uint32_t> ends = starts_;
    for (const auto& [item, entry] : pairs)
        entries_[ends[item]++] = entry;

    std::uint32_t kept = 0;
    for (std::size_t item = 0; item < itemCount; ++item) {
        const auto list = std::span(entries_).subspan(starts_[item], ends[item] - starts_[item]);
        std::ranges::sort(list);
        starts_[item] = kept;
        for (const std::uint32_t entry : list)
            if (kept == starts_[item] || entries_[kept - 1] != entry)
                entries_[kept++] = entry;
    }
    starts_.back() = kept;
    entries_.resize(kept);
}

IndexLists Welding::verticesOfPoints() const {
    std::vector<std::pair<PointIndex, VertexIndex>> pairs;
    pairs.reserve(pointOf.size());
    for (VertexIndex vertex = 0; vertex < pointOf.size(); ++vertex)
        pairs.emplace_back(pointOf[vertex], vertex);
    return {points.size(), pairs};
}

IndexLists Welding::neighbours() const {
    std::vector<std::pair<PointIndex, PointIndex>> pairs;
    pairs.reserve(6 * triangles.size());
    for (const Triangle& triangle : triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            pairs.emplace_back(triangle[corner], triangle[(corner + 1) % 3]);
            pairs.emplace_back(triangle[corner], triangle[(corner + 2) % 3]);
        }
    }
    return {points.size(), pairs};
}

Welding weld(std::span<const Vec3f> positions, std::span<const Triangle> triangles) {
    Box bounds;
    for (const Vec3f& position : positions)
        bounds.extend(position.cast<double>());
    // Not a round number, so that modellers' round coordinates do not fall on the borders between cells.
    constexpr double cellsAcross = 1'000'003.37;
    const double cellsPerUnit = positions.empty() ? 0 : cellsAcross / std::max(bounds.sizes().maxCoeff(), 1e-30);

    Welding welding;
    welding.pointOf.reserve(positions.size());
    std::unordered_map<std::uint64_t, PointIndex> pointInCell(positions.size());
    for (const Vec3f& position : positions) {
        std::uint64_t cell = 0;
        for (int axis = 0; axis < 3; ++axis)
            cell = cell << 21U |
                   static_cast<std::uint64_t>(std::lround((position[axis] - bounds.min()[axis]) * cellsPerUnit));
        const auto [entry, isNew] = pointInCell.emplace(cell, welding.points.size());
        if (isNew)
            welding.points.push_back(position);
        welding.pointOf.push_back(entry->second);
    }
    for (const Triangle& triangle : triangles) {
        const Triangle welded{welding.pointOf[triangle[0]], welding.pointOf[triangle[1]], welding.pointOf[triangle[2]]};
        if (welded[0] != welded[1] && welded[1] != welded[2] && welded[2] != welded[0])
            welding.triangles.push_back(welded);
    }
    return welding;
}

} // namespace sinew
