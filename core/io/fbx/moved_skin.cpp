#include "core/io/fbx/moved_skin.h"

#include "core/rig/hierarchy.h"

#include <set>

namespace sinew::fbx {
namespace {

/// The joints that are not under `mesh`, and all above them.
std::set<int> chainsOf(const Skin& skin, const Hierarchy& tree, int mesh) {
    std::set<int> chains;
    for (const SkinJoint& joint : *skin.joints)
        for (int index = tree.indexOf(joint.node);
             index != Hierarchy::noParent && !tree.inSubtree(index, mesh) && chains.insert(index).second;)
            index = tree.parent(index);
    return chains;
}

/// Whether the trees that hold `chains` show any mesh, or move a skin other than that of `node`.
bool hasOtherWork(const Document& document, const Hierarchy& tree, const std::set<int>& chains, NodeId node) {
    const auto inTheirTrees = [&](NodeId id) {
        int index = tree.indexOf(id);
        while (tree.parent(index) != Hierarchy::noParent)
            index = tree.parent(index);
        return chains.contains(index);
    };
    return std::ranges::any_of(*document.meshes, [&](const auto& entry) {
        const std::optional<Skin>& skin = entry.second.skin;
        return inTheirTrees(entry.first) ||
               (entry.first != node && skin && std::ranges::any_of(*skin->joints, inTheirTrees, &SkinJoint::node));
    });
}

} // namespace

void carrySkinWithItsNode(Document& document, NodeId node, const Affine& bindWorld, Reading& reading) {
    const Hierarchy tree(*document.nodes);
    Skin skin = document.meshes->at(node).skin.value_or(Skin());
    const std::set<int> chains = chainsOf(skin, tree, tree.indexOf(node));
    if (chains.empty())
        return;
    const bool copies = hasOtherWork(document, tree, chains, node);
    reading.allowance.takeNodes(1 + (copies ? chains.size() : 0));
    const std::string name = document.node(node).name;
    const auto holder = document.newId<NodeId>();
    document.nodes.edit().push_back(
        {holder, node, name + "_joints", NodeKind::Group, decompose(bindWorld.inverse()).transform});
    if (!copies) {
        for (const int index : chains)
            if (tree.parent(index) == Hierarchy::noParent)
                document.editNode(tree.node(index).id).parent = holder;
        return;
    }
    std::map<NodeId, NodeId> twins{{NodeId(), holder}};
    for (const int index : chains) {
        const Node& source = tree.node(index);
        const NodeId twin = twins[source.id] = document.newId<NodeId>();
        document.nodes.edit().push_back(
            {twin, twins.at(source.parent), source.name + "_" + name, source.kind, source.rest, source.rotationOrder});
        for (Shared<Clip>& clip : document.clips)
            if (const NodeTrack* track = clip->track(source.id); track != nullptr && track->movesNode())
                clip.edit().tracks[twin] = NodeTrack{track->offset, track->turn, track->scale};
    }
    for (SkinJoint& joint : skin.joints.edit())
        if (const auto twin = twins.find(joint.node); twin != twins.end())
            joint.node = twin->second;
    document.meshes.edit().at(node).skin = std::move(skin);
}

} // namespace sinew::fbx
