#include "core/io/assimp/helper/polygon_builder.h"

#include <numeric>

namespace sinew::assimp {

Vec3f PolygonBuilder::addVertex(const Vec3f& given) {
    return faces_->empty() ? given : faces_->positions()[polygons_.pointOf.emplace_back(faces_->pointOf(given))];
}

void PolygonBuilder::addPolygon(std::span<const VertexIndex> corners) {
    polygons_.add(corners);
    if (const std::vector<PointIndex>& points = polygons_.pointOf; !faces_->empty())
        origins_.push_back(faces_->take({points[corners[0]], points[corners[1]], points[corners[2]]}));
}

Polygons PolygonBuilder::finish(std::span<const Vec3f> positions) const {
    if (polygons_.empty() || (faces_->empty() && polygons_.corners.size() == 3 * polygons_.ends.size()))
        return {};
    if (faces_->empty()) {
        Polygons polygons = polygons_;
        std::map<std::array<float, 3>, PointIndex> points;
        for (const Vec3f& place : positions)
            polygons.pointOf.push_back(
                points.try_emplace({place.x(), place.y(), place.z()}, points.size()).first->second);
        return polygons;
    }
    std::vector<std::size_t> order(origins_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t polygon) { return origins_[polygon].number; });
    Polygons polygons;
    for (const std::size_t polygon : order) {
        polygons.add(polygons_[polygon]);
        polygons.smoothingGroups.push_back(origins_[polygon].smoothingGroup);
    }
    if (std::ranges::max(polygons.smoothingGroups) == 0)
        polygons.smoothingGroups.clear();
    numberAsInFile(polygons);
    return polygons;
}

/// The mesh gets the control points that it uses, and the strays that follow each of those.
void PolygonBuilder::numberAsInFile(Polygons& polygons) const {
    std::vector<PointIndex> used = polygons_.pointOf;
    std::ranges::sort(used);
    used.erase(std::ranges::unique(used).begin(), used.end());
    std::vector<PointIndex> numbers;
    const auto addStraysFrom = [&](PointIndex point) {
        for (; point < faces_->positions().size() && faces_->isStray(point); ++point) {
            const Vec3f& place = faces_->positions()[point];
            polygons.strayPoints.push_back(place.allFinite() ? place : Vec3f::Zero());
        }
    };
    PointIndex firstUsed = 0;
    while (faces_->isStray(firstUsed))
        ++firstUsed;
    if (firstUsed == used.front())
        addStraysFrom(0);
    for (const PointIndex point : used) {
        numbers.push_back(static_cast<PointIndex>(numbers.size() + polygons.strayPoints.size()));
        addStraysFrom(point + 1);
    }
    for (const PointIndex point : polygons_.pointOf)
        polygons.pointOf.push_back(numbers[std::ranges::lower_bound(used, point) - used.begin()]);
}

} // namespace sinew::assimp
