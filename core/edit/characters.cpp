#include "core/edit/characters.h"

#include "core/document/parts.h"
#include "core/edit/naming.h"
#include "core/edit/rest_edit.h"
#include "core/edit/skin_tips.h"
#include "core/rig/humanoid.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// A skeleton that has fewer joints than this, and under a third of the largest one's, is a prop of that.
constexpr int fewestJointsOfABody = 12;

/// Sets of nodes, each known by its first.
class NodeGroups {
public:
    explicit NodeGroups(int size) : leaders_(size) { std::iota(leaders_.begin(), leaders_.end(), 0); }

    int of(int index) {
        while (leaders_[index] != index)
            index = leaders_[index] = leaders_[leaders_[index]];
        return index;
    }

    void join(int first, int second) {
        const auto [leader, follower] = std::minmax({of(first), of(second)});
        leaders_[follower] = leader;
    }

private:
    std::vector<int> leaders_;
};

/// Joints go with all under them, and with every mesh and joint of their skins.
NodeGroups skeletonsOf(const Document& document, const Hierarchy& tree) {
    NodeGroups groups(tree.size());
    for (int index = 0; index < tree.size();) {
        const int end = tree.node(index).kind == NodeKind::Joint ? tree.subtreeEnd(index) : index + 1;
        for (int below = index + 1; below < end; ++below)
            groups.join(index, below);
        index = end;
    }
    for (const auto& [node, instance] : *document.meshes)
        for (const SkinJoint& joint : instance.skin ? *instance.skin->joints : std::span<const SkinJoint>())
            groups.join(tree.indexOf(node), tree.indexOf(joint.node));
    return groups;
}

/// The groups that are characters, with their largest meshes' nodes.
std::map<int, NodeId> bodiesAmong(NodeGroups& groups, const Document& document, const Hierarchy& tree) {
    std::map<int, int> joints;
    int most = 0;
    for (int index = 0; index < tree.size(); ++index)
        if (tree.node(index).kind == NodeKind::Joint)
            most = std::max(most, ++joints[groups.of(index)]);
    std::map<int, NodeId> bodies;
    for (const auto& [node, instance] : *document.meshes) {
        const int group = groups.of(tree.indexOf(node));
        if (joints[group] == 0 || (joints[group] < fewestJointsOfABody && 3 * joints[group] < most))
            continue;
        NodeId& largest = bodies.try_emplace(group, node).first->second;
        if (instance.mesh->positions.size() > document.meshes->at(largest).mesh->positions.size())
            largest = node;
    }
    return bodies;
}

void splitIntoCharacters(Document& document) {
    const Hierarchy tree(*document.nodes);
    NodeGroups groups = skeletonsOf(document, tree);
    const std::map<int, NodeId> bodies = bodiesAmong(groups, document, tree);
    if (bodies.size() < 2)
        return;
    const Symmetry plane = std::exchange(document.characters, {}).front().symmetry;
    std::map<int, CharacterId> ofGroup;
    for (const auto& [group, mesh] : bodies)
        ofGroup[group] = addCharacter(document, document.node(mesh).name);
    document.characters.front().symmetry = plane;

    // Any other node goes with the first character under it, or else with its parent.
    std::vector<CharacterId> owners(tree.size());
    for (int index = tree.size() - 1; index >= 0; --index) {
        if (const auto own = ofGroup.find(groups.of(index)); own != ofGroup.end())
            owners[index] = own->second;
        if (owners[index] && tree.parent(index) != Hierarchy::noParent)
            owners[tree.parent(index)] = owners[index];
    }
    for (int index = 0; index < tree.size(); ++index)
        if (!owners[index])
            owners[index] = tree.parent(index) == Hierarchy::noParent ? firstCharacter : owners[tree.parent(index)];
    for (Node& node : document.nodes.edit())
        node.character = owners[tree.indexOf(node.id)];
}

bool isWholeBody(const Hierarchy& tree, const BodyParts& parts) {
    return humanoidOf(tree, parts).complete() || parts.ofKind(PartKind::Leg).size() >= 4 ||
           parts.ofKind(PartKind::Wing).size() >= 2 || parts.ofKind(PartKind::Fin).size() >= 2;
}

void hold(Document& document, const Hierarchy& tree, const BodyParts& parts) {
    for (Node& node : document.nodes.edit())
        if (node.character == parts.character())
            node.part = parts.labels()[tree.indexOf(node.id)];
}

/// Whatever its name, a joint that an artist has given skin to is no mere marker.
void promoteWeightedMarkers(Document& document) {
    std::set<NodeId> weighted;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin)
            continue;
        std::vector<bool> leads(instance.skin->joints->size());
        for (std::size_t vertex = 0; vertex < instance.skin->weights->vertexCount(); ++vertex)
            leads[instance.skin->weights->row(vertex).front().slot] = true;
        // Vertices that came without weights follow the first joint.
        for (std::size_t slot = 1; slot < leads.size(); ++slot)
            if (leads[slot])
                weighted.insert((*instance.skin->joints)[slot].node);
    }
    for (Node& node : document.nodes.edit())
        if (node.part && node.part->role == JointRole::Marker && weighted.contains(node.id))
            node.part->role = node.part->part.kind == PartKind::Prop ? JointRole::Link : JointRole::Helper;
}

bool movesJointsOf(const Clip& clip, const Hierarchy& tree, CharacterId character) {
    return std::ranges::any_of(clip.tracks, [&](const auto& entry) {
        const Node& node = tree.node(tree.indexOf(entry.first));
        return node.character == character && node.kind != NodeKind::Group;
    });
}

/// A group that only holds characters stays above those that do.
std::vector<bool> nodesKept(const Document& document, const Hierarchy& tree, std::span<const CharacterId> characters) {
    std::vector<bool> kept(tree.size());
    std::vector<bool> holdsKept(tree.size());
    for (int index = tree.size() - 1; index >= 0; --index) {
        const Node& node = tree.node(index);
        kept[index] = std::ranges::count(characters, node.character) > 0 ||
                      (holdsKept[index] && node.kind == NodeKind::Group && document.findMesh(node.id) == nullptr);
        if (tree.parent(index) != Hierarchy::noParent && (kept[index] || holdsKept[index]))
            holdsKept[tree.parent(index)] = true;
    }
    return kept;
}

} // namespace

void recogniseCharacters(Document& document, const std::string& name) {
    if (!name.empty())
        document.characters.front().name = name;
    splitIntoCharacters(document);
    findTipsInSkin(document);
    const bool isLabelled =
        std::ranges::any_of(*document.nodes, [](const Node& node) { return node.part.has_value(); });
    for (const Character& character : document.characters)
        (isLabelled ? holdParts : recogniseParts)(document, character.id);
}

void holdParts(Document& document, CharacterId character) {
    const Hierarchy tree(*document.nodes);
    hold(document, tree, BodyParts(tree, character));
}

void recogniseParts(Document& document, CharacterId character) {
    if (!hasJoints(document, character))
        return;
    for (Node& node : document.nodes.edit())
        if (node.character == character)
            node.part.reset();
    const Hierarchy tree(*document.nodes);
    if (const BodyParts parts(tree, character); isWholeBody(tree, parts)) {
        hold(document, tree, parts);
        promoteWeightedMarkers(document);
    }
}

CharacterId addCharacter(Document& document, const std::string& name) {
    CharacterId id = firstCharacter;
    while (document.findCharacter(id))
        ++id.value;
    document.characters.push_back({id, freeName(name.empty() ? Character().name : name, characterNames(document))});
    return id;
}

bool hasJoints(const Document& document, CharacterId character) {
    return std::ranges::any_of(
        *document.nodes, [&](const Node& node) { return node.character == character && node.kind == NodeKind::Joint; });
}

CharacterId moverOf(const Document& document, const Clip& clip, CharacterId wanted) {
    if (document.characters.size() == 1)
        return document.characters.front().id;
    const Hierarchy tree(*document.nodes);
    if (!wanted || !movesJointsOf(clip, tree, wanted))
        for (const Character& character : document.characters)
            if (movesJointsOf(clip, tree, character.id))
                return character.id;
    return wanted ? wanted : leadingCharacter(tree);
}

Document withOnly(Document document, std::span<const CharacterId> characters, Report& report,
                  const Progress& progress) {
    const auto isChosen = [&](const Character& each) { return std::ranges::count(characters, each.id) > 0; };
    if (characters.empty() || std::ranges::all_of(document.characters, isChosen))
        return document;
    const CharacterId first = document.character(characters.front()).id;
    RestEdit edit(document);
    const Hierarchy& tree = *edit.before().hierarchy;
    const std::vector<bool> kept = nodesKept(document, tree, characters);
    for (int index = tree.size() - 1; index >= 0; --index) {
        if (const Node& node = tree.node(index); !kept[index])
            edit.remove(node.id);
        else if (std::ranges::count(characters, node.character) == 0)
            edit.settings(node.id).character = first;
    }
    Document alone = edit.finish(report, progress);
    std::erase_if(alone.clips, [&](const Shared<Clip>& clip) {
        return clip->tracks.empty() && clip->layers.empty() && !document.clip(clip->id).tracks.empty();
    });
    pruneParts(alone);
    if (const std::string prefix = alone.characters.front().name + characterSeparator; alone.characters.size() == 1)
        for (Shared<Clip>& clip : alone.clips)
            if (clip->name.starts_with(prefix) && clip->name != prefix)
                clip.edit().name = freeName(clip->name.substr(prefix.size()), clipNames(alone));
    return alone;
}

} // namespace sinew
