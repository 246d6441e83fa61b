#include "core/mesh/crossings.h"

#include <tbb/concurrent_vector.h>
#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// Of the whole size: places nearer than this at rest were modelled to overlap.
constexpr double overlapShare = 0.02;
/// Of an edge's length, so that its ray passes the triangles that meet at its ends.
constexpr double edgeMargin = 1e-3;

using SurfaceTriangle = std::pair<std::size_t, std::size_t>;

/// Where an edge of one of two triangles goes through the other.
struct Piercing {
    std::pair<SurfaceTriangle, SurfaceTriangle> triangles; ///< The lesser first.
    Vec3 place;
};

class CrossingSearch {
public:
    CrossingSearch(std::span<const PosedSurface> surfaces, const RayCaster& caster)
        : surfaces_(surfaces), caster_(&caster) {
        Box bounds;
        for (const PosedSurface& surface : surfaces)
            for (const Vec3f& position : surface.resting)
                bounds.extend(position.cast<double>());
        overlap_ = bounds.isEmpty() ? 0 : overlapShare * bounds.diagonal().norm();
    }

    void follow(SurfaceTriangle own, VertexIndex from, VertexIndex to) {
        const PosedSurface& surface = surfaces_[own.first];
        const Vec3 start = surface.posed.positions[from].cast<double>();
        const Vec3 edge = surface.posed.positions[to].cast<double>() - start;
        const double length = edge.norm();
        if (!std::isnormal(length))
            return;
        const Ray ray{start, edge / length};
        constexpr int mostLayers = 8;
        double passed = 0;
        for (int layer = 0; layer < mostLayers; ++layer) {
            const auto hit = caster_->firstHit(ray, passed + edgeMargin * length, (1 - edgeMargin) * length);
            if (!hit)
                return;
            passed = hit->distance;
            const auto share = static_cast<float>(passed / length);
            const Vec3f resting = (1 - share) * surface.resting[from] + share * surface.resting[to];
            if (const SurfaceTriangle other{hit->surface, hit->triangle};
                (resting - restingPlace(*hit)).norm() > overlap_)
                piercings.push_back({{std::min(own, other), std::max(own, other)}, ray.at(passed)});
        }
    }

    tbb::concurrent_vector<Piercing> piercings;

private:
    Vec3f restingPlace(const RayHit& hit) const {
        const PosedSurface& surface = surfaces_[hit.surface];
        Vec3f place = Vec3f::Zero();
        for (int corner = 0; corner < 3; ++corner)
            place += static_cast<float>(hit.barycentric[corner]) *
                     surface.resting[surface.posed.triangles[hit.triangle][corner]];
        return place;
    }

    std::span<const PosedSurface> surfaces_;
    const RayCaster* caster_;
    double overlap_ = 0;
};

} // namespace

std::vector<Crossing> newCrossings(std::span<const PosedSurface> surfaces, const RayCaster& caster) {
    CrossingSearch search(surfaces, caster);
    for (std::size_t surface = 0; surface < surfaces.size(); ++surface) {
        const std::span<const Triangle> triangles = surfaces[surface].posed.triangles;
        tbb::parallel_for(std::size_t{0}, triangles.size(), [&](std::size_t triangle) {
            for (int corner = 0; corner < 3; ++corner)
                search.follow({surface, triangle}, triangles[triangle][corner], triangles[triangle][(corner + 1) % 3]);
        });
    }
    // Two triangles that cross have two piercings between them.
    std::vector<Piercing> piercings(search.piercings.begin(), search.piercings.end());
    std::ranges::sort(piercings, {}, &Piercing::triangles);
    std::vector<Crossing> crossings;
    for (std::size_t next = 1; next < piercings.size(); ++next)
        if (piercings[next - 1].triangles == piercings[next].triangles)
            crossings.push_back({piercings[next - 1].place, piercings[next].place});
    return crossings;
}

} // namespace sinew
