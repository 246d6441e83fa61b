#include "core/flesh/nearby_joints.h"

#include <algorithm>
#include <queue>

namespace sinew {
namespace {

/// A joint with less weight is only the tail of a blend, or a slip of the brush, and is not spread further.
constexpr float spreadingWeight = 0.1f;
/// A fit's cost grows with the square of its joints, and a shoulder needs five.
constexpr std::size_t mostNearbyJoints = 6;

using JointLists = std::vector<std::vector<JointSlot>>;

/// Dijkstra's algorithm for all joints at once. Each list starts with the point's own joints, and then the nearest.
JointLists spreadJoints(const BoundSurface& surface, std::span<const float> reach) {
    const IndexLists neighbours = Welding{surface.points, {}, surface.triangles}.neighbours();
    using Arrival = std::tuple<float, PointIndex, JointSlot>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    JointLists reached(surface.points.size());
    const auto goOn = [&](float distance, PointIndex from, JointSlot joint) {
        // Two pieces that only touch share such a point.
        if (!surface.editable[from])
            return;
        for (const PointIndex to : neighbours[from])
            if (const float further = distance + (surface.points[to] - surface.points[from]).norm();
                (further < reach[to] || (distance == 0 && reach[to] > 0)) &&
                std::ranges::count(reached[to], joint) == 0)
                queue.emplace(further, to, joint);
    };
    const auto spreads = [&](const Influence& each) {
        return each.weight >= spreadingWeight && !surface.held[each.slot];
    };
    for (PointIndex point = 0; point < reached.size(); ++point)
        for (const Influence& each : surface.rows[point])
            if (spreads(each))
                reached[point].push_back(each.slot);
    for (PointIndex point = 0; point < reached.size(); ++point)
        for (const JointSlot joint : reached[point])
            goOn(0, point, joint);
    while (!queue.empty()) {
        const auto [distance, point, joint] = queue.top();
        queue.pop();
        if (reached[point].size() < mostNearbyJoints && std::ranges::count(reached[point], joint) == 0) {
            reached[point].push_back(joint);
            goOn(distance, point, joint);
        }
    }
    return reached;
}

} // namespace

JointLists nearbyJoints(const BoundSurface& surface, const Hierarchy& hierarchy,
                        std::span<const HelperCandidate> helpers, std::span<const float> reach) {
    JointLists lists = spreadJoints(surface, reach);
    for (PointIndex point = 0; point < lists.size(); ++point) {
        const Row& row = surface.rows[point];
        std::vector<JointSlot> bones = std::exchange(lists[point], {});
        if (!surface.editable[point] ||
            std::ranges::all_of(row, [&](const Influence& each) { return surface.held[each.slot]; }))
            continue;
        for (const JointSlot joint : bones)
            if (weightIn(row, joint) == 0)
                lists[point].push_back(joint);
        for (const Influence& each : row)
            if (!surface.held[each.slot] && std::ranges::count(bones, each.slot) == 0)
                bones.push_back(each.slot);
        for (const HelperCandidate& helper : helpers) {
            const auto beyond = std::ranges::count_if(
                bones, [&](JointSlot joint) { return hierarchy.inSubtree(joint, helper.source); });
            if (const auto joint = static_cast<JointSlot>(helper.joint);
                beyond > 0 && beyond < std::ssize(bones) && std::ranges::count(bones, joint) == 0)
                lists[point].push_back(joint);
        }
    }
    return lists;
}

} // namespace sinew
