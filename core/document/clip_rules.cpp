#include "core/anim/channel.h"
#include "core/document/scene_rules.h"

#include <set>

namespace sinew {
namespace {

using ClipList = std::vector<Shared<Clip>>;

bool isSound(const QuaternionTrack& track) {
    const auto sound = [](const QuaternionKey& key) {
        return std::isfinite(key.time) && isUnitLength(key.value) && key.inSlope.allFinite() &&
               key.outSlope.allFinite();
    };
    return std::ranges::all_of(track.keys, sound) &&
           std::ranges::adjacent_find(track.keys, std::greater_equal(), &QuaternionKey::time) == track.keys.end();
}

void checkClip(const Clip& clip, const DocumentIndex& index) {
    requireThat(std::isfinite(clip.end - clip.start) && clip.end >= clip.start && std::isfinite(clip.framesPerSecond) &&
                    clip.framesPerSecond > 0,
                [&] { return Message::tr("The clip “%1” has an impossible range or frame rate.").arg(clip.name); });
    for (const auto& [node, track] : clip.tracks)
        requireThat(isSoundTrack(node, *track, index),
                    [&] { return Message::tr("The clip “%1” has a damaged track.").arg(clip.name); });
}

bool areApart(std::span<const TimeRange> ranges) {
    const auto sound = [](const TimeRange& range) { return std::isfinite(range.length()) && range.length() >= 0; };
    const auto overlap = [](const TimeRange& first, const TimeRange& second) { return second.start < first.end; };
    return std::ranges::all_of(ranges, sound) && std::ranges::adjacent_find(ranges, overlap) == ranges.end();
}

void checkMarks(const Clip& clip, const Hierarchy& hierarchy) {
    const auto exists = [&](NodeId node) { return hierarchy.find(node).has_value(); };
    const auto isSoundEvent = [](const ClipEvent& event) {
        return std::isfinite(event.time + event.length) && event.length >= 0;
    };
    const auto isSoundContact = [&](const auto& entry) { return exists(entry.first) && areApart(entry.second); };
    requireThat(
        std::ranges::is_sorted(clip.events, {}, &ClipEvent::time) && std::ranges::all_of(clip.events, isSoundEvent) &&
            std::ranges::all_of(clip.ikOn, exists) && std::ranges::all_of(clip.contacts, isSoundContact),
        [&] { return Message::tr("The clip “%1” has damaged events, contacts or IK switches.").arg(clip.name); });
    for (const ClipLayer& layer : clip.layers)
        requireThat(layer.weight >= 0 && layer.weight <= 1 && layer.keys->layers.empty() &&
                        std::ranges::is_sorted(layer.mask) && std::ranges::all_of(layer.mask, exists),
                    [&] { return Message::tr("The layer “%1” is damaged.").arg(layer.keys->name); });
}

void validateClips(const ClipList& clips, const DocumentIndex& index) {
    std::set<ClipId> clipIds;
    const auto checkKeySet = [&](const Clip& clip) {
        requireThat(clip.id && clip.id.value <= index.document.lastId && clipIds.insert(clip.id).second,
                    [&] { return Message::tr("The clip “%1” has no id of its own.").arg(clip.name); });
        checkClip(clip, index);
        checkMarks(clip, index.tree);
    };
    for (const Shared<Clip>& clip : clips) {
        checkKeySet(*clip);
        for (const ClipLayer& layer : clip->layers)
            checkKeySet(*layer.keys);
    }
}

void pruneClips(ClipList& clips, const DocumentIndex& index) {
    const auto isGone = [&](const auto& each) { return index.lacks(each); };
    const auto masksGone = [&](const ClipLayer& layer) { return std::ranges::any_of(layer.mask, isGone); };
    for (Shared<Clip>& clip : clips) {
        if (std::ranges::none_of(clip->ikOn, isGone) && std::ranges::none_of(clip->contacts, isGone) &&
            std::ranges::none_of(clip->layers, masksGone))
            continue;
        Clip& kept = clip.edit();
        index.dropMissing(kept.ikOn);
        index.dropMissing(kept.contacts);
        for (ClipLayer& layer : kept.layers)
            if (index.dropMissing(layer.mask) > 0 && layer.mask.empty())
                layer.muted = true; // an empty mask would let it act on everything
    }
}

void copyIntoClips(ClipList& clips, const ClipList& source, const IdMap& ids) {
    for (const Shared<Clip>& theirs : source) {
        if (!ids.clips.contains(theirs->id))
            continue;
        Shared<Clip>& ours =
            *std::ranges::find(clips, ids.clips.at(theirs->id), [](const Shared<Clip>& clip) { return clip->id; });
        Clip all = *ours;
        ids.copy(theirs->contacts, all.contacts);
        ids.copy(theirs->ikOn, all.ikOn);
        for (std::size_t layer = 0; layer < theirs->layers.size(); ++layer)
            ids.copy(theirs->layers[layer].mask, all.layers[layer].mask);
        if (all != *ours)
            ours = std::move(all);
    }
}

void resizeClips(ClipList& clips, const Resizing& resizing, const DocumentIndex& before) {
    for (const Node& node : before.tree.nodes()) {
        const Rebase rebase = resizing.of(node);
        // In a bare take it is the rest pose that is off the floor; the captured path is on it already.
        Rebase ofPath = rebase;
        if (!node.parent && before.document.meshes->empty())
            ofPath.offset.translate(resizing.foot);
        forEachKeySet(clips, [&](Shared<Clip>& clip) {
            if (!clip->track(node.id) || ofPath.changesNothing())
                return;
            const bool isPath =
                hasKeys(clip->track(node.id)->offset) && before.document.owningClip(clip->id).id == clip->id;
            Shared<NodeTrack>& track = clip.edit().tracks.at(node.id);
            track = (isPath ? ofPath : rebase)(*track);
        });
    }
}

void weighClip(const Shared<Clip>& clip, Footprint& footprint) {
    if (!footprint.isNew(clip))
        return;
    footprint.add(clip->tracks);
    for (const ClipLayer& layer : clip->layers)
        weighClip(layer.keys, footprint);
    for (const auto& [node, track] : clip->tracks) {
        if (!footprint.isNew(track))
            continue;
        footprint.bytes += sizeof(NodeTrack);
        for (const TrackChannel channel : keyedChannels(*track))
            footprint.add(curveOf(*track, channel)->keys());
        if (const auto* quaternions = std::get_if<QuaternionTrack>(&track->turn))
            footprint.add(quaternions->keys);
    }
}

void weighClips(const ClipList& clips, Footprint& footprint) {
    footprint.add(clips);
    for (const Shared<Clip>& clip : clips)
        weighClip(clip, footprint);
}

} // namespace

bool isSoundTrack(NodeId node, const NodeTrack& track, const DocumentIndex& index) {
    const MeshInstance* instance = index.document.findMesh(node);
    const auto* quaternions = std::get_if<QuaternionTrack>(&track.turn);
    return !index.lacks(node) && (quaternions == nullptr || isSound(*quaternions)) &&
           (track.settings.empty() || track.settings.size() == settingCount) &&
           (track.morphs.empty() || (instance != nullptr && track.morphs.size() == instance->morphAmounts.size()));
}

constinit const PartRules<ClipList> clipRules{.validate = validateClips,
                                              .prune = pruneClips,
                                              .addCopies = copyIntoClips,
                                              .resize = resizeClips,
                                              .weigh = weighClips};

} // namespace sinew
