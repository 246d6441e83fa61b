#include "core/skin/brush_reach.h"

#include <algorithm>

namespace sinew {

float fade(Falloff falloff, float fractionOfRadius) {
    if (falloff != Falloff::Smooth)
        return falloff == Falloff::Linear ? 1 - fractionOfRadius : 1;
    // Full strength over the inner third, then a smooth fall to nothing.
    const float inward = std::clamp(1.5f * (1 - fractionOfRadius), 0.0f, 1.0f);
    return inward * inward * (3 - 2 * inward);
}

std::vector<BallSearch::Found> joinedToNearest(std::span<const BallSearch::Found> inBall,
                                               const IndexLists& neighbours) {
    std::unordered_map<PointIndex, const BallSearch::Found*> waiting(inBall.size());
    for (const BallSearch::Found& each : inBall)
        waiting.emplace(each.point, &each);
    std::vector joined{std::ranges::min(inBall, {}, &BallSearch::Found::distance)};
    waiting.erase(joined.front().point);
    for (std::size_t next = 0; next < joined.size(); ++next)
        for (const PointIndex neighbour : neighbours[joined[next].point])
            if (const auto found = waiting.extract(neighbour))
                joined.push_back(*found.mapped());
    return joined;
}

} // namespace sinew
