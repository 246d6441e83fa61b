#include "core/anim/layers.h"

#include "core/base/error.h"
#include "core/math/rounding.h"
#include "core/math/turn_share.h"

#include <algorithm>

namespace sinew {
namespace {

/// Above it, undoing a layer's blend would magnify what lies below a thousandfold.
constexpr double nearlyFullWeight = 0.999;

bool reaches(const ClipLayer& layer, NodeId node) {
    return !layer.muted && (layer.weight > 0 || !layer.weightKeys.empty()) &&
           (layer.mask.empty() || std::ranges::binary_search(layer.mask, node));
}

Vec3 ratio(const Vec3& above, const Vec3& below) {
    return (below.array().abs() > zeroLength).select(above.array() / below.array(), 1);
}

/// The change from `from` to `to`, in the terms of an additive layer whose rest scale is 1.
NodePose difference(const NodePose& from, const NodePose& to) {
    return {to.offset - from.offset, from.turn.conjugate() * to.turn, ratio(to.scale, from.scale)};
}

NodePose partOf(const NodePose& change, double share) {
    return {share * change.offset, shareOf(change.turn, share), Vec3::Ones() + share * (change.scale - Vec3::Ones())};
}

NodePose changed(const NodePose& pose, const NodePose& change) {
    return {pose.offset + change.offset, (pose.turn * change.turn).normalized(), pose.scale.cwiseProduct(change.scale)};
}

NodePose additiveChange(const ClipLayer& layer, const NodeTrack& track, const Node& node, double time) {
    return partOf(difference(NodePose::atRest(node.rest), track.sample(time, node.rest)), layer.weightAt(time));
}

/// Goes `share` of the way from `from` to `to` in those properties that the track has keys for.
NodePose mixKeyed(const NodePose& from, const NodePose& to, double share, const NodeTrack& track) {
    const NodePose mixed = between(from, to, share);
    return {(hasKeys(track.offset) ? mixed : from).offset, (hasKeys(track.turn) ? mixed : from).turn,
            (hasKeys(track.scale) ? mixed : from).scale};
}

/// The inverse of `withLayer`.
NodePose withoutLayer(const NodePose& over, const ClipLayer& layer, const Node& node, double time) {
    const NodeTrack* track = actingTrack(layer, node.id);
    if (!track || !track->movesNode())
        return over;
    if (layer.mode == LayerMode::Additive)
        return changed(over, difference(additiveChange(layer, *track, node, time), {}));
    const double weight = layer.weightAt(time);
    if (weight > nearlyFullWeight)
        throw Error(Message::tr("The layer “%1” overrides “%2”. Key it in that layer, or mute the layer.")
                        .arg(layer.keys->name, node.name));
    return mixKeyed(over, track->sample(time, node.rest), -weight / (1 - weight), *track);
}

} // namespace

const NodeTrack* actingTrack(const ClipLayer& layer, NodeId node) {
    return reaches(layer, node) ? layer.keys->track(node) : nullptr;
}

NodePose withLayer(const NodePose& under, const ClipLayer& layer, const Node& node, double time) {
    const NodeTrack* track = actingTrack(layer, node.id);
    if (!track)
        return under;
    if (layer.mode == LayerMode::Additive)
        return changed(under, additiveChange(layer, *track, node, time));
    return mixKeyed(under, track->sample(time, node.rest), layer.weightAt(time), *track);
}

void playLayers(const Clip& clip, const Hierarchy& hierarchy, double time, Pose& pose) {
    for (const ClipLayer& layer : clip.layers)
        for (const auto& [node, track] : layer.keys->tracks)
            if (const auto index = hierarchy.find(node))
                pose[*index] = withLayer(pose[*index], layer, hierarchy.node(*index), time);
}

NodePose layeredPose(const Clip& clip, const Node& node, double time) {
    const NodeTrack* base = clip.track(node.id);
    NodePose pose = base ? base->sample(time, node.rest) : NodePose::atRest(node.rest);
    for (const ClipLayer& layer : clip.layers)
        pose = withLayer(pose, layer, node, time);
    return pose;
}

NodePose between(const NodePose& from, const NodePose& to, double share) {
    if (share == 1)
        return to;
    return {from.offset + share * (to.offset - from.offset),
            (from.turn * shareOf(from.turn.conjugate() * to.turn, share)).normalized(),
            from.scale + share * (to.scale - from.scale)};
}

double layeredMorph(const Clip& clip, NodeId node, std::size_t target, double time, double atRest) {
    const NodeTrack* base = clip.track(node);
    double amount = base != nullptr && target < base->morphs.size() ? base->morphs[target].value(time, atRest) : atRest;
    for (const ClipLayer& layer : clip.layers) {
        const NodeTrack* track = actingTrack(layer, node);
        if (!track || target >= track->morphs.size() || track->morphs[target].empty())
            continue;
        amount += layer.weightAt(time) *
                  (track->morphs[target].value(time) - (layer.mode == LayerMode::Override ? amount : 0));
    }
    return amount;
}

NodePose poseToKey(const Clip& clip, ClipId keys, const Node& node, double time, const NodePose& wanted) {
    NodePose pose = wanted;
    auto layer = clip.layers.rbegin();
    for (; layer != clip.layers.rend() && layer->keys->id != keys; ++layer)
        pose = withoutLayer(pose, *layer, node, time);
    if (layer == clip.layers.rend())
        return pose;
    if (!reaches(*layer, node.id) || layer->weightAt(time) < doubleRounding)
        throw Error(Message::tr("The layer “%1” does not act on “%2”: it is muted, has no weight or masks it out.")
                        .arg(layer->keys->name, node.name));

    const NodeTrack* base = clip.track(node.id);
    NodePose under = base ? base->sample(time, node.rest) : NodePose::atRest(node.rest);
    for (auto lower = clip.layers.begin(); &*lower != &*layer; ++lower)
        under = withLayer(under, *lower, node, time);
    return changed(layer->mode == LayerMode::Additive ? NodePose::atRest(node.rest) : under,
                   partOf(difference(under, pose), 1 / layer->weightAt(time)));
}

} // namespace sinew
