#include "core/anim/visibility.h"

#include "core/anim/channel.h"

#include <set>

namespace sinew {

Key visibilityKey(double time, bool visible) {
    return {.time = time, .value = visible ? 1.0 : 0.0, .interpolation = Interpolation::Step};
}

const Curve* visibilityKeys(const NodeTrack* track) {
    return hasKeys(track, Setting::Visible) ? curveOf(*track, TrackChannel::of(Setting::Visible)) : nullptr;
}

bool isVisibleAt(const Node& node, const Clip* clip, double time) {
    const Curve* keys = clip ? visibilityKeys(clip->track(node.id)) : nullptr;
    return keys ? keys->value(time + keyTimeTolerance) >= 0.5 : node.visible;
}

bool isDrawnAt(const Hierarchy& hierarchy, int index, const Clip* clip, double time) {
    while (index != Hierarchy::noParent && isVisibleAt(hierarchy.node(index), clip, time))
        index = hierarchy.parent(index);
    return index == Hierarchy::noParent;
}

Curve visibilitySteps(const Node& node, const Clip& clip) {
    std::vector steps{visibilityKey(clip.start, isVisibleAt(node, &clip, clip.start))};
    const Curve* keys = visibilityKeys(clip.track(node.id));
    for (const Key& key : keys ? keys->keys() : std::span<const Key>())
        if (const Key step = visibilityKey(key.time, key.value >= 0.5);
            key.time > clip.start + keyTimeTolerance && key.time <= clip.end && step.value != steps.back().value)
            steps.push_back(step);
    return Curve(std::move(steps));
}

Curve asVisibility(const Curve& curve) {
    std::vector<Key> steps;
    for (const Key& key : curve.keys())
        if (const Key step = visibilityKey(key.time, key.value >= 0.5);
            steps.empty() || step.value != steps.back().value)
            steps.push_back(step);
    return Curve(std::move(steps));
}

void keepOnlyVisibility(NodeTrack& track, const NodeTrack* old) {
    const Curve* keys = visibilityKeys(old);
    Curve kept = keys ? *keys : Curve();
    track.settings.clear();
    if (!kept.empty())
        editSetting(track, Setting::Visible) = std::move(kept);
}

std::vector<NodeId> keyedVisibility(std::span<const Shared<Clip>> clips) {
    std::set<NodeId> nodes;
    for (const Shared<Clip>& clip : clips)
        for (const auto& [node, track] : clip->tracks)
            if (visibilityKeys(track.get()))
                nodes.insert(node);
    return {nodes.begin(), nodes.end()};
}

} // namespace sinew
