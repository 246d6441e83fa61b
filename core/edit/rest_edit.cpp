#include "core/edit/rest_edit.h"

#include "core/anim/rebase.h"
#include "core/anim/refit.h"
#include "core/base/error.h"
#include "core/edit/naming.h"
#include "core/math/rounding.h"
#include "core/mesh/transformed.h"
#include "core/skin/membership.h"

#include "core/document/aids.h"
#include "core/document/pose_library.h"
#include "core/edit/attachments.h"
#include <algorithm>

namespace sinew {

namespace {

Skin withCorrectedBinds(Skin skin, const Frame& before, const std::unordered_map<NodeId, Affine>& worlds) {
    for (std::size_t slot = 0; slot < skin.joints->size(); ++slot) {
        const SkinJoint joint = (*skin.joints)[slot];
        const Affine& old = before.world(joint.node);
        if (const Affine& now = worlds.at(joint.node); now.matrix() != old.matrix() && invertible(now))
            skin.joints.edit()[slot].inverseBind = (now.inverse() * old).matrix() * joint.inverseBind;
    }
    return skin;
}

} // namespace

RestEdit::RestEdit(Document document)
    : original_(document), document_(std::move(document)), before_(Evaluator().evaluate(document_)) {
    worlds_.emplace(NodeId(), Affine::Identity());
    for (int index = 0; index < before_.hierarchy->size(); ++index)
        worlds_.emplace(before_.hierarchy->node(index).id, before_.worlds[index]);
}

std::vector<NodeId> RestEdit::children(NodeId parent) const {
    std::vector<NodeId> found;
    for (const Node& each : *document_.nodes)
        if (each.parent == parent)
            found.push_back(each.id);
    return found;
}

void RestEdit::place(NodeId node, const Affine& world) {
    worlds_.at(node) = world;
    touched_.insert(node);
}

void RestEdit::reparent(NodeId node, NodeId parent, Motion motion) {
    for (NodeId above = parent; above; above = document_.node(above).parent)
        if (above == node)
            throw Error(Message::tr("“%1” cannot go under itself or one of its own descendants.")
                            .arg(document_.node(node).name));
    if (document_.node(node).parent == parent)
        return;
    document_.editNode(node).parent = parent;
    touched_.insert(node);
    if (motion == Motion::Keep)
        keepingMotion_.insert(node);
    if (parent && document_.node(parent).character != document_.node(node).character)
        joinCharacter(node, document_.node(parent).character);
}

void RestEdit::joinCharacter(NodeId top, CharacterId character) {
    const std::vector<NodeId> nodes = Hierarchy(*document_.nodes).withDescendants({&top, 1});
    if (std::ranges::any_of(nodes, [&](NodeId each) { return node(each).kind == NodeKind::Joint; }))
        return;
    for (const NodeId each : nodes) {
        settings(each).name = freeName(node(each).name, nodeNames(document_, character));
        settings(each).character = character;
    }
}

NodeId RestEdit::add(Node node, const Affine& world) {
    const auto id = node.id = document_.newId<NodeId>();
    if (node.parent)
        node.character = document_.node(node.parent).character;
    else if (!document_.findCharacter(node.character))
        node.character = document_.characters.front().id;
    node.name = freeName(node.name, nodeNames(document_, node.character));
    document_.nodes.edit().push_back(std::move(node));
    worlds_.emplace(id, world);
    touched_.insert(id);
    return id;
}

void RestEdit::remove(NodeId node) {
    const NodeId parent = document_.node(node).parent;
    for (Node& each : document_.nodes.edit()) {
        if (each.parent == node) {
            each.parent = parent;
            touched_.insert(each.id);
            keepingMotion_.insert(each.id);
        }
    }
    std::erase_if(document_.nodes.edit(), [&](const Node& each) { return each.id == node; });
    removed_.insert(node);
}

Document RestEdit::finish(Report& report, const Progress& progress) {
    const Hierarchy hierarchy(*document_.nodes);
    settleLocals(hierarchy, report);
    for (const NodeId node : removed_) {
        if (document_.findMesh(node))
            document_.meshes.edit().erase(node);
        document_.heldPose.edit().erase(node);
    }
    keepSkinsInPlace();
    keepAttachmentsOfTurnedJoints(document_, before_, worlds_, touched_);
    // Rekeying takes nearly all the time.
    for (std::size_t rekeyed = 0; const Node& now : *document_.nodes) {
        progress.poll();
        const auto index = before_.hierarchy->find(now.id);
        if (index && (touched_.contains(now.id) || touched_.contains(now.parent)))
            keepMotion(now, *index,
                       keepingMotion_.contains(now.id) ? progress.step(rekeyed++, keepingMotion_.size()) : Progress());
        if (index && before_.hierarchy->node(*index).rotationOrder != now.rotationOrder)
            followRotationOrder(now);
    }
    forEachKeySet(document_.clips, [&](Shared<Clip>& clip) {
        for (const NodeId node : removed_)
            if (clip->track(node))
                clip.edit().tracks.erase(node);
    });
    return document_;
}

void RestEdit::settleLocals(const Hierarchy& hierarchy, Report& report) {
    std::unordered_map<NodeId, Transform> locals;
    for (const Node& each : hierarchy.nodes()) {
        if (!touched_.contains(each.id) && !touched_.contains(each.parent))
            continue;
        const Affine& parent = worlds_.at(each.parent);
        if (!invertible(parent))
            throw Error(Message::tr("“%1” cannot be placed, because its parent is scaled to nothing.").arg(each.name));
        const auto [local, sheared] = decompose(parent.inverse() * worlds_.at(each.id), each.rest.scale);
        // What differs only by rounding is left exactly as it was.
        Transform& rest = locals[each.id] = each.rest;
        if ((local.translation - rest.translation).norm() > zeroLength)
            rest.translation = local.translation;
        if (local.rotation.angularDistance(rest.rotation) > doubleRounding)
            rest.rotation = local.rotation;
        if (!local.scale.isApprox(rest.scale, doubleRounding))
            rest.scale = local.scale;
        if (sheared) {
            report.warn(
                Message::tr("“%1” would need shear there, so it has the nearest transform without.").arg(each.name),
                each.id);
            place(each.id, parent * rest.matrix());
        }
    }
    for (Node& each : document_.nodes.edit())
        if (const auto local = locals.find(each.id); local != locals.end())
            each.rest = local->second;
}

void RestEdit::keepSkinsInPlace() {
    const Hierarchy& tree = *before_.hierarchy;
    std::set<NodeId> weightless = removed_;
    std::set<NodeId> leaving = removed_;
    for (const Node& each : *document_.nodes) {
        if (!each.deforms || each.kind != NodeKind::Joint)
            weightless.insert(each.id);
        if (const auto index = tree.find(each.id); index && !each.deforms && tree.node(*index).deforms)
            leaving.insert(each.id);
    }
    const auto heirOf = [&](NodeId node) {
        int index = tree.indexOf(node);
        while (index != Hierarchy::noParent && weightless.contains(tree.node(index).id))
            index = tree.parent(index);
        return index == Hierarchy::noParent ? NodeId() : tree.node(index).id;
    };
    for (const auto& [owner, instance] : *original_.meshes) {
        if (!instance.skin || removed_.contains(owner))
            continue;
        std::map<NodeId, NodeId> heirs;
        for (const NodeId node : leaving)
            if (instance.skin->slotOf(node))
                heirs[node] = heirOf(node);
        const std::optional<Skin> skin =
            heirs.empty() ? instance.skin : withoutJoints(*instance.skin, heirs, tree, before_.worlds);
        if (!skin) {
            // With no joint left, the node's own transform counts again, which it did not while the mesh was skinned.
            const Affine toNode = worlds_.at(owner).inverse() * restPlacement(owner, instance, before_);
            const bool moves = invertible(toNode) && !toNode.matrix().isIdentity(floatRounding);
            document_.meshes.edit().at(owner) = {moves ? transformed(*instance.mesh, toNode) : instance.mesh,
                                                 std::nullopt, instance.morphAmounts};
        } else if (Skin corrected = withCorrectedBinds(*skin, before_, worlds_); corrected != *instance.skin) {
            document_.meshes.edit().at(owner).skin = std::move(corrected);
        }
    }
}

Reparenting RestEdit::reparentingOf(const Node& now, int oldIndex) const {
    NodeId anchor = now.parent;
    while (anchor && !before_.hierarchy->find(anchor))
        anchor = document_.node(anchor).parent;
    return {oldIndex, anchor ? before_.hierarchy->indexOf(anchor) : Hierarchy::noParent,
            (anchor ? before_.world(anchor).inverse() : Affine::Identity()) * worlds_.at(now.parent),
            before_.worlds[oldIndex].inverse() * worlds_.at(now.id), now};
}

void RestEdit::keepMotion(const Node& now, int oldIndex, const Progress& progress) {
    const Hierarchy& old = *before_.hierarchy;
    const Vec3& oldScale = old.node(oldIndex).rest.scale;
    Rebase rebase = Rebase::keepingMotion(parentWorld(old, before_.worlds, oldIndex), before_.worlds[oldIndex],
                                          worlds_.at(now.parent), worlds_.at(now.id));
    rebase.scale = (oldScale.array().abs() > zeroLength).select(now.rest.scale.array() / oldScale.array(), 1);
    const bool rekeys = keepingMotion_.contains(now.id) && invertible(before_.worlds[oldIndex]);
    std::size_t done = 0;
    forEachKeySet(document_.clips, [&](Shared<Clip>& clip) {
        const Clip& source = original_.clip(clip->id);
        const bool isLayer = &original_.owningClip(clip->id) != &source;
        if (auto rekeyed = rekeys && !isLayer ? reparentedTrack(source, old, reparentingOf(now, oldIndex),
                                                                progress.step(done++, document_.clips.size()))
                                              : std::nullopt)
            clip.edit().tracks[now.id] = std::move(*rekeyed);
        else if (const NodeTrack* track = source.track(now.id); track && !rebase.changesNothing())
            clip.edit().tracks[now.id] = rebase(*track);
    });
    if (!rebase.changesNothing()) {
        rebaseSavedPoses(document_.poseLibrary, now.id, rebase);
        rebaseBuffers(document_.aids, now.id, rebase);
    }
    if (const auto held = original_.heldPose->find(now.id); held != original_.heldPose->end())
        document_.heldPose.edit()[now.id] = rebase(held->second);
}

void RestEdit::followRotationOrder(const Node& now) {
    forEachKeySet(document_.clips, [&](Shared<Clip>& clip) {
        if (const NodeTrack* track = clip->track(now.id); track && std::holds_alternative<EulerTrack>(track->turn)) {
            RotationTrack& turn = clip.edit().tracks.at(now.id).edit().turn;
            turn = toEulerTrack(turn, now.rotationOrder);
        }
    });
}

} // namespace sinew
