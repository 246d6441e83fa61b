#include "core/mesh/outward_winding.h"

#include "core/mesh/triangle_geometry.h"

#include <algorithm>

namespace sinew {
namespace {

std::vector<Triangle> withoutRepeats(std::span<const Triangle> triangles) {
    std::vector<std::pair<Triangle, std::uint32_t>> keyed;
    keyed.reserve(triangles.size());
    for (Triangle triangle : triangles) {
        std::ranges::sort(triangle);
        keyed.emplace_back(triangle, keyed.size());
    }
    std::ranges::sort(keyed);
    std::vector<Triangle> kept;
    kept.reserve(triangles.size());
    for (std::size_t index = 0; index < keyed.size(); ++index)
        if (index == 0 || keyed[index].first != keyed[index - 1].first)
            kept.push_back(triangles[keyed[index].second]);
    return kept;
}

/// Spreads one winding from `seed` over the triangles that it reaches, and returns them.
std::vector<std::uint32_t> agreeWith(std::uint32_t seed, std::span<const Triangle> triangles,
                                     std::span<const EdgeNeighbours> across, std::vector<int>& signs) {
    std::vector<std::uint32_t> patch{seed};
    signs[seed] = 1;
    for (std::size_t next = 0; next < patch.size(); ++next) {
        const std::uint32_t index = patch[next];
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t other = across[index][side];
            if (other >= triangles.size() || signs[other] != 0)
                continue;
            // Neighbours that agree run along their common edge in opposite directions.
            const auto corner = std::ranges::find(triangles[other], triangles[index][side]) - triangles[other].begin();
            const bool agrees = triangles[other][(corner + 2) % 3] == triangles[index][(side + 1) % 3];
            signs[other] = agrees ? signs[index] : -signs[index];
            patch.push_back(other);
        }
    }
    return patch;
}

bool facesInwards(const SurfaceView& surface, std::span<const std::uint32_t> patch, std::span<const int> signs) {
    double area = 0;
    double areaAsGiven = 0;
    Vec3 centre = Vec3::Zero();
    for (const std::uint32_t index : patch) {
        const Corners corners = cornersOf(surface, index);
        const double own = corners.areaVector().norm();
        area += own;
        areaAsGiven += signs[index] * own;
        centre += own * corners.centre();
    }
    if (area == 0)
        return false;
    centre /= area;
    double volume = 0;
    for (const std::uint32_t index : patch) {
        const Corners corners = cornersOf(surface, index);
        volume += signs[index] * corners.areaVector().dot(corners.centre() - centre) / 3;
    }
    constexpr double flat = 1e-3; // a sphere has 0.094
    return std::abs(volume) > flat * std::pow(area, 1.5) ? volume < 0 : areaAsGiven < 0;
}

} // namespace

std::vector<Triangle> woundOutwards(const SurfaceView& given) {
    const std::vector<Triangle> distinct = withoutRepeats(given.triangles);
    const SurfaceView surface{given.positions, distinct};
    const std::vector<EdgeNeighbours> across = edgeNeighbours(surface);
    std::vector<Triangle> wound = distinct;
    std::vector<int> signs(wound.size());
    for (std::uint32_t seed = 0; seed < wound.size(); ++seed) {
        if (signs[seed] != 0)
            continue;
        const std::vector<std::uint32_t> patch = agreeWith(seed, surface.triangles, across, signs);
        const int wrong = facesInwards(surface, patch, signs) ? 1 : -1;
        for (const std::uint32_t index : patch)
            if (signs[index] == wrong)
                std::swap(wound[index][1], wound[index][2]);
    }
    return wound;
}

} // namespace sinew
