#include "core/skin/coarse_proxy.h"

#include "core/mesh/triangle_geometry.h"

namespace sinew {

CoarseProxy::CoarseProxy(const Welding& fine, float cellSize) : fine_(&fine) {
    constexpr PointIndex unassigned = ~0U;
    const auto cellOf = [&](PointIndex point) {
        return Eigen::Array3f((fine.points[point] / cellSize).array().floor());
    };
    const IndexLists neighbours = fine.neighbours();
    coarse_.pointOf.assign(fine.points.size(), unassigned);
    std::vector<PointIndex> members;
    for (PointIndex seed = 0; seed < fine.points.size(); ++seed) {
        if (coarse_.pointOf[seed] != unassigned)
            continue;
        const auto cluster = coarse_.pointOf[seed] = static_cast<PointIndex>(coarse_.points.size());
        const Eigen::Array3f cell = cellOf(seed);
        Vec3 sum = Vec3::Zero();
        members.assign(1, seed);
        for (std::size_t next = 0; next < members.size(); ++next) {
            sum += fine.points[members[next]].cast<double>();
            for (const PointIndex neighbour : neighbours[members[next]]) {
                if (coarse_.pointOf[neighbour] == unassigned && (cellOf(neighbour) == cell).all()) {
                    coarse_.pointOf[neighbour] = cluster;
                    members.push_back(neighbour);
                }
            }
        }
        coarse_.points.emplace_back((sum / members.size()).cast<float>());
    }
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
    std::vector<Influence> row;
    for (PointIndex point = 0; point < fine_->points.size(); ++point) {
        const Vec3 place = fine_->points[point].cast<double>();
        const PointIndex own = coarse_.pointOf[point];
        Triangle sources{own, own, own};
        Vec3 shares = Vec3::UnitX();
        double nearest = std::numeric_limits<double>::infinity();
        for (const std::uint32_t triangle : trianglesAt[own]) {
            const Corners candidate = cornersOf({coarse_.points, coarse_.triangles}, triangle);
            const Vec3 barycentric = candidate.nearestTo(place);
            if (const double distance = (candidate.blend(barycentric) - place).squaredNorm(); distance < nearest) {
                nearest = distance;
                sources = coarse_.triangles[triangle];
                shares = barycentric;
            }
        }
        row.clear();
        for (int corner = 0; corner < 3; ++corner)
            for (const Influence& influence : coarse.row(sources[corner]))
                row.push_back({influence.slot, static_cast<float>(shares[corner]) * influence.weight});
        normalise(row, coarse.width());
        weights.setRow(point, row);
    }
    return weights;
}

} // namespace sinew
