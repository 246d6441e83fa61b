#include "core/skin/coarse_proxy.h"

#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"

#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// The points that are joined by edges within one cell.
[[gnu::flatten]] Pieces clustersOf(const Welding& fine, float cellSize) {
    std::vector<Eigen::Array3f> cells;
    cells.reserve(fine.points.size());
    for (const Vec3f& point : fine.points)
        cells.emplace_back((point / cellSize).array().floor());
    std::vector<Triangle> edges;
    for (const Triangle& triangle : fine.triangles)
        for (int corner = 0; corner < 3; ++corner)
            if (const PointIndex from = triangle[corner], to = triangle[(corner + 1) % 3];
                (cells[from] == cells[to]).all())
                edges.push_back({from, to, to});
    return Pieces({fine.points, edges});
}

/// Of the triangles round a coarse point, one that the place lies over, or else the nearest, with its shares there.
std::pair<Triangle, Vec3> placeAmong(const Welding& coarse, PointIndex own, std::span<const std::uint32_t> triangles,
                                     const Vec3& place) {
    std::pair<Triangle, Vec3> best{{own, own, own}, Vec3::UnitX()};
    double nearest = std::numeric_limits<double>::infinity();
    for (const std::uint32_t triangle : triangles) {
        const Corners candidate = cornersOf({coarse.points, coarse.triangles}, triangle);
        const Vec3 shares = candidate.nearestTo(place);
        if (const double distance = (candidate.blend(shares) - place).squaredNorm(); distance < nearest) {
            nearest = distance;
            best = {coarse.triangles[triangle], shares};
            if (shares.minCoeff() > 0)
                break;
        }
    }
    return best;
}

} // namespace

CoarseProxy::CoarseProxy(const Welding& fine, float cellSize) : fine_(&fine) {
    Pieces clusters = clustersOf(fine, cellSize);
    for (std::size_t cluster = 0; cluster < clusters.count; ++cluster) {
        Vec3 sum = Vec3::Zero();
        for (const PointIndex member : clusters.points[cluster])
            sum += fine.points[member].cast<double>();
        coarse_.points.emplace_back((sum / clusters.points[cluster].size()).cast<float>());
    }
    coarse_.pointOf = std::move(clusters.pieceOf);
    for (const Triangle& triangle : fine.triangles)
        if (const Triangle merged{coarse_.pointOf[triangle[0]], coarse_.pointOf[triangle[1]],
                                  coarse_.pointOf[triangle[2]]};
            merged[0] != merged[1] && merged[1] != merged[2] && merged[2] != merged[0])
            coarse_.triangles.push_back(merged);
}

Weights CoarseProxy::refine(const Weights& coarse) const {
    std::vector<std::pair<PointIndex, std::uint32_t>> corners;
    for (std::uint32_t triangle = 0; triangle < coarse_.triangles.size(); ++triangle)
        for (const PointIndex point : coarse_.triangles[triangle])
            corners.emplace_back(point, triangle);
    const IndexLists trianglesAt(coarse_.points.size(), corners);

    Weights weights(fine_->points.size(), coarse.width());
    tbb::parallel_for(std::size_t{0}, weights.chunks().size(), [&](std::size_t chunk) {
        std::vector<Influence> row;
        const std::size_t end = std::min((chunk + 1) * Weights::chunkVertices, weights.vertexCount());
        for (std::size_t point = chunk * Weights::chunkVertices; point < end; ++point) {
            const PointIndex own = coarse_.pointOf[point];
            const auto [sources, shares] =
                placeAmong(coarse_, own, trianglesAt[own], fine_->points[point].cast<double>());
            row.clear();
            for (int corner = 0; corner < 3; ++corner)
                for (const Influence& influence : coarse.row(sources[corner]))
                    row.push_back({influence.slot, static_cast<float>(shares[corner]) * influence.weight});
            normalise(row, coarse.width());
            weights.setRow(point, row);
        }
    });
    return weights;
}

} // namespace sinew
