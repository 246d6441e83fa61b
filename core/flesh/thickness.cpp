#include "core/flesh/thickness.h"

#include "core/math/rounding.h"
#include "core/mesh/outward_winding.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

// These three are shares of the diagonal.
/// A solid that is thinner is a sheet of cloth or armour, and the flesh lies behind it. A finger is thicker.
constexpr double sheetThickness = 0.005;
/// A line that is longer runs along the body instead of across it.
constexpr double longestChord = 0.25;
/// Layers that are nearer lie on one another.
constexpr double widestLayerGap = 0.015;

/// Of 66°. A line that comes out at a flatter angle has only grazed the flesh.
constexpr double leastExitCosine = 0.4;
/// Of the skin. Its collapse is the first thing that a viewer sees, and yet no single triangle decides it.
constexpr double worstShare = 0.02;

Vec3f placeOn(std::span<const Vec3f> points, const SurfacePlace& place) {
    return place.barycentric[0] * points[place.points[0]] + place.barycentric[1] * points[place.points[1]] +
           place.barycentric[2] * points[place.points[2]];
}

std::optional<RayHit> exitAlong(const RayCaster& caster, const Ray& ray, double size) {
    constexpr int mostLayers = 12;
    double from = sheetThickness * size;
    for (int layer = 0; layer < mostLayers; ++layer) {
        auto hit = caster.firstHit(ray, from, longestChord * size);
        if (!hit || hit->normal.dot(ray.direction) > leastExitCosine)
            return hit;
        from = hit->distance + chainRounding * size;
    }
    return std::nullopt;
}

/// `changes` hold a value and an area. The mean of the greatest, and no less than 0.
double meanOfWorst(std::vector<std::pair<float, float>> changes) {
    std::ranges::sort(changes, std::greater());
    double wanted = 0;
    for (const auto& [value, area] : changes)
        wanted += worstShare * area;
    double sum = 0;
    double left = wanted;
    for (auto each = changes.begin(); each != changes.end() && left > 0; ++each) {
        sum += each->first * std::min<double>(each->second, left);
        left -= each->second;
    }
    return wanted > 0 ? std::max(0.0, sum / wanted) : 0;
}

} // namespace

Thickness::Thickness(const SurfaceView& surface, const Progress& progress) : pointCount_(surface.positions.size()) {
    const std::vector<Triangle> triangles = woundOutwards(surface);
    if (triangles.empty())
        return;
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& point : surface.positions)
        bounds.extend(point);
    size_ = bounds.diagonal().norm();
    const SurfaceView wound{surface.positions, triangles};
    const RayCaster caster({&wound, 1});
    for (std::size_t triangle = 0; triangle < triangles.size(); ++triangle) {
        progress.step(triangle, triangles.size());
        const Corners corners = cornersOf(wound, triangle);
        const double area = corners.areaVector().norm();
        if (area < zeroLength * size_ * size_)
            continue;
        const auto chordTo = [&](const RayHit& hit) {
            Chord chord{{triangles[triangle], Vec3f::Constant(1.0f / 3)},
                        {triangles[hit.triangle], hit.barycentric.cast<float>()}};
            chord.length = (placeOn(wound.positions, chord.from) - placeOn(wound.positions, chord.to)).norm();
            chord.area = static_cast<float>(area);
            return chord;
        };
        const Vec3 normal = corners.areaVector() / area;
        if (const auto exit = exitAlong(caster, {corners.centre(), -normal}, size_))
            chords_.push_back(chordTo(*exit));
        for (const double way : {1.0, -1.0})
            if (const auto layer = caster.firstHit({corners.centre(), way * normal}, 10 * floatRounding * size_,
                                                   widestLayerGap * size_);
                layer && (layer->normal.dot(normal) > leastExitCosine || layer->distance < sheetThickness * size_))
                gaps_.push_back(chordTo(*layer));
    }
}

std::vector<float> Thickness::meanAtPoints(std::span<const float> ofChords, float elsewhere) const {
    std::vector<float> sums(pointCount_);
    std::vector<float> areas(pointCount_);
    for (std::size_t chord = 0; chord < chords_.size(); ++chord)
        for (const PointIndex point : chords_[chord].from.points) {
            sums[point] += chords_[chord].area * ofChords[chord];
            areas[point] += chords_[chord].area;
        }
    for (std::size_t point = 0; point < pointCount_; ++point)
        sums[point] = areas[point] > 0 ? sums[point] / areas[point] : elsewhere;
    return sums;
}

std::vector<float> Thickness::atPoints() const {
    std::vector<float> lengths;
    lengths.reserve(chords_.size());
    double volume = 0;
    double area = 0;
    for (const Chord& chord : chords_) {
        lengths.push_back(chord.length);
        volume += chord.length * chord.area;
        area += chord.area;
    }
    return meanAtPoints(lengths, static_cast<float>(area > 0 ? volume / area : longestChord * size_ / 4));
}

std::vector<float> Thickness::losses(std::span<const Vec3f> posed) const {
    std::vector<float> result;
    result.reserve(chords_.size());
    for (const Chord& chord : chords_) {
        const float loss = 1 - (placeOn(posed, chord.from) - placeOn(posed, chord.to)).norm() / chord.length;
        result.push_back(std::isfinite(loss) ? loss : 0);
    }
    return result;
}

ThicknessChange Thickness::change(std::span<const Vec3f> posed) const {
    std::vector<std::pair<float, float>> lost;
    std::vector<std::pair<float, float>> gained;
    for (std::size_t chord = 0; const float loss : losses(posed)) {
        lost.emplace_back(loss, chords_[chord].area);
        gained.emplace_back(-loss, chords_[chord++].area);
    }
    return {meanOfWorst(std::move(lost)), meanOfWorst(std::move(gained))};
}

std::vector<float> Thickness::lossAtPoints(std::span<const Vec3f> posed) const {
    return meanAtPoints(losses(posed), 0);
}

} // namespace sinew
