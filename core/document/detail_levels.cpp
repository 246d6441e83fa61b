#include "core/document/detail_levels.h"

#include <charconv>

namespace sinew {
namespace {

void pruneLevels(DetailLevels& part, const DocumentIndex& index) {
    index.dropMissing(part.standIns);
    index.dropMissing(part.groups);
    const auto isLower = [&](NodeId mesh) {
        return std::ranges::any_of(part.standIns, [&](const auto& entry) {
            return index.tree.inSubtree(index.tree.indexOf(mesh), index.tree.indexOf(entry.first));
        });
    };
    for (auto& [node, standIn] : part.standIns)
        std::erase_if(standIn.replaced, [&](NodeId mesh) {
            return index.lacks(mesh) || index.document.findMesh(mesh) == nullptr || isLower(mesh);
        });
    std::erase_if(part.standIns, [&](const auto& entry) {
        return entry.second.replaced.empty() || entry.second.level < 1 || entry.second.level > std::ssize(part.levels);
    });
}

void validateLevels(const DetailLevels& part, const DocumentIndex& index) {
    const auto isShare = [](double share) { return share > 0 && share <= 1; };
    const auto isSoundLevel = [&](const DetailLevel& level) {
        return isShare(level.triangles) && isShare(level.joints) && isShare(level.screenShare) && level.influences >= 0;
    };
    const auto isSoundGroup = [](const auto& entry) {
        return std::ranges::all_of(entry.second.thresholds,
                                   [](double each) { return each >= 0 && std::isfinite(each); });
    };
    DetailLevels pruned = part;
    pruneLevels(pruned, index);
    requireThat(pruned == part && part.levels.size() <= mostDetailLevels &&
                    std::ranges::all_of(part.levels, isSoundLevel) && std::ranges::all_of(part.groups, isSoundGroup),
                [] { return Message::tr("The levels of detail are damaged."); });
}

void copyIntoLevels(DetailLevels& part, const DetailLevels& source, const IdMap& ids) {
    ids.copy(source.groups, part.groups);
    for (auto [node, standIn] : source.standIns) {
        if (!ids.has(node))
            continue;
        for (NodeId& mesh : standIn.replaced)
            mesh = ids.of(mesh);
        // The meshes that were here before stay as they are at a level that only the source has.
        while (std::ssize(part.levels) < standIn.level)
            part.levels.push_back({.triangles = 1, .screenShare = source.levels[part.levels.size()].screenShare});
        part.standIns.emplace(ids.of(node), std::move(standIn));
    }
}

void resizeLevels(DetailLevels& part, const Resizing& resizing, const DocumentIndex& /*before*/) {
    for (auto& [node, switches] : part.groups)
        for (double& threshold : switches.thresholds)
            threshold *= switches.byDistance ? resizing.factor : 1;
}

} // namespace

constinit const PartRules<DetailLevels> detailRules{.validate = validateLevels,
                                                    .prune = pruneLevels,
                                                    .addCopies = copyIntoLevels,
                                                    .resize = resizeLevels,
                                                    .weigh = noRule};

double usualScreenShare(int level) {
    return std::ldexp(1, -level);
}

std::vector<NodeId> meshesUnder(const Document& document, const Hierarchy& tree, NodeId top) {
    std::vector<NodeId> meshes = tree.withDescendants({&top, 1});
    std::erase_if(meshes, [&](NodeId node) { return document.findMesh(node) == nullptr; });
    return meshes;
}

std::map<NodeId, NodeId> lowerMeshes(const Document& document) {
    std::map<NodeId, NodeId> meshes;
    if (document.detailLevels->standIns.empty())
        return meshes;
    const Hierarchy tree(*document.nodes);
    for (const auto& [node, standIn] : document.detailLevels->standIns)
        for (const NodeId mesh : meshesUnder(document, tree, node))
            meshes.emplace(mesh, node);
    return meshes;
}

void adoptLevels(Document& document, std::span<const NodeId> nodes, const LevelSwitches& switches) {
    if (nodes.size() < 2 || nodes.size() > mostDetailLevels + 1)
        return;
    const Hierarchy tree(*document.nodes);
    const std::vector<NodeId> full = meshesUnder(document, tree, nodes.front());
    const std::map<NodeId, NodeId> lower = lowerMeshes(document);
    const auto isTaken = [&](NodeId node) {
        const int index = tree.indexOf(node);
        return tree.node(index).kind != NodeKind::Group || lower.contains(node) ||
               std::ranges::any_of(document.detailLevels->standIns, [&](const auto& entry) {
                   return std::ranges::count(entry.second.replaced, node) > 0;
               });
    };
    if (full.empty() || std::ranges::any_of(tree.withDescendants(nodes), isTaken))
        return;
    DetailLevels& part = document.detailLevels.edit();
    for (int level = 1; level < std::ssize(nodes); ++level) {
        const bool isGiven =
            !switches.byDistance && level <= std::ssize(switches.thresholds) && switches.thresholds[level - 1] > 0;
        if (std::ssize(part.levels) < level)
            part.levels.push_back(
                {.triangles = 1,
                 .screenShare = isGiven ? std::min(switches.thresholds[level - 1], 1.0) : usualScreenShare(level)});
        part.standIns[nodes[level]] = {level, full};
        document.editNode(nodes[level]).hidden = true;
    }
    // Maya saves all but one level as hidden.
    document.editNode(nodes.front()).hidden = false;
    if (const NodeId group = document.node(nodes.front()).parent)
        part.groups.emplace(group, switches);
}

void adoptNamedLevels(Document& document) {
    constexpr std::string_view mark = "_LOD";
    std::map<std::pair<NodeId, std::string>, std::map<int, NodeId>> families;
    for (const Node& node : *document.nodes) {
        const std::size_t at = node.name.rfind(mark);
        const char* const end = node.name.data() + node.name.size();
        if (int level = -1;
            at != std::string::npos && std::from_chars(&node.name[at] + mark.size(), end, level).ptr == end)
            families[{node.parent, node.name.substr(0, at)}].emplace(level, node.id);
    }
    for (const auto& [family, members] : families) {
        std::vector<NodeId> nodes;
        while (members.contains(static_cast<int>(nodes.size())))
            nodes.push_back(members.at(static_cast<int>(nodes.size())));
        adoptLevels(document, nodes);
    }
}

} // namespace sinew
