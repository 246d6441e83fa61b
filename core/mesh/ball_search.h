#pragma once

#include "core/mesh/welding.h"

namespace sinew {

/// The points' indices along a space-filling curve, so that a run of them lies close together. Posing mostly
/// keeps that so, which lets one order serve every pose.
std::vector<PointIndex> spatialOrder(std::span<const Vec3f> points);

/// Finds the points inside a ball, in time that follows their number. It is built in one pass over the points.
class BallSearch {
public:
    BallSearch() = default;
    /// `order` must outlive it.
    BallSearch(std::span<const Vec3f> points, std::span<const PointIndex> order);

    struct Found {
        PointIndex point;
        Vec3f position;
        float distance;
    };
    std::vector<Found> within(const Vec3f& centre, float radius) const;

private:
    static constexpr std::size_t fanOut = 64;

    std::span<const PointIndex> order_;
    std::vector<Vec3f> sorted_;
    std::vector<Eigen::AlignedBox3f> leaves_;   ///< Around each run of `fanOut` points.
    std::vector<Eigen::AlignedBox3f> branches_; ///< Around each run of `fanOut` leaves.
};

} // namespace sinew
