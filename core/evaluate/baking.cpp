#include "core/evaluate/baking.h"

#include "core/anim/channel.h"
#include "core/anim/visibility.h"
#include "core/document/parts.h"
#include "core/document/settling.h"
#include "core/evaluate/clip_baking.h"
#include "core/evaluate/clip_memory.h"
#include "core/evaluate/physics_baking.h"

#include <algorithm>
#include <set>
#include <tbb/parallel_for.h>

namespace sinew {
namespace {

bool anyCurve(const Clip& clip, const std::function<bool(TrackChannel, const Curve&)>& holds) {
    return std::ranges::any_of(clip.tracks, [&](const auto& entry) {
        return std::ranges::any_of(keyedChannels(*entry.second), [&](TrackChannel channel) {
            return holds(channel, *curveOf(*entry.second, channel));
        });
    });
}

bool isLive(const Document& document, const Clip& clip) {
    bool actsUnkeyed = !document.controlRig->drivers.empty();
    forEachConstraint(*document.controlRig, [&]<class Kind>(const Kind& each) {
        if constexpr (SwitchableKind<Kind>)
            actsUnkeyed = actsUnkeyed || each.unkeyed() != 0;
        else
            actsUnkeyed = true;
    });
    return !clip.layers.empty() || !clip.ikOn.empty() || actsUnkeyed || simulates(*document.physics, clip) ||
           anyCurve(clip, [](TrackChannel channel, const Curve&) {
               return channel.property == PoseProperty::Setting && channel != TrackChannel::of(Setting::Visible);
           });
}

/// A control that something else hangs from stays, as a group.
void dropControls(Document& document) {
    const Hierarchy hierarchy(*document.nodes);
    std::set<NodeId> dropped;
    for (int index = 0; index < hierarchy.size(); ++index) {
        if (hierarchy.node(index).kind != NodeKind::Control)
            continue;
        const auto isBare = [&](const Node& node) {
            return node.kind == NodeKind::Control && document.findMesh(node.id) == nullptr;
        };
        if (std::ranges::all_of(hierarchy.nodes().subspan(index, hierarchy.subtreeEnd(index) - index), isBare))
            dropped.insert(hierarchy.node(index).id);
        else
            document.editNode(hierarchy.node(index).id).kind = NodeKind::Group;
    }
    if (dropped.empty())
        return;
    std::erase_if(document.nodes.edit(), [&](const Node& node) { return dropped.contains(node.id); });
    for (Shared<Clip>& clip : document.clips)
        for (const NodeId node : dropped)
            if (clip->track(node))
                clip.edit().tracks.erase(node);
}

Clip plainClip(const Document& document, Clip clip, const SkinReach& reach, const BakeOptions& options,
               const Progress& progress) {
    const Clip keyed = clip;
    if (isLive(document, clip))
        for (auto& [node, track] : bakeSimulatedTracks(document, clip, reach, options, {}, progress))
            clip.tracks[node] = std::move(track);
    clip.layers.clear();
    clip.ikOn.clear();
    for (auto& [node, track] : clip.tracks)
        if (const NodeTrack* old = keyed.track(node); !track->settings.empty() || visibilityKeys(old) != nullptr)
            keepOnlyVisibility(track.edit(), old);
    std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
    return withoutExtrapolation(std::move(clip));
}

} // namespace

bool needsBaking(const Document& document, const Clip& clip) {
    return isLive(document, clip) ||
           anyCurve(clip, [](TrackChannel, const Curve& curve) { return curve.beyond() != Extrapolations(); });
}

Document baked(const Document& document, std::span<const ClipId> clips, const BakeOptions& options,
               const Progress& progress, ClipMemory<Shared<Clip>>* memory) {
    const Document live = withRipplesBaked(document, clips, options, progress);
    Document result = live;
    if (!clips.empty())
        result.clips.clear();
    for (const ClipId id : clips)
        if (const Shared<Clip>& clip = sharedClip(live, id); result.findClip(clip->id) == nullptr)
            result.clips.push_back(clip);
    const bool anyIsLive =
        std::ranges::any_of(result.clips, [&](const Shared<Clip>& clip) { return isLive(live, *clip); });
    const SkinReach reach = anyIsLive ? measureSkinReach(live, Evaluator().evaluate(live)) : SkinReach();
    if (memory != nullptr)
        memory->expect(
            {live}, {options.tolerance.value_or(0), options.framesPerSecond.value_or(0), options.onFrames ? 1.0 : 0.0});
    std::atomic<std::size_t> done = 0;
    tbb::parallel_for(std::size_t{0}, result.clips.size(), [&](std::size_t place) {
        Shared<Clip>& clip = result.clips[place];
        progress.step(done++, result.clips.size());
        const auto bake = [&]() -> Shared<Clip> { return plainClip(live, *clip, reach, options, progress); };
        if (needsBaking(live, *clip))
            clip = memory != nullptr ? memory->recall({clip}, {}, bake) : bake();
    });

    clearParts(result, trait::live);
    dropControls(result);
    Report unheard;
    settle({}, result, unheard);
    return result;
}

} // namespace sinew
