#include "core/mesh/ball_search.h"

#include <algorithm>

namespace sinew {

std::vector<PointIndex> spatialOrder(std::span<const Vec3f> points) {
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& point : points)
        bounds.extend(point);
    constexpr unsigned bits = 10;
    const float cellsPerUnit = points.empty() ? 0 : ((1U << bits) - 1) / std::max(bounds.sizes().maxCoeff(), 1e-20f);
    std::vector<std::pair<std::uint32_t, PointIndex>> codes(points.size());
    for (PointIndex point = 0; point < points.size(); ++point) {
        const Eigen::Matrix<unsigned, 3, 1> cell = ((points[point] - bounds.min()) * cellsPerUnit).cast<unsigned>();
        std::uint32_t code = 0;
        for (unsigned bit = bits; bit-- > 0;)
            for (const unsigned coordinate : cell)
                code = code << 1U | (coordinate >> bit & 1U);
        codes[point] = {code, point};
    }
    std::ranges::sort(codes);
    std::vector<PointIndex> order(points.size());
    std::ranges::transform(codes, order.begin(), [](const auto& entry) { return entry.second; });
    return order;
}

BallSearch::BallSearch(std::span<const Vec3f> points, std::span<const PointIndex> order)
    : order_(order), leaves_((order.size() + fanOut - 1) / fanOut), branches_((leaves_.size() + fanOut - 1) / fanOut) {
    sorted_.reserve(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        leaves_[place / fanOut].extend(sorted_.emplace_back(points[order[place]]));
    for (std::size_t leaf = 0; leaf < leaves_.size(); ++leaf)
        branches_[leaf / fanOut].extend(leaves_[leaf]);
}

std::vector<BallSearch::Found> BallSearch::within(const Vec3f& centre, float radius) const {
    const auto reaches = [&](const Eigen::AlignedBox3f& box) {
        return box.squaredExteriorDistance(centre) < radius * radius;
    };
    const auto endOfRun = [](std::size_t run, std::size_t count) { return std::min((run + 1) * fanOut, count); };
    std::vector<Found> found;
    for (std::size_t branch = 0; branch < branches_.size(); ++branch) {
        if (!reaches(branches_[branch]))
            continue;
        for (std::size_t leaf = branch * fanOut; leaf < endOfRun(branch, leaves_.size()); ++leaf) {
            if (!reaches(leaves_[leaf]))
                continue;
            for (std::size_t place = leaf * fanOut; place < endOfRun(leaf, sorted_.size()); ++place)
                if (const float distance = (sorted_[place] - centre).norm(); distance < radius)
                    found.push_back({order_[place], sorted_[place], distance});
        }
    }
    return found;
}

} // namespace sinew
