#include "core/fit/tolerances.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of a full morph amount, however little the morph moves. Chosen by hand.
constexpr double loosestMorphTolerance = 0.01;

/// Bounds on one node over the whole clip.
struct Extent {
    double distance = 0; ///< From its parent, in the parent's space.
    double scale = 1;
    int channels = 0;
    double reach = 0;      ///< Of the node and all below it, in its own space.
    int channelsBelow = 0; ///< On the longest chain.
    double worldScale = 1;
    int channelsAbove = 0;
};

Vec3 largestValues(const VectorTrack& track, const Vec3& unkeyed) {
    Vec3 largest = unkeyed.cwiseAbs();
    for (int axis = 0; axis < 3; ++axis)
        for (const Key& key : track[axis].keys())
            largest[axis] = std::max(largest[axis], std::abs(key.value));
    return largest;
}

Extent ownExtent(const Node& node, const NodeTrack* track) {
    if (!track)
        return {node.rest.translation.norm(), node.rest.scale.cwiseAbs().maxCoeff()};
    const std::array keyed{hasKeys(track->offset), hasKeys(track->turn), hasKeys(track->scale), !track->morphs.empty()};
    return {node.rest.translation.norm() + largestValues(track->offset, Vec3::Zero()).norm(),
            largestValues(track->scale, node.rest.scale).maxCoeff(), static_cast<int>(std::ranges::count(keyed, true))};
}

} // namespace

std::vector<ChannelTolerances> shareTolerance(const Hierarchy& hierarchy, const Clip& clip,
                                              std::span<const OwnReach> reaches, double tolerance, double leastReach) {
    std::vector<Extent> extents;
    extents.reserve(hierarchy.size());
    for (const Node& node : hierarchy.nodes())
        extents.push_back(ownExtent(node, clip.track(node.id)));
    for (int index = hierarchy.size() - 1; index >= 0; --index) {
        Extent& own = extents[index];
        own.reach = std::max(own.reach, reaches[index].radius);
        if (const int parent = hierarchy.parent(index); parent != Hierarchy::noParent) {
            extents[parent].reach = std::max(extents[parent].reach, own.distance + own.scale * own.reach);
            extents[parent].channelsBelow = std::max(extents[parent].channelsBelow, own.channels + own.channelsBelow);
        }
    }

    std::vector<ChannelTolerances> tolerances;
    for (int index = 0; index < hierarchy.size(); ++index) {
        const int parent = hierarchy.parent(index);
        const Extent above = parent == Hierarchy::noParent ? Extent() : extents[parent];
        Extent& own = extents[index];
        own.worldScale = above.worldScale * own.scale;
        own.channelsAbove = above.channelsAbove + above.channels;
        const double share = tolerance / std::max(1, own.channelsAbove + own.channels + own.channelsBelow);
        tolerances.push_back(
            {.offset = share / above.worldScale,
             .turn = std::min(share / std::max(leastReach, own.worldScale * own.reach), 0.1),
             .scale = share / std::max(leastReach, above.worldScale * own.reach),
             .morph = std::min(share / (own.worldScale * reaches[index].morph), loosestMorphTolerance)});
    }
    return tolerances;
}

} // namespace sinew
