#include "core/skin/stroke.h"

#include "core/skin/brush_reach.h"

#include <algorithm>

namespace sinew {
namespace {

Row falloffFrom(const BrushTarget& target, const Vec3& point) {
    std::vector<double> distances(target.bones.size());
    std::ranges::transform(target.bones, distances.begin(),
                           [&](const Bone& bone) { return (bone.nearestTo(point) - point).norm(); });
    Row row = inverseDistanceInfluences(distances, {.maxInfluences = static_cast<int>(distances.size())});
    for (Influence& influence : row)
        influence.slot = target.chosen[influence.slot];
    return row;
}

} // namespace

Stroke::Stroke(const WeightField& field, std::span<const Vec3f> posed, const Brush& brush, BrushTarget target,
               std::optional<StrokeMirror> mirror, std::optional<WeightField> snapshot)
    : before_(field), field_(field), brush_(brush), target_(std::move(target)), mirror_(std::move(mirror)),
      snapshot_(std::move(snapshot)), posed_(posed, field.surface().spatial) {
    if (mirror_)
        atRest_ = BallSearch(field.surface().welding.points, field.surface().spatial);
}

std::vector<BallSearch::Found> Stroke::reached(const BallSearch& search, const Vec3f& centre) const {
    std::vector<BallSearch::Found> inBall = search.within(centre, static_cast<float>(brush_.radius));
    return brush_.reach == Reach::Surface && !inBall.empty() ? joinedToNearest(inBall, field_.surface().neighbours)
                                                             : inBall;
}

void Stroke::dab(const Vec3& centre, double pressure) {
    const std::vector<BallSearch::Found> points = reached(posed_, centre.cast<float>());
    apply(points, static_cast<float>(pressure), 0);
    if (!mirror_ || points.empty())
        return;
    // The image is a second ball, placed at rest. So neither the pose nor the two sides' vertices need to match.
    const BallSearch::Found nearest = std::ranges::min(points, {}, &BallSearch::Found::distance);
    const Vec3 atRest = centre + (field_.surface().welding.points[nearest.point] - nearest.position).cast<double>();
    apply(reached(atRest_, (mirror_->reflection * atRest).cast<float>()), static_cast<float>(pressure), 1);
}

void Stroke::apply(std::span<const BallSearch::Found> points, float pressure, std::size_t side) {
    const auto strength = static_cast<float>(brush_.strength);
    const bool filters = brush_.mode == BrushMode::Smooth || brush_.mode == BrushMode::Sharpen;
    // Gathered first, so that smoothing does not depend on the order of the points.
    std::vector<std::pair<PointIndex, Row>> rows;
    for (const BallSearch::Found& found : points) {
        const float amount = pressure * fade(brush_.falloff, found.distance / static_cast<float>(brush_.radius));
        if (filters) {
            rows.emplace_back(
                found.point,
                field_.smoothed(found.point, amount * (brush_.mode == BrushMode::Smooth ? strength : -strength)));
        } else if (Coverage& coverage = coverage_[found.point]; amount > coverage[side]) {
            coverage[side] = amount;
            rows.emplace_back(found.point, repainted(found.point, coverage));
        }
    }
    for (auto& [point, row] : rows)
        field_.set(point, std::move(row));
}

Row Stroke::repainted(PointIndex point, Coverage coverage) const {
    if (snapshot_) {
        const Row kept = snapshot_->row(point);
        const Row old = before_.row(point);
        return kept == old ? old : mixed(old, kept, std::ranges::max(coverage) * static_cast<float>(brush_.strength));
    }
    if (!mirror_ || mirror_->target.joint == target_.joint)
        return painted(point, before_.row(point), mirror_ && coverage[1] > coverage[0] ? mirror_->target : target_,
                       std::max(coverage[0], coverage[1]));
    // Where both sides reach, neither goes first.
    Row row;
    mixInto(row, painted(point, painted(point, before_.row(point), target_, coverage[0]), mirror_->target, coverage[1]),
            0.5f);
    mixInto(row, painted(point, painted(point, before_.row(point), mirror_->target, coverage[1]), target_, coverage[0]),
            0.5f);
    return row;
}

Row Stroke::painted(PointIndex point, Row row, const BrushTarget& target, float coverage) const {
    const auto strength = static_cast<float>(brush_.strength);
    if (coverage == 0)
        return row;
    if (brush_.mode == BrushMode::InverseDistance)
        return mixed(row, falloffFrom(target, field_.surface().welding.points[point].cast<double>()),
                     coverage * strength);
    const float old = weightIn(row, target.joint);
    const float change = brush_.mode == BrushMode::Subtract ? -strength : strength;
    return field_.withWeight(point, std::move(row), target.joint,
                             old + coverage * (brush_.mode == BrushMode::Replace ? strength - old : change),
                             target.heir);
}

} // namespace sinew
