#include "core/document/rest_edit.h"

#include "core/anim/rebase.h"
#include "core/anim/refit.h"
#include "core/base/error.h"
#include "core/document/naming.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew {
namespace {

/// The track of a node that takes over the motion of the removed ancestors in `chain`, which ends with the node.
NodeTrack absorbedTrack(const Clip& clip, std::span<const Node> chain, const Node& now) {
    std::set<double> allTimes;
    for (const Node& link : chain)
        if (const NodeTrack* track = clip.track(link.id))
            std::ranges::copy(track->keyTimes(), std::inserter(allTimes, allTimes.end()));
    const std::vector<double> times(allTimes.begin(), allTimes.end());
    const auto poseAt = [&](double time) {
        Affine local = Affine::Identity();
        for (const Node& link : chain) {
            const NodeTrack* track = clip.track(link.id);
            local = local * (track ? track->sample(time, link.rest).local(link.rest) : link.rest).matrix();
        }
        return NodePose::fromLocal(now.rest, decompose(local, now.rest.scale).transform);
    };
    const NodeTrack* own = clip.track(now.id);
    NodeTrack track{.morphs = own ? own->morphs : std::vector<Curve>()};
    track.offset = refitVectors([&](double time) { return poseAt(time).offset; }, times,
                                1e-4 * std::max(now.rest.translation.norm(), 0.01));
    track.turn = refitRotations([&](double time) { return poseAt(time).turn; }, times, now.rotationOrder);
    if (std::ranges::any_of(times, [&](double time) { return !poseAt(time).scale.isApprox(now.rest.scale, 1e-5); }))
        track.scale =
            refitVectors([&](double time) { return poseAt(time).scale; }, times, 1e-4 * now.rest.scale.norm());
    return track;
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

void RestEdit::reparent(NodeId node, NodeId parent) {
    for (NodeId above = parent; above; above = document_.node(above).parent)
        if (above == node)
            throw Error(Message::tr("“%1” cannot go under itself or one of its own descendants.")
                            .arg(document_.node(node).name));
    if (document_.node(node).parent == parent)
        return;
    document_.editNode(node).parent = parent;
    touched_.insert(node);
}

NodeId RestEdit::add(Node node, const Affine& world) {
    const auto id = node.id = document_.newId<NodeId>();
    node.name = freeName(node.name, nodeNames(document_));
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
        }
    }
    std::erase_if(document_.nodes.edit(), [&](const Node& each) { return each.id == node; });
    removed_.insert(node);
}

Document RestEdit::finish(Report& report) {
    const Hierarchy hierarchy(*document_.nodes);
    settleLocals(hierarchy, report);
    for (const NodeId node : removed_) {
        if (document_.findMesh(node))
            document_.meshes.edit().erase(node);
        document_.heldPose.edit().erase(node);
    }
    keepSkinsInPlace();
    keepMotion(hierarchy);
    for (Shared<Clip>& clip : document_.clips)
        for (const NodeId node : removed_)
            if (clip->track(node))
                clip.edit().tracks.erase(node);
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
        if ((local.translation - rest.translation).norm() > 1e-12)
            rest.translation = local.translation;
        if (local.rotation.angularDistance(rest.rotation) > 1e-9)
            rest.rotation = local.rotation;
        if (!local.scale.isApprox(rest.scale, 1e-9))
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
    const auto heirOf = [&](NodeId node) {
        const Hierarchy& old = *before_.hierarchy;
        int index = old.indexOf(node);
        while (index != Hierarchy::noParent &&
               (removed_.contains(old.node(index).id) || old.node(index).kind != NodeKind::Joint))
            index = old.parent(index);
        return index == Hierarchy::noParent ? NodeId() : old.node(index).id;
    };
    for (const auto& [owner, instance] : *original_.meshes) {
        if (!instance.skin || removed_.contains(owner))
            continue;
        std::optional<Skin> skin = instance.skin;
        std::map<NodeId, NodeId> heirs;
        for (const NodeId node : removed_)
            if (before_.hierarchy->find(node) && skin->slotOf(node))
                heirs[node] = heirOf(node);
        if (!heirs.empty())
            skin = withoutJoints(*skin, heirs, *before_.hierarchy, before_.worlds);
        for (std::size_t slot = 0; skin && slot < skin->joints->size(); ++slot) {
            const SkinJoint joint = (*skin->joints)[slot];
            const Affine& old = before_.world(joint.node);
            if (const Affine& now = worlds_.at(joint.node); now.matrix() != old.matrix() && invertible(now))
                skin->joints.edit()[slot].inverseBind = (now.inverse() * old).matrix() * joint.inverseBind;
        }
        if (skin != instance.skin)
            document_.meshes.edit().at(owner).skin = skin;
    }
}

void RestEdit::keepMotion(const Hierarchy& hierarchy) {
    const Hierarchy& old = *before_.hierarchy;
    for (const Node& listed : hierarchy.nodes()) {
        const auto index = old.find(listed.id);
        if (!index || (!touched_.contains(listed.id) && !touched_.contains(listed.parent)))
            continue;
        const Node& now = document_.node(listed.id);
        const Node& was = old.node(*index);
        Rebase rebase = Rebase::keepingMotion(parentWorld(old, before_.worlds, *index), before_.worlds[*index],
                                              worlds_.at(now.parent), worlds_.at(now.id));
        rebase.scale =
            (was.rest.scale.array().abs() > 1e-12).select(now.rest.scale.array() / was.rest.scale.array(), 1);

        std::vector<Node> chain{was};
        for (int above = old.parent(*index); above != Hierarchy::noParent && removed_.contains(old.node(above).id);
             above = old.parent(above))
            chain.insert(chain.begin(), old.node(above));
        for (Shared<Clip>& clip : document_.clips) {
            const Clip& source = original_.clip(clip->id);
            if (std::any_of(chain.begin(), chain.end() - 1, [&](const Node& link) { return source.track(link.id); }))
                clip.edit().tracks[now.id] = absorbedTrack(source, chain, now);
            else if (const NodeTrack* track = source.track(now.id); track && !rebase.changesNothing())
                clip.edit().tracks[now.id] = rebase(*track);
        }
        if (const auto held = original_.heldPose->find(now.id); held != original_.heldPose->end())
            document_.heldPose.edit()[now.id] = rebase(held->second);
    }
}

} // namespace sinew
