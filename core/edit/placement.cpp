#include "core/edit/placement.h"

#include "core/anim/rebase.h"
#include "core/base/error.h"
#include "core/edit/rest_edit.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// Skinned meshes ignore their node's transform, so those from `top` to `end` are moved through their skins.
void moveSkins(Document& document, const Frame& before, int top, int end, const Affine& change) {
    const Hierarchy& hierarchy = *before.hierarchy;
    for (int index = top; index < end; ++index) {
        const MeshInstance* instance = document.findMesh(hierarchy.node(index).id);
        if (!instance || !instance->skin)
            continue;
        Skin skin = *instance->skin;
        for (SkinJoint& joint : skin.joints.edit()) {
            const int jointIndex = hierarchy.indexOf(joint.node);
            const Affine& world = before.worlds[jointIndex];
            if ((jointIndex < top || jointIndex >= end) && invertible(world))
                joint.inverseBind = (world.inverse() * change * world).matrix() * joint.inverseBind;
        }
        document.meshes.edit().at(hierarchy.node(index).id).skin = std::move(skin);
    }
}

/// Moves a node with everything under it, motion included, as one object.
void carry(Document& document, NodeId id, const Affine& world, Report& report) {
    const Frame before = Evaluator().evaluate(document);
    const int index = before.hierarchy->indexOf(id);
    const Affine parent = parentWorld(*before.hierarchy, before.worlds, index);
    Node& node = document.editNode(id);
    const auto [local, sheared] = decompose(parent.inverse() * world, node.rest.scale);
    if (sheared)
        report.warn(Message::tr("“%1” would need shear there, so it has the nearest transform without.").arg(node.name),
                    id);
    const Transform old = std::exchange(node.rest, local);
    if (!invertible(before.worlds[index]))
        return;
    const Rebase rebase{.scale = local.scale.cwiseQuotient(old.scale)};
    forEachKeySet(document.clips, [&](Shared<Clip>& clip) {
        if (const NodeTrack* track = clip->track(id); track && !rebase.changesNothing()) {
            NodeTrack scaled = rebase(*track);
            clip.edit().tracks[id] = std::move(scaled);
        }
    });
    moveSkins(document, before, index, before.hierarchy->subtreeEnd(index),
              parent * local.matrix() * before.worlds[index].inverse());
}

void placeInOneEdit(Document& document, const Hierarchy& hierarchy, const std::map<int, Affine>& inPlace,
                    bool withChildren, Report& report) {
    RestEdit edit(document);
    const Frame& before = edit.before();
    std::vector<std::optional<Affine>> changes(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        const int parent = hierarchy.parent(index);
        const bool isBody = node.kind != NodeKind::Joint && document.findMesh(node.id) != nullptr;
        if (const auto wanted = inPlace.find(index); wanted != inPlace.end()) {
            edit.place(node.id, wanted->second);
            if (node.kind == NodeKind::Joint &&
                rotationOf(wanted->second).angularDistance(rotationOf(before.worlds[index])) > floatRounding)
                edit.settings(node.id).oriented = true;
            if (withChildren && invertible(before.worlds[index]))
                changes[index] = wanted->second * before.worlds[index].inverse();
        } else if (parent != Hierarchy::noParent && !isBody) {
            if (const auto& change = changes[index] = changes[parent])
                edit.place(node.id, *change * before.worlds[index]);
        }
    }
    document = edit.finish(report);

    for (const auto& [index, world] : inPlace) // a bone that is turned by hand swings its tip
        if (const Node& node = hierarchy.node(index); node.tip)
            document.editNode(node.id).tip = node.tip;
    const Frame after = Evaluator().evaluate(document);
    for (const auto& [index, world] : inPlace)
        if (hierarchy.node(index).kind != NodeKind::Joint && invertible(before.worlds[index]))
            moveSkins(document, after, index, index + 1, world * before.worlds[index].inverse());
}

} // namespace

void placeAtRest(Document& document, const std::map<NodeId, Affine>& worlds, bool withChildren, Report& report) {
    const Hierarchy hierarchy(*document.nodes);
    std::map<int, Affine> inPlace;
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        const auto wanted = worlds.find(node.id);
        if (wanted == worlds.end())
            continue;
        if (!invertible(wanted->second))
            throw Error(Message::tr("“%1” cannot be scaled to nothing in the rest pose.").arg(node.name));
        if (node.kind != NodeKind::Joint && withChildren)
            carry(document, node.id, wanted->second, report);
        else
            inPlace.emplace(index, wanted->second);
    }
    if (!inPlace.empty())
        placeInOneEdit(document, hierarchy, inPlace, withChildren, report);
}

} // namespace sinew
