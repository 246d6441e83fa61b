#include "core/autorig/winding_votes.h"

#include "core/mesh/triangle_geometry.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// For each cell, the solids entered less those left since the cell before it along `axis`.
/// What lies outside the grid counts at its first or last cell.
void addCrossings(const Corners& corners, int axis, const Grid& grid, std::span<std::int16_t> crossings) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const auto& [a, b, c] = corners.at;
    const Vec3 last = grid.sizes.cast<double>().array() - 1;
    const Eigen::Vector3i low = a.cwiseMin(b).cwiseMin(c).cwiseMax(0).cwiseMin(last).array().ceil().cast<int>();
    const Eigen::Vector3i high = a.cwiseMax(b).cwiseMax(c).cwiseMax(0).cwiseMin(last).array().floor().cast<int>();
    const Eigen::Vector3i strides = grid.strides();
    for (int i = low[u]; i <= high[u]; ++i) {
        for (int j = low[v]; j <= high[v]; ++j) {
            const auto side = [&](const Vec3& p, const Vec3& q) {
                return (p[u] - i) * (q[v] - j) - (p[v] - j) * (q[u] - i);
            };
            const Vec3 sides(side(b, c), side(c, a), side(a, b));
            if (sides.minCoeff() <= 0 && sides.maxCoeff() >= 0)
                continue;
            const double depth = std::clamp(std::ceil(corners.blend(sides / sides.sum())[axis]), 0.0, last[axis]);
            crossings[i * strides[u] + j * strides[v] + static_cast<int>(depth) * strides[axis]] +=
                sides.sum() < 0 ? 1 : -1;
        }
    }
}

void addVotes(std::span<std::int16_t> crossings, int axis, const Grid& grid, std::span<std::uint8_t> votes) {
    const std::size_t stride = grid.strides()[axis];
    const std::size_t block = stride * grid.sizes[axis];
    for (std::size_t first = 0; first < votes.size(); first += block) {
        for (std::size_t index = first + stride; index < first + block; ++index)
            crossings[index] += crossings[index - stride];
        const auto totals = crossings.subspan(first + block - stride, stride);
        for (std::size_t row = first; row < first + block; row += stride)
            for (std::size_t column = 0; column < stride; ++column)
                votes[row + column] +=
                    (crossings[row + column] > 0 ? 1 : 0) + (crossings[row + column] > totals[column] ? 1 : 0);
    }
}

} // namespace

std::vector<bool> filledByWindingVotes(const SurfaceView& surface, const Affine& toCells, const Grid& grid) {
    const Vec3 offEdges(1.37e-4, 2.93e-4, 4.21e-4); // so that no ray runs exactly through a modeller's edge
    const Affine toGrid = Eigen::Translation3d(offEdges - grid.least.cast<double>()) * toCells;
    std::vector<std::uint8_t> votes(grid.count());
    std::vector<std::int16_t> crossings;
    for (int axis = 0; axis < 3; ++axis) {
        crossings.assign(grid.count(), 0);
        for (std::size_t index = 0; index < surface.triangles.size(); ++index) {
            Corners corners = cornersOf(surface, index);
            for (Vec3& corner : corners.at)
                corner = toGrid * corner;
            addCrossings(corners, axis, grid, crossings);
        }
        addVotes(crossings, axis, grid, votes);
    }
    std::vector<bool> filled(votes.size());
    for (std::size_t index = 0; index < votes.size(); ++index)
        filled[index] = votes[index] >= 4;
    return filled;
}

} // namespace sinew::autorig
