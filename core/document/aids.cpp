#include "core/document/aids.h"

#include "core/document/scene_rules.h"

namespace sinew {
namespace {

void validateAids(const Aids& aids, const DocumentIndex& index) {
    const auto isSoundReference = [&](const ReferenceFile& each) {
        return !each.file.empty() && (isImagePlane(each.kind) ? !each.clip : !index.lacks(each.clip)) &&
               aids.reference(each.kind, each.clip) == &each && each.height > 0 &&
               std::isfinite(each.start + each.height + each.centre.sum()) && each.opacity >= 0 && each.opacity <= 1;
    };
    const auto isSoundTrail = [&](const PinnedTrail& each) {
        return !index.lacks(each.node) && each.point.allFinite();
    };
    const auto isSoundGhost = [&](const PinnedGhost& each) {
        return !index.lacks(each.clip) && std::isfinite(each.time.value_or(0));
    };
    const auto isSoundBuffer = [&](const auto& entry) {
        return !index.lacks(entry) && std::ranges::all_of(entry.second, [&](const auto& kept) {
            return isSoundTrack(kept.first, *kept.second, index);
        });
    };
    requireThat(std::ranges::all_of(aids.references, isSoundReference) &&
                    std::ranges::all_of(aids.trails, isSoundTrail) && std::ranges::all_of(aids.ghosts, isSoundGhost) &&
                    std::ranges::all_of(aids.buffers, isSoundBuffer),
                [] { return Message::tr("The references, trails, ghosts or buffer curves are damaged."); });
}

void pruneAids(Aids& aids, const DocumentIndex& index) {
    std::erase_if(aids.references, [&](const ReferenceFile& each) { return each.clip && index.lacks(each.clip); });
    std::erase_if(aids.trails, [&](const PinnedTrail& each) { return index.lacks(each.node); });
    std::erase_if(aids.ghosts, [&](const PinnedGhost& each) { return index.lacks(each.clip); });
    // That drops a mesh's buffer too once its shapes are others.
    for (auto& [clip, tracks] : aids.buffers)
        std::erase_if(tracks, [&](const auto& kept) { return !isSoundTrack(kept.first, *kept.second, index); });
    std::erase_if(aids.buffers, [&](const auto& entry) { return index.lacks(entry) || entry.second.empty(); });
}

void copyIntoAids(Aids& aids, const Aids& source, const IdMap& ids) {
    for (ReferenceFile each : source.references) {
        if (each.clip && !ids.clips.contains(each.clip))
            continue;
        each.clip = each.clip ? ids.clips.at(each.clip) : ClipId();
        if (aids.reference(each.kind, each.clip) == nullptr)
            aids.references.push_back(std::move(each));
    }
}

void resizeAids(Aids& aids, const Resizing& resizing, const DocumentIndex& before) {
    for (ReferenceFile& each : aids.references) {
        each.height *= resizing.factor;
        each.centre = resizing(each.centre);
    }
    for (PinnedTrail& each : aids.trails)
        each.point *= resizing.factor;
    for (auto& [clip, tracks] : aids.buffers)
        for (auto& [node, track] : tracks)
            track = resizing.of(before.tree.node(before.tree.indexOf(node)))(*track);
}

} // namespace

const ReferenceFile* Aids::reference(ReferenceKind kind, ClipId clip) const {
    const auto found = std::ranges::find_if(references, [&](const ReferenceFile& each) {
        return each.kind == kind && (isImagePlane(kind) || each.clip == clip);
    });
    return found == references.end() ? nullptr : &*found;
}

const NodeTrack* Aids::buffer(ClipId keys, NodeId node) const {
    const auto tracks = buffers.find(keys);
    return tracks != buffers.end() && tracks->second.contains(node) ? tracks->second.at(node).get() : nullptr;
}

constinit const PartRules<Aids> aidRules{
    .validate = validateAids, .prune = pruneAids, .addCopies = copyIntoAids, .resize = resizeAids, .weigh = noRule};

void rebaseBuffers(Shared<Aids>& aids, NodeId node, const Rebase& rebase) {
    const Shared<Aids> old = aids;
    for (const auto& [clip, tracks] : old->buffers)
        if (tracks.contains(node))
            aids.edit().buffers.at(clip).at(node) = rebase(*tracks.at(node));
}

} // namespace sinew
