#include "core/skin/stroke.h"

#include <algorithm>

namespace sinew {
namespace {

/// Full strength over the inner third, then a smooth fall to nothing.
float falloff(float fractionOfRadius) {
    const float inward = std::clamp(1.5f * (1 - fractionOfRadius), 0.0f, 1.0f);
    return inward * inward * (3 - 2 * inward);
}

} // namespace

PaintSurface::PaintSurface(const Mesh& mesh) {
    const Welding welding = weld(mesh.positions, mesh.triangles);
    pointCount = welding.points.size();
    vertices = welding.verticesOfPoints();
    neighbours = welding.neighbours();
}

Stroke::Stroke(const PaintSurface& surface, std::span<const Vec3f> posed, const Weights& weights, const Brush& brush,
               JointSlot slot, JointSlot heir)
    : surface_(&surface), before_(weights), weights_(weights), brush_(brush), slot_(slot), heir_(heir) {
    points_.reserve(surface.pointCount);
    for (PointIndex point = 0; point < surface.pointCount; ++point)
        points_.push_back(posed[surface.vertices[point].front()]);
}

void Stroke::dab(const Vec3& centre) {
    const Vec3f middle = centre.cast<float>();
    const auto radius = static_cast<float>(brush_.radius);
    // Gathered first, so that smoothing does not depend on the order of the points.
    std::vector<std::pair<PointIndex, std::vector<Influence>>> rows;
    for (PointIndex point = 0; point < points_.size(); ++point) {
        const float squaredDistance = (points_[point] - middle).squaredNorm();
        if (!(squaredDistance < radius * radius))
            continue;
        const float amount = falloff(std::sqrt(squaredDistance) / radius);
        float& coverage = coverage_[point];
        if (brush_.mode == BrushMode::Smooth)
            rows.emplace_back(point, smoothed(point, amount * static_cast<float>(brush_.strength)));
        else if (amount > coverage)
            rows.emplace_back(point, painted(point, amount));
        coverage = std::max(coverage, amount);
    }
    for (const auto& [point, row] : rows)
        for (const VertexIndex vertex : surface_->vertices[point])
            weights_.setRow(vertex, row);
}

std::vector<Influence> Stroke::painted(PointIndex point, float coverage) const {
    const VertexIndex vertex = surface_->vertices[point].front();
    const float old = before_.weight(vertex, slot_);
    const auto strength = static_cast<float>(brush_.strength);
    float wanted = std::lerp(old, strength, coverage);
    if (brush_.mode != BrushMode::Replace)
        wanted = std::clamp(old + (brush_.mode == BrushMode::Add ? coverage : -coverage) * strength, 0.0f, 1.0f);

    std::vector<Influence> row(before_.row(vertex).begin(), before_.row(vertex).end());
    std::erase_if(row, [&](const Influence& each) { return each.slot == slot_ || each.weight == 0; });
    if (row.empty())
        row.push_back({heir_, 1});
    // The painted joint keeps its place in a full row; the lightest of the others makes room.
    normalise(row, std::max(1, before_.width() - (wanted > 0 ? 1 : 0)));
    for (Influence& other : row)
        other.weight *= 1 - wanted;
    row.push_back({slot_, wanted});
    normalise(row, before_.width());
    return row;
}

std::vector<Influence> Stroke::smoothed(PointIndex point, float amount) const {
    std::vector<Influence> row;
    const auto mixIn = [&](PointIndex source, float share) {
        for (const Influence& influence : weights_.row(surface_->vertices[source].front()))
            row.push_back({influence.slot, share * influence.weight});
    };
    // Half at most comes from the neighbours; more would swap weights back and forth instead of evening them.
    const auto neighbours = surface_->neighbours[point];
    mixIn(point, 1 - amount / 2);
    for (const PointIndex neighbour : neighbours)
        mixIn(neighbour, amount / 2 / neighbours.size());
    normalise(row, weights_.width());
    return row;
}

} // namespace sinew
