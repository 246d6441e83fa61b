#include "core/mesh/stitching.h"

#include "core/mesh/pieces.h"
#include "core/mesh/triangle_geometry.h"

#include <nanoflann.hpp>

namespace sinew {
namespace {

/// For each point, the length of its shortest open edge; infinite where it has none.
std::vector<float> rimSpacings(const SurfaceView& surface) {
    const std::vector<EdgeNeighbours> across = edgeNeighbours(surface);
    std::vector<float> spacings(surface.positions.size(), std::numeric_limits<float>::infinity());
    for (std::size_t index = 0; index < across.size(); ++index) {
        for (int side = 0; side < 3; ++side) {
            if (across[index][side] != openEdge)
                continue;
            const PointIndex from = surface.triangles[index][side];
            const PointIndex to = surface.triangles[index][(side + 1) % 3];
            for (const PointIndex point : {from, to})
                spacings[point] = std::min(spacings[point], (surface.positions[to] - surface.positions[from]).norm());
        }
    }
    return spacings;
}

} // namespace

std::vector<Vec3f> stitchedPoints(const SurfaceView& surface, float reach) {
    std::vector<Vec3f> points(surface.positions.begin(), surface.positions.end());
    const Pieces pieces(surface);

    const std::vector<float> spacings = rimSpacings(surface);
    std::vector<PointIndex> rim;
    for (PointIndex point = 0; point < points.size(); ++point)
        if (std::isfinite(spacings[point]))
            rim.push_back(point);
    constexpr std::size_t wanted = 6; // a corner of loose triangles has about this many partners
    if (rim.size() < wanted)
        return points;

    Eigen::MatrixX3f places(rim.size(), 3);
    for (std::size_t row = 0; row < rim.size(); ++row)
        places.row(row) = points[rim[row]];
    const nanoflann::KDTreeEigenMatrixAdaptor<Eigen::MatrixX3f> tree(3, std::cref(places));
    for (const PointIndex point : rim) {
        std::array<Eigen::Index, wanted> rows{};
        std::array<float, wanted> squaredDistances{};
        tree.query(surface.positions[point].data(), wanted, rows.data(), squaredDistances.data());
        for (std::size_t rank = 0; rank < wanted; ++rank) {
            const PointIndex partner = rim[rows[rank]];
            // Within one piece a narrow opening may be meant, as between lips.
            const float widest = pieces.pieceOf[partner] == pieces.pieceOf[point] ? reach / 10 : reach;
            if (partner < point && std::sqrt(squaredDistances[rank]) < std::min(widest, spacings[point] / 3)) {
                points[point] = points[partner];
                break;
            }
        }
    }
    return points;
}

} // namespace sinew
