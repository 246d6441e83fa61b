#include "core/mesh/welding.h"

#include <algorithm>
#include <memory_resource>
#include <numeric>
#include <unordered_map>

namespace sinew {

namespace {

using PointsByCell = std::pmr::unordered_map<std::uint64_t, PointIndex>;

/// Of a cell. Single-precision rounding parts two copies of a vertex by less, but may put a border between them.
constexpr double borderSlack = 0.2;

std::uint64_t cellAt(const Vec3& inCells) {
    std::uint64_t cell = 0;
    for (int axis = 0; axis < 3; ++axis)
        cell = cell << 21U | static_cast<std::uint64_t>(std::lround(inCells[axis]));
    return cell;
}

std::optional<PointIndex> pointOverBorder(const PointsByCell& points, const Vec3& inCells) {
    const Vec3 offCentre = inCells - Vec3(inCells.array().round());
    unsigned nearBorders = 0;
    for (unsigned axis = 0; axis < 3; ++axis)
        nearBorders |= std::abs(offCentre[axis]) > 0.5 - borderSlack ? 1U << axis : 0;
    for (unsigned crossed = nearBorders; crossed != 0; crossed = (crossed - 1) & nearBorders) {
        Vec3 other = inCells;
        for (unsigned axis = 0; axis < 3; ++axis)
            other[axis] += (crossed >> axis & 1U) != 0 ? std::copysign(0.5, offCentre[axis]) : 0;
        if (const auto found = points.find(cellAt(other)); found != points.end())
            return found->second;
    }
    return std::nullopt;
}

} // namespace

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
    std::pmr::monotonic_buffer_resource arena;
    // Most cells that are asked for are empty, and an empty bucket says so at once.
    PointsByCell pointInCell(4 * positions.size(), &arena);
    for (const Vec3f& position : positions) {
        const Vec3 inCells = (position.cast<double>() - bounds.min()) * cellsPerUnit + Vec3::Ones();
        const auto [entry, isNew] = pointInCell.emplace(cellAt(inCells), welding.points.size());
        if (isNew) {
            entry->second = pointOverBorder(pointInCell, inCells).value_or(entry->second);
            if (entry->second == welding.points.size())
                welding.points.push_back(position);
        }
        welding.pointOf.push_back(entry->second);
    }
    welding.triangles.reserve(triangles.size());
    for (const Triangle& triangle : triangles) {
        const Triangle welded{welding.pointOf[triangle[0]], welding.pointOf[triangle[1]], welding.pointOf[triangle[2]]};
        if (welded[0] != welded[1] && welded[1] != welded[2] && welded[2] != welded[0])
            welding.triangles.push_back(welded);
    }
    return welding;
}

} // namespace sinew
