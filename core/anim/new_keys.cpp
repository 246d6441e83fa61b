#include "core/anim/new_keys.h"

#include "core/anim/channel.h"
#include "core/anim/key_times.h"

namespace sinew {
namespace {

/// Among the other nodes' curves. Those that never change tell nothing: exporters write them as steps.
bool isMostlyStepped(const Clip& clip, NodeId except) {
    int lead = 0;
    for (const auto& [node, track] : clip.tracks) {
        if (node == except)
            continue;
        for (const TrackChannel channel : keyedChannels(*track)) {
            const std::span<const Key> keys = curveOf(*track, channel)->keys();
            const auto moving = std::ranges::adjacent_find(keys, std::not_equal_to(), &Key::value);
            if (channel.property != PoseProperty::Setting && moving != keys.end())
                lead += moving->interpolation == Interpolation::Step ? 1 : -1;
        }
        if (const QuaternionTrack* turn = quaternionsOf(*track); turn != nullptr && turn->keys.size() > 2)
            lead += turn->interpolation == Interpolation::Step ? 3 : -3;
    }
    return lead > 0;
}

bool hasSteps(const NodeTrack& track) {
    return std::ranges::any_of(keyedChannels(track), [&](TrackChannel channel) {
        return channel.property != PoseProperty::Setting &&
               curveOf(track, channel)->keys().front().interpolation == Interpolation::Step &&
               curveOf(track, channel)->keys().size() > 1;
    });
}

Key shapedAs(Key key, NewKeys shape) {
    key.interpolation = Interpolation::Cubic;
    if (shape == NewKeys::Linear || shape == NewKeys::Step)
        key.interpolation = shape == NewKeys::Step ? Interpolation::Step : Interpolation::Linear;
    else if (shape == NewKeys::Flat || shape == NewKeys::CatmullRom)
        key.tangents = shape == NewKeys::Flat ? TangentMode::Flat : TangentMode::CatmullRom;
    return key;
}

} // namespace

void shapeNewKeys(Clip& keys, NodeId node, const NodeTrack& before, NewKeys shape) {
    if (keys.track(node) == nullptr)
        return;
    const bool followsOthers = shape == NewKeys::LikeTheOthers;
    NodeTrack& track = keys.tracks.at(node).edit();
    for (const TrackChannel channel : keyedChannels(track)) {
        const KeyTimes old(before, channel);
        if (channel.property == PoseProperty::Setting || (followsOthers && !old.empty()))
            continue;
        if (followsOthers && shape != NewKeys::Step && !hasSteps(before) && !isMostlyStepped(keys, node))
            return;
        shape = followsOthers ? NewKeys::Step : shape;
        Curve& curve = *curveOf(track, channel);
        std::vector<Key> all(curve.keys().begin(), curve.keys().end());
        for (Key& key : all)
            if (!old.find(key.time))
                key = shapedAs(key, shape);
        curve = curve.withKeys(std::move(all));
    }
}

Clip stepped(Clip clip) {
    for (auto& [node, shared] : clip.tracks) {
        NodeTrack& track = shared.edit();
        for (const TrackChannel channel : keyedChannels(track)) {
            Curve& curve = *curveOf(track, channel);
            std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
            for (Key& key : keys)
                key.interpolation = Interpolation::Step;
            curve = curve.withKeys(std::move(keys));
        }
        if (auto* turn = std::get_if<QuaternionTrack>(&track.turn))
            turn->interpolation = Interpolation::Step;
    }
    return clip;
}

} // namespace sinew
