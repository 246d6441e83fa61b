#include "core/ops/scene/nodes.h"

#include "core/document/parts.h"
#include "core/edit/naming.h"
#include "core/edit/rest_edit.h"
#include "core/ops/arguments.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// A joint that is part of the performance. Props, sockets and fresh joints are expected to follow a new parent.
bool performs(const Document& document, const Node& node) {
    if (node.kind != NodeKind::Joint || !node.parent || document.node(node.parent).kind != NodeKind::Joint)
        return false;
    return std::ranges::any_of(document.clips,
                               [&](const Shared<Clip>& clip) { return clip->track(node.id) != nullptr; }) ||
           std::ranges::any_of(*document.meshes, [&](const auto& entry) {
               return entry.second.skin && entry.second.skin->slotOf(node.id);
           });
}

} // namespace

OperationInfo Reparent::info() {
    return {"reparent", Message::tr("Reparent"),
            Message::tr("Puts nodes under another parent, leaving them where they are in the world."), Mirroring::Live};
}

Fields Reparent::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"parent", Message::tr("New parent; none makes roots"), &parent},
            {"keep-motion", Message::tr("Rekey bound or animated joints to move as they did"), &keepMotion}};
}

void Reparent::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    for (const NodeId node : resolve(document, nodes))
        edit.reparent(node, resolveOptional(document, parent),
                      keepMotion && performs(document, document.node(node)) ? Motion::Keep : Motion::Follow);
    document = edit.finish(*context.report, context.progress);
}

OperationInfo DeleteNodes::info() {
    return {
        "delete", Message::tr("Delete"),
        Message::tr(
            "Deletes nodes. Their skin weights go to the parent, and children that stay keep their place and motion."),
        Mirroring::Live};
}

Fields DeleteNodes::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"with-children", Message::tr("With children"), &withChildren}};
}

void DeleteNodes::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    const std::vector<NodeId> chosen = resolve(document, nodes);
    for (const NodeId node : withChildren ? edit.before().hierarchy->withDescendants(chosen) : chosen) {
        requireUnlocked(edit.node(node));
        if (document.findMesh(node) != nullptr && std::ranges::count(chosen, node) == 0)
            context.report->warn(
                Message::tr("The mesh “%1” hung from what was deleted, and went with it.").arg(edit.node(node).name));
        edit.remove(node);
    }
    document = edit.finish(*context.report, context.progress);
}

OperationInfo Duplicate::info() {
    return {"duplicate", Message::tr("Duplicate"),
            Message::tr(
                "Copies nodes and all under them, with their keys. A copied mesh is an instance that shares its data."),
            Mirroring::Live};
}

Fields Duplicate::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}};
}

void Duplicate::apply(Document& document, const OperationContext& /*context*/) const {
    const std::vector<NodeId> originals = Hierarchy(*document.nodes).withDescendants(resolve(document, nodes));
    std::map<NodeId, NodeId> copies;
    for (const NodeId node : originals)
        copies[node] = document.newId<NodeId>();
    const auto copyOf = [&](NodeId node) { return copies.contains(node) ? copies.at(node) : node; };

    std::map<CharacterId, NameSet> names;
    for (const Node& node : *document.nodes)
        names[node.character].insert(node.name);
    for (const NodeId original : originals) {
        Node node = document.node(original);
        node.id = copyOf(node.id);
        node.parent = copyOf(node.parent);
        NameSet& taken = names[node.character];
        node.name = *taken.insert(freeName(node.name, taken)).first;
        node.part.reset(); // a copied limb is another one
        node.locked = false;
        document.nodes.edit().push_back(std::move(node));
        if (const MeshInstance* shown = document.findMesh(original)) {
            MeshInstance instance = *shown;
            if (instance.skin)
                for (SkinJoint& joint : instance.skin->joints.edit())
                    joint.node = copyOf(joint.node);
            document.meshes.edit()[copyOf(original)] = std::move(instance);
        }
        forEachKeySet(document.clips, [&](Shared<Clip>& clip) {
            if (clip->track(original))
                clip.edit().tracks.emplace(copyOf(original), Shared<NodeTrack>(clip->tracks.at(original)));
        });
    }
    IdMap ids{copies};
    for (const Shared<Clip>& clip : document.clips)
        ids.clips.emplace(clip->id, clip->id);
    Document source = document;
    source.poseLibrary = {}; // a copy is no reason for a second of each saved pose
    addCopies(document, source, ids);
}

OperationInfo AddGroup::info() {
    return {"add-group", Message::tr("Group"), Message::tr("Adds a group, and puts any given nodes under it.")};
}

Fields AddGroup::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"name", Message::tr("Name"), &name}};
}

void AddGroup::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    const Hierarchy& hierarchy = *edit.before().hierarchy;
    const std::vector<int> members = hierarchy.sortedIndices(resolveAny(document, nodes));
    const Node first = members.empty() ? Node() : hierarchy.node(members.front());
    const NodeId group =
        edit.add({.parent = first.parent, .name = name.empty() ? AddGroup().name : name, .character = first.character},
                 edit.world(first.parent));
    int taken = 0;
    for (const int index : members) {
        if (index < taken)
            continue;
        edit.reparent(hierarchy.node(index).id, group, Motion::Keep);
        taken = hierarchy.subtreeEnd(index);
    }
    document = edit.finish(*context.report, context.progress);
}

OperationInfo AddSocket::info() {
    return {"add-socket", Message::tr("Add Socket"),
            Message::tr("Adds a named place on a joint for a game to attach things to."), Mirroring::Live};
}

Fields AddSocket::fields() {
    return {{"joint", Message::tr("Joint"), &joint}, {"name", Message::tr("Name"), &name}};
}

void AddSocket::apply(Document& document, const OperationContext& context) const {
    const NodeId parent = resolveJoints(document, {&joint, 1}).front();
    RestEdit edit(document);
    edit.add({.parent = parent, .name = name.empty() ? "socket_" + document.node(parent).name : name},
             edit.world(parent));
    document = edit.finish(*context.report);
}

} // namespace sinew::ops
