#include "core/mesh/pieces.h"

#include <numeric>

namespace sinew {

Pieces::Pieces(const SurfaceView& surface) : pieceOf(surface.positions.size()) {
    std::vector<PointIndex> leaders(pieceOf.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leaderOf = [&](PointIndex point) {
        while (leaders[point] != point)
            point = leaders[point] = leaders[leaders[point]];
        return point;
    };
    for (const Triangle& triangle : surface.triangles) {
        for (int corner = 1; corner < 3; ++corner) {
            const PointIndex first = leaderOf(triangle[0]);
            const PointIndex second = leaderOf(triangle[corner]);
            leaders[std::max(first, second)] = std::min(first, second);
        }
    }
    std::vector<std::pair<PieceIndex, PointIndex>> pairs;
    pairs.reserve(pieceOf.size());
    for (PointIndex point = 0; point < pieceOf.size(); ++point) {
        const PointIndex leader = leaderOf(point);
        pieceOf[point] = leader == point ? count++ : pieceOf[leader];
        pairs.emplace_back(pieceOf[point], point);
    }
    points = IndexLists(count, pairs);
}

} // namespace sinew
