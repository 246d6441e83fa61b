#include "core/skin/weight_transfer.h"

#include "core/skin/body.h"

#include <algorithm>

namespace sinew {
namespace {

// Lengths are in heights of the source.
/// Surfaces this near are one, whatever their normals say: those of two versions of a coarse mesh differ widely.
constexpr double sameSurfaceGap = 0.002;
/// A lining is no farther than this from the cloth over it.
constexpr double thickestCloth = 0.02;
/// Conductances, beside those of about 1 along an edge.
constexpr double copiedHold = 1e6;
constexpr double liningConductance = 30;
/// Over the point's area. It decides only on a piece that nothing else reaches, which gets its nearest weights blurred.
constexpr double unmatchedHold = 1;
constexpr double unreachedHold = 1000;

bool faceAlike(const Body& source, const NearestPoint& place, const Vec3& normal, double angle) {
    Vec3 there = Vec3::Zero();
    for (int corner = 0; corner < 3; ++corner)
        there += place.barycentric[corner] * source.normal(place.triangle[corner]);
    return std::acos(std::clamp(there.normalized().dot(normal), -1.0, 1.0)) <= angle;
}

void joinTo(PointIndex point, const Triangle& triangle, const Vec3& barycentric, std::vector<Conductor>& conductors) {
    for (int corner = 0; corner < 3; ++corner)
        if (triangle[corner] != point && barycentric[corner] > 0)
            conductors.push_back({point, triangle[corner], liningConductance * barycentric[corner]});
}

/// The inner side of thick cloth faces the body, and so matches nothing.
void joinLinings(const Body& target, std::span<const SurfaceMatch> matches, std::vector<Conductor>& conductors) {
    for (PointIndex point = 0; point < matches.size(); ++point)
        if (const auto over = matches[point].isCopied ? std::nullopt : target.placeBehind(point, thickestCloth))
            joinTo(point, over->points, over->barycentric.cast<double>(), conductors);
}

/// A button on a loose coat has no match, and follows the coat. Returns the pieces that are still on their own.
std::vector<bool> joinLoosePieces(const Body& target, std::span<const SurfaceMatch> matches,
                                  std::vector<Conductor>& conductors) {
    const Pieces& pieces = target.pieces();
    std::vector<bool> loose(pieces.count, true);
    for (PointIndex point = 0; point < matches.size(); ++point)
        if (matches[point].isCopied)
            loose[pieces.pieceOf[point]] = false;
    if (std::ranges::none_of(loose, std::identity()))
        return loose;
    std::vector<Triangle> hosts;
    std::ranges::copy_if(target.surface().triangles, std::back_inserter(hosts),
                         [&](const Triangle& triangle) { return !loose[pieces.pieceOf[triangle[0]]]; });
    const NearestPointFinder finder({target.surface().positions, hosts});
    std::vector<bool> alone = loose;
    for (PointIndex point = 0; point < matches.size(); ++point) {
        if (const auto host =
                loose[pieces.pieceOf[point]] ? finder.find(target.position(point), thickestCloth) : std::nullopt) {
            joinTo(point, host->triangle, host->barycentric, conductors);
            alone[pieces.pieceOf[point]] = false;
        }
    }
    return alone;
}

} // namespace

WeightTransfer::WeightTransfer(const Welding& source, const Welding& target, const TransferLimits& limits,
                               const Progress& progress) {
    const Affine change = toUnitSize(source);
    const double farthest = limits.distance * change.linear()(0, 0);
    const Body from(movedPoints(source.points, change), source.triangles);
    const Body to(movedPoints(target.points, change), target.triangles);
    const NearestPointFinder finder(from.surface());
    for (PointIndex point = 0; point < to.pointCount(); ++point) {
        progress.step(point, to.pointCount());
        const NearestPoint nearest = finder.find(to.position(point)).value_or(NearestPoint());
        matches_.push_back(
            {nearest, nearest.distance <= farthest && (nearest.distance < sameSurfaceGap ||
                                                       faceAlike(from, nearest, to.normal(point), limits.angle))});
    }

    std::vector<Triangle> toFill;
    std::ranges::copy_if(to.surface().triangles, std::back_inserter(toFill), [&](const Triangle& triangle) {
        return std::ranges::any_of(triangle, [&](PointIndex point) { return !matches_[point].isCopied; });
    });
    conductors_ = conductorsOf({to.surface().positions, toFill});
    joinLinings(to, matches_, conductors_);
    const std::vector<bool> alone = joinLoosePieces(to, matches_, conductors_);
    for (PointIndex point = 0; point < to.pointCount(); ++point) {
        const double hold = alone[to.pieces().pieceOf[point]] ? unreachedHold : unmatchedHold;
        holds_.push_back(matches_[point].isCopied ? copiedHold : hold * to.area(point));
    }
}

Weights WeightTransfer::carried(const WeightField& source, int maxInfluences, const Progress& progress) const {
    HeatSystem system{conductors_, Weights(matches_.size(), maxInfluences), holds_};
    for (PointIndex point = 0; point < matches_.size(); ++point) {
        const NearestPoint& nearest = matches_[point].nearest;
        Row row;
        for (int corner = 0; corner < 3; ++corner)
            mixInto(row, source.row(nearest.triangle[corner]), static_cast<float>(nearest.barycentric[corner]));
        normalise(row, maxInfluences);
        system.sources.setRow(point, row);
    }
    Weights weights = diffused(system, maxInfluences, 0, progress);
    for (PointIndex point = 0; point < matches_.size(); ++point)
        if (matches_[point].isCopied)
            weights.setRow(point, system.sources.row(point));
    return weights;
}

} // namespace sinew
