#include "core/export/clip_files.h"

#include "core/document/parts.h"
#include "core/io/motion_export.h"

namespace sinew {
namespace {

bool isNeededWithoutMesh(const Document& document, NodeId node) {
    const auto moves = [&](const Shared<Clip>& clip) { return clip->track(node) != nullptr; };
    const auto follows = [&](const auto& entry) { return entry.second.skin && entry.second.skin->slotOf(node); };
    return document.node(node).kind != NodeKind::Group ||
           std::ranges::count(*document.nodes, node, &Node::parent) > 0 || std::ranges::any_of(document.clips, moves) ||
           std::ranges::any_of(*document.meshes, follows);
}

/// Each node's names from the top down. Siblings of one name are told apart by their order.
std::map<NodeId, std::string> nodePaths(const Document& document) {
    const Hierarchy tree(*document.nodes);
    std::map<NodeId, std::string> paths;
    std::map<std::string, int> counts;
    for (const Node& node : tree.nodes()) {
        const std::string path = (node.parent ? paths.at(node.parent) : "") + '\n' + node.name;
        paths[node.id] = path + '\n' + std::to_string(counts[path]++);
    }
    return paths;
}

} // namespace

Document withoutMeshes(Document document, std::span<const NodeId> meshes) {
    if (meshes.empty())
        return document;
    const Hierarchy tree(*document.nodes);
    std::set<NodeId> gone(meshes.begin(), meshes.end());
    for (const auto& [mesh, standIn] : lowerMeshes(document))
        if (std::ranges::all_of(document.detailLevels->standIns.at(standIn).replaced,
                                [&](NodeId each) { return gone.contains(each); }))
            gone.insert(mesh);
    for (const Node& node : tree.nodes() | std::views::reverse) {
        if (!gone.contains(node.id) || document.meshes.edit().erase(node.id) == 0)
            continue;
        forEachKeySet(document.clips, [&](Shared<Clip>& keys) {
            if (const NodeTrack* track = keys->track(node.id); track != nullptr && !track->morphs.empty())
                keys.edit().tracks[node.id].edit().morphs.clear();
            if (const NodeTrack* track = keys->track(node.id); track != nullptr && track->empty())
                keys.edit().tracks.erase(node.id);
        });
        if (!isNeededWithoutMesh(document, node.id))
            std::erase_if(document.nodes.edit(), [&](const Node& each) { return each.id == node.id; });
    }
    pruneParts(document);
    return document;
}

Document clipAlone(Document document, ClipId clip) {
    std::erase_if(document.clips, [&](const Shared<Clip>& each) { return each->id != clip; });
    document.detailLevels = {};
    std::vector<NodeId> meshes;
    for (const auto& [node, instance] : *document.meshes)
        if (!isKeyed(document.clip(clip).track(node), Property::Morphs))
            meshes.push_back(node);
    return withoutMeshes(std::move(document), meshes);
}

Document withClipsOf(Document model, const Document& clipFile) {
    std::map<std::string, NodeId> byPath;
    for (const auto& [node, path] : nodePaths(model))
        byPath[path] = node;
    const std::map<NodeId, std::string> theirs = nodePaths(clipFile);
    model.clips.clear();
    for (Clip clip : clipFile.clips | std::views::transform([](const Shared<Clip>& each) { return *each; })) {
        clip.id = model.newId<ClipId>();
        for (const auto& [node, track] : std::exchange(clip.tracks, {}))
            if (const auto own = byPath.find(theirs.at(node)); own != byPath.end())
                clip.tracks[own->second] = track;
        model.clips.emplace_back(std::move(clip));
    }
    return model;
}

} // namespace sinew
