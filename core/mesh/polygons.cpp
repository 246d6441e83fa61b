#include "core/mesh/polygons.h"

#include <algorithm>

namespace sinew {

void Polygons::add(std::span<const VertexIndex> polygon) {
    corners.insert(corners.end(), polygon.begin(), polygon.end());
    ends.push_back(static_cast<std::uint32_t>(corners.size()));
}

void Polygons::keepStrays(std::span<const Vec3f> points) {
    std::vector<bool> used(points.size());
    for (const PointIndex point : pointOf)
        used[point] = true;
    for (std::size_t point = 0; point < points.size(); ++point)
        if (!used[point])
            strayPoints.push_back(points[point].allFinite() ? points[point] : Vec3f::Zero());
}

std::size_t Polygons::pointCount() const {
    std::vector<bool> used(pointOf.size() + strayPoints.size());
    for (const PointIndex point : pointOf)
        if (point < used.size())
            used[point] = true;
    return std::ranges::count(used, true) + strayPoints.size();
}

bool Polygons::fits(std::size_t vertexCount) const {
    if (empty())
        return *this == Polygons();
    const auto allBelow = [](std::span<const std::uint32_t> indices, std::size_t count) {
        return std::ranges::all_of(indices, [count](std::uint32_t index) { return index < count; });
    };
    const auto isSliver = [](std::uint64_t first, std::uint64_t end) { return end < first + 3; };
    const std::size_t points = pointCount();
    return ends.back() == corners.size() && !isSliver(0, ends.front()) &&
           std::ranges::adjacent_find(ends, isSliver) == ends.end() && allBelow(corners, vertexCount) &&
           pointOf.size() == vertexCount && allBelow(pointOf, points) &&
           std::ranges::all_of(strayPoints, [](const Vec3f& point) { return point.allFinite(); }) &&
           (smoothingGroups.empty() || smoothingGroups.size() == ends.size()) &&
           (!hardEdges || (hardEdges->size() % 2 == 0 && allBelow(*hardEdges, points)));
}

} // namespace sinew
