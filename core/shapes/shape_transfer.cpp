#include "core/shapes/shape_transfer.h"

#include "core/math/easing.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// Of the target's diagonal. Two halves that a modeller mirrored agree to about this once they have been posed.
constexpr double sameVertexShare = 1e-5;
/// Of the way from a vertex to the middle of its triangle: far enough in to tell an upper lip from a lower one.
constexpr float insetShare = 0.1f;
/// Enough for a blur to spread over five edges.
constexpr int blurPasses = 25;

double diagonalOf(std::span<const Vec3f> positions) {
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& position : positions)
        bounds.extend(position);
    return bounds.isEmpty() ? 0 : bounds.diagonal().norm();
}

/// Several of the source's vertices may be at one place and still move apart, so the search starts within a triangle.
std::vector<std::optional<VertexIndex>> coincidentVertices(const SurfaceView& source, const NearestPointFinder& finder,
                                                           const SurfaceView& target) {
    const double tolerance = sameVertexShare * diagonalOf(target.positions);
    std::vector<std::optional<VertexIndex>> found(target.positions.size());
    for (const Triangle& triangle : target.triangles) {
        const Vec3f middle =
            (target.positions[triangle[0]] + target.positions[triangle[1]] + target.positions[triangle[2]]) / 3;
        for (const VertexIndex vertex : triangle) {
            const Vec3f& place = target.positions[vertex];
            const Vec3f inset = insetShare * (middle - place);
            const auto near =
                found[vertex] ? std::nullopt : finder.find((place + inset).cast<double>(), inset.norm() + tolerance);
            if (!near)
                continue;
            for (const VertexIndex corner : near->triangle)
                if ((source.positions[corner] - place).norm() <= tolerance)
                    found[vertex] = corner;
        }
    }
    return found;
}

} // namespace

ShapeTransfer::ShapeTransfer(const SurfaceView& source, const SurfaceView& target, double reach,
                             const Progress& progress)
    : welding_(weld(target.positions, target.triangles)), neighbours_(welding_.neighbours()) {
    const NearestPointFinder finder(source);
    exact_ = coincidentVertices(source, finder, target);
    const std::vector<Vec3f>& points = welding_.points;
    for (PointIndex point = 0; point < points.size(); ++point) {
        progress.step(point, points.size());
        NearestPoint& near = nearest_.emplace_back(
            finder.find(points[point].cast<double>(), reach).value_or(NearestPoint{.distance = reach}));
        const double inward = easeInOut(2 * (1 - near.distance / reach));
        near.barycentric *= inward;

        // A screened Poisson equation, whose length of screening is the distance to the source.
        double edges = 0;
        for (const PointIndex neighbour : neighbours_[point])
            edges += (points[neighbour] - points[point]).squaredNorm();
        const double pull = near.distance * near.distance * static_cast<double>(neighbours_[point].size());
        looseness_.push_back(edges > 0 && inward > 0 ? static_cast<float>(pull / (pull + edges)) : 0);
    }
}

void ShapeTransfer::blur(std::vector<Vec3f>& moves) const {
    const std::vector<Vec3f> given = moves;
    std::vector<Vec3f> next = moves;
    for (int pass = 0; pass < blurPasses; ++pass) {
        for (PointIndex point = 0; point < moves.size(); ++point) {
            if (looseness_[point] < floatRounding)
                continue;
            Vec3f sum = Vec3f::Zero();
            for (const PointIndex neighbour : neighbours_[point])
                sum += moves[neighbour];
            const Vec3f mean = sum / static_cast<float>(neighbours_[point].size());
            next[point] = given[point] + looseness_[point] * (mean - given[point]);
        }
        std::swap(moves, next);
    }
}

std::vector<Vec3f> ShapeTransfer::operator()(std::span<const Vec3f> moves) const {
    std::vector<Vec3f> ofPoints(nearest_.size(), Vec3f::Zero());
    for (std::size_t point = 0; point < nearest_.size(); ++point)
        for (int corner = 0; corner < 3; ++corner)
            if (const double weight = nearest_[point].barycentric[corner]; weight != 0)
                ofPoints[point] += static_cast<float>(weight) * moves[nearest_[point].triangle[corner]];
    if (std::ranges::any_of(ofPoints, [](const Vec3f& move) { return !move.isZero(0); }))
        blur(ofPoints);

    std::vector<Vec3f> carried;
    carried.reserve(exact_.size());
    for (std::size_t vertex = 0; const std::optional<VertexIndex>& same : exact_) {
        const PointIndex point = welding_.pointOf[vertex++];
        carried.push_back(same ? moves[*same] : ofPoints[point]);
    }
    return carried;
}

std::optional<std::vector<VertexIndex>> sameVertices(const SurfaceView& mesh, const SurfaceView& copy) {
    std::vector<VertexIndex> same(mesh.positions.size());
    if (mesh.positions.size() == copy.positions.size() && std::ranges::equal(mesh.triangles, copy.triangles)) {
        std::iota(same.begin(), same.end(), 0);
        return same;
    }
    if (mesh.triangles.empty() || mesh.triangles.size() != copy.triangles.size())
        return std::nullopt;
    const double tolerance = sameVertexShare * diagonalOf(copy.positions);
    std::vector<bool> known(same.size());
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const VertexIndex ours = mesh.triangles[triangle][corner];
            const VertexIndex theirs = copy.triangles[triangle][corner];
            if (known[ours] && (copy.positions[same[ours]] - copy.positions[theirs]).norm() > tolerance)
                return std::nullopt;
            known[ours] = true;
            same[ours] = theirs;
        }
    }
    return same;
}

} // namespace sinew
