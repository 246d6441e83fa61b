#include "core/autorig/symmetry_plane.h"

#include "core/mesh/nearest_point.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <numeric>

namespace sinew::autorig {
namespace {

/// How much more mismatch a plane along the axes may have and still win, as modellers build on those. Chosen by hand.
constexpr double squarePlaneBonus = 0.005;

/// Points spread evenly by area.
std::vector<Vec3> samplesOf(const SurfaceView& surface, int count) {
    std::vector<double> totals(surface.triangles.size());
    for (std::size_t index = 0; index < totals.size(); ++index)
        totals[index] = cornersOf(surface, index).areaVector().norm();
    std::partial_sum(totals.begin(), totals.end(), totals.begin());
    std::vector<Vec3> samples;
    for (int index = 0; index < count; ++index) {
        const auto triangle = std::ranges::lower_bound(totals, totals.back() * (index + 0.5) / count) - totals.begin();
        const double out = std::sqrt(std::fmod(index * std::numbers::phi + 0.5, 1));
        const double across = std::fmod(index * std::numbers::sqrt2 + 0.5, 1);
        samples.push_back(cornersOf(surface, triangle).blend({1 - out, out * across, out * (1 - across)}));
    }
    return samples;
}

Vec3 level(double angle) {
    return {std::cos(angle), 0, std::sin(angle)};
}

class Mirror {
public:
    explicit Mirror(const SurfaceView& surface)
        : surface_(surface), finder_(surface), samples_(samplesOf(surface, 400)) {
        Box bounds;
        for (const Vec3& sample : samples_)
            bounds.extend(sample);
        reach_ = 0.03 * bounds.diagonal().norm();
    }

    /// The best of a few planes near the middle, which something held on one side moves, and its mismatch.
    std::pair<double, Plane> across(const Vec3& normal) const {
        const std::vector<double> places = placesAlong(normal);
        std::pair<double, Plane> best{2, Plane(normal, 0)};
        for (const std::size_t percent : {50, 42, 58}) {
            const Plane plane(normal, -places[places.size() * percent / 100]);
            if (const double found = mismatch(plane, 2); found < best.first)
                best = {found, plane};
        }
        return best;
    }

    double width(const Vec3& normal) const {
        const std::vector<double> places = placesAlong(normal);
        return places[places.size() * 19 / 20] - places[places.size() / 20];
    }

    /// From 0 for a perfect mirror to 1. What has no twin at all counts no more than a near miss.
    double mismatch(const Plane& plane, std::size_t stride = 1) const {
        double sum = 0;
        for (std::size_t index = 0; index < samples_.size(); index += stride) {
            const auto twin = finder_.find(imageOf(samples_[index], plane), reach_);
            sum += twin ? twin->distance : reach_;
        }
        return sum / reach_ / static_cast<double>(samples_.size()) * static_cast<double>(stride);
    }

    /// Moves the plane to lie midway between samples and their twins, again and again.
    Plane refined(Plane plane) const {
        for (int pass = 0; pass < 24; ++pass) {
            const Vec3 aside = plane.normal().cross(Vec3::UnitY());
            const Vec3 pivot = plane.projection(samples_.front());
            Eigen::Matrix2d normalMatrix = 1e-6 * Eigen::Matrix2d::Identity();
            Eigen::Vector2d pull = Eigen::Vector2d::Zero();
            for (const Vec3& sample : samples_) {
                const Vec3 image = imageOf(sample, plane);
                const auto twin = finder_.find(image, reach_);
                if (!twin || twin->distance == 0)
                    continue;
                // How the image nears the surface as the plane turns about the pivot and shifts by a share of reach.
                const Vec3 towards = (placeOf(*twin) - image) / twin->distance;
                const Vec3 byTurn =
                    -2 * (aside.dot(sample - pivot) * plane.normal() + plane.signedDistance(sample) * aside);
                const Eigen::Vector2d slope(towards.dot(byTurn) / reach_, 2 * towards.dot(plane.normal()));
                const double weight = 1 / (twin->distance / reach_ + 0.01);
                normalMatrix += weight * slope * slope.transpose();
                pull += weight * slope * twin->distance / reach_;
            }
            const Eigen::Vector2d step = normalMatrix.inverse() * pull;
            plane = Plane((plane.normal() + step[0] * aside).normalized(), pivot + step[1] * reach_ * plane.normal());
        }
        return plane;
    }

    /// The nearest plane at right angles to X or Z, if it is as good.
    Plane squared(const Plane& plane) const {
        const Vec3 axis = std::abs(plane.normal().x()) > std::abs(plane.normal().z()) ? Vec3::UnitX() : Vec3::UnitZ();
        if (std::abs(plane.normal().dot(axis)) < std::cos(3 * radiansPerDegree))
            return plane;
        const Vec3 middle = std::accumulate(samples_.begin(), samples_.end(), Vec3::Zero().eval()) / samples_.size();
        for (const Plane& square : {Plane(axis, 0), Plane(axis, plane.projection(middle))})
            if (mismatch(square) <= mismatch(plane) + squarePlaneBonus)
                return square;
        return plane;
    }

private:
    static Vec3 imageOf(const Vec3& point, const Plane& plane) { return 2 * plane.projection(point) - point; }

    Vec3 placeOf(const NearestPoint& found) const {
        return cornersOf({surface_.positions, std::span(&found.triangle, 1)}, 0).blend(found.barycentric);
    }

    std::vector<double> placesAlong(const Vec3& normal) const {
        std::vector<double> places(samples_.size());
        std::ranges::transform(samples_, places.begin(), [&](const Vec3& sample) { return sample.dot(normal); });
        std::ranges::sort(places);
        return places;
    }

    SurfaceView surface_;
    NearestPointFinder finder_;
    std::vector<Vec3> samples_;
    double reach_ = 0;
};

} // namespace

std::array<Plane, 2> symmetryPlanes(const SurfaceView& surface, bool acrossWidest) {
    const Mirror mirror(surface);
    constexpr int angles = 36;
    std::array<double, angles> mismatches{};
    for (int index = 0; index < angles; ++index)
        mismatches[index] = mirror.across(level(index * pi / angles)).first;
    const double angle = (std::ranges::min_element(mismatches) - mismatches.begin()) * pi / angles;
    Plane best = mirror.refined(mirror.across(level(angle)).second);
    Plane other = mirror.refined(mirror.across(level(angle + pi / 2)).second);
    if (mirror.mismatch(other) < mirror.mismatch(best))
        std::swap(best, other);
    const bool close = mirror.mismatch(other) < 1.2 * mirror.mismatch(best) + 0.03;
    const bool otherSuits = (mirror.width(other.normal()) > mirror.width(best.normal())) == acrossWidest;
    if (close && otherSuits)
        std::swap(best, other);
    return {mirror.squared(best), mirror.squared(other)};
}

} // namespace sinew::autorig
