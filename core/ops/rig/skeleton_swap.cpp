#include "core/ops/rig/skeleton_swap.h"

#include "core/edit/carried_snapshots.h"
#include "core/edit/naming.h"
#include "core/edit/rest_edit.h"
#include "core/edit/skin_edit.h"
#include "core/mesh/triangle_geometry.h"
#include "core/ops/arguments.h"
#include "core/ops/posing/constraints.h"
#include "core/skin/bones.h"
#include "core/skin/membership.h"

#include <algorithm>
#include <numeric>

namespace sinew::ops {
namespace {

using autorig::FittedJoint;

double areaOf(const Welding& surface) {
    const std::vector<double> areas = pointAreas({surface.points, surface.triangles});
    return std::reduce(areas.begin(), areas.end());
}

/// The highest joint at or above a node.
std::optional<int> topJoint(const Hierarchy& hierarchy, NodeId node) {
    std::optional<int> top;
    for (int index = hierarchy.indexOf(node); index != Hierarchy::noParent; index = hierarchy.parent(index))
        if (hierarchy.node(index).kind == NodeKind::Joint)
            top = index;
    return top;
}

/// For each fitted joint, the character's joint of that name, if any. None at all unless most of both skeletons
/// match and have the same parents, since a few common names do not make two skeletons one.
std::vector<NodeId> namesakes(const Document& document, const RigSubject& subject,
                              std::span<const FittedJoint> fitted) {
    std::map<std::string, NodeId> byName;
    for (const NodeId joint : subject.joints)
        byName.emplace(document.node(joint).name, joint);
    std::vector<NodeId> found(fitted.size());
    std::size_t count = 0;
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        const auto match = byName.find(fitted[index].name);
        if (match == byName.end())
            continue;
        const NodeId parent = document.node(match->second).parent;
        if (fitted[index].parent == Hierarchy::noParent ? !subject.joints.contains(parent)
                                                        : parent && parent == found[fitted[index].parent]) {
            found[index] = match->second;
            ++count;
        }
        byName.erase(match);
    }
    const std::size_t fewer = std::min(fitted.size(), subject.joints.size());
    return 10 * count >= 9 * fewer ? found : std::vector<NodeId>(fitted.size());
}

void dropMotion(Document& document, const std::set<NodeId>& joints, Report& report) {
    std::size_t changed = 0;
    const auto onJoint = [&](const auto& track) { return joints.contains(track.first); };
    for (auto clip = document.clips.begin(); clip != document.clips.end();) {
        const bool moves = std::ranges::any_of((*clip)->tracks, onJoint);
        if (moves) {
            ++changed;
            std::erase_if(clip->edit().tracks, onJoint);
        }
        clip = moves && (*clip)->tracks.empty() ? document.clips.erase(clip) : clip + 1;
    }
    if (changed > 0)
        report.warn(
            Message::tr(
                "Clips that moved the old skeleton (%1) have lost that motion. Those with no other were removed.")
                .arg(changed));
}

void removeOldJoints(Document& document, const RigSubject& subject, Report& report) {
    report.warn(Message::tr("The old skeleton (%1 joints) and its weights were replaced.").arg(subject.joints.size()));
    dropMotion(document, subject.joints, report);
    document = unbound(std::move(document), subject, report);
    for (const NodeId joint : subject.joints)
        document.editNode(joint).kind = NodeKind::Group;
    RestEdit edit(document);
    for (const NodeId joint : subject.joints)
        if (!document.findMesh(joint))
            edit.remove(joint);
    document = edit.finish(report);
}

/// Engines find joints by name, so a mesh named "Head" gives way.
void freeNames(Document& document, CharacterId character, std::span<const FittedJoint> fitted, Report& report) {
    for (const FittedJoint& joint : fitted) {
        for (Node& node : document.nodes.edit()) {
            if (node.name != joint.name || node.kind == NodeKind::Joint || node.character != character)
                continue;
            node.name = freeName(joint.name + "Mesh", nodeNames(document, character));
            report.warn(Message::tr("“%1” is now named “%2”, since a joint needs its name.").arg(joint.name, node.name),
                        node.id);
        }
    }
}

/// Joints that the template lacks, such as a ponytail's, keep their places on their parents.
void carryChildren(RestEdit& edit, std::span<const NodeId> placed) {
    const Frame& before = edit.before();
    const Hierarchy& hierarchy = *before.hierarchy;
    for (int index = 0; index < hierarchy.size(); ++index)
        if (const Node& node = hierarchy.node(index);
            node.kind == NodeKind::Joint && std::ranges::count(placed, node.id) == 0 && node.parent &&
            edit.world(node.parent).matrix() != before.world(node.parent).matrix())
            edit.place(node.id, Eigen::Translation3d(edit.world(node.parent).translation() -
                                                     before.world(node.parent).translation()) *
                                    before.worlds[index]);
}

void hangProps(Document& document, std::span<const NodeId> props, std::span<const NodeId> joints, Report& report) {
    RestEdit edit(document);
    const Frame& rest = edit.before();
    std::vector<int> indices;
    for (const NodeId joint : joints)
        if (document.node(joint).deforms)
            indices.push_back(rest.hierarchy->indexOf(joint));
    if (indices.empty())
        return;
    const std::vector<Bone> bones = bonesOf(*rest.hierarchy, rest.worlds, indices);
    Vertices vertices;
    for (const NodeId prop : props) {
        deform(prop, *document.findMesh(prop), rest, vertices);
        // What a prop is fixed to is near its middle, unless it is held by its origin, as a sword is.
        Box bounds;
        for (const Vec3f& position : vertices.positions)
            bounds.extend(position.cast<double>());
        const Vec3 origin = rest.world(prop).translation();
        const Vec3 place = bounds.isEmpty() || bounds.contains(origin) ? origin : Vec3(bounds.center());
        const Vec3 inwards = bounds.isEmpty() ? place : Vec3(place + 0.3 * (bounds.center() - place));
        const auto nearest = std::ranges::min_element(
            bones, {}, [&](const Bone& bone) { return (bone.nearestTo(inwards) - inwards).norm(); });
        edit.reparent(prop, rest.hierarchy->node(indices[nearest - bones.begin()]).id);
    }
    document = edit.finish(report);
}

} // namespace

RigSubject subjectOf(const Document& document, const CharacterRef& character, std::span<const NodeRef> named) {
    const Hierarchy hierarchy(*document.nodes);
    const std::vector<NodeId> chosen = resolveAny(document, named);
    requireMeshes(document, chosen);
    RigSubject subject{chosen.empty() ? resolve(document, character) : document.node(chosen.front()).character};
    std::set<std::optional<int>> used;
    std::set<std::optional<int>> usedByOthers;
    for (const auto& [node, instance] : *document.meshes) {
        const bool ours =
            chosen.empty() ? document.node(node).character == subject.character : std::ranges::count(chosen, node) > 0;
        if (ours)
            (!instance.skin && topJoint(hierarchy, node) ? subject.props : subject.skins).push_back(node);
        if (ours && !instance.skin)
            used.insert(topJoint(hierarchy, node));
        for (const SkinJoint& joint : instance.skin ? *instance.skin->joints : std::vector<SkinJoint>())
            (ours ? used : usedByOthers).insert(topJoint(hierarchy, joint.node));
    }
    for (const Node& node : hierarchy.nodes())
        if (const auto top = topJoint(hierarchy, node.id);
            node.kind == NodeKind::Joint && node.character == subject.character &&
            (chosen.empty() || used.contains(top)) && !usedByOthers.contains(top))
            subject.joints.insert(node.id);
    return subject;
}

Welding shapeOf(const Document& document, const RigSubject& subject) {
    const Frame rest = Evaluator().evaluate(document);
    Welding skins = restSurface(document, rest, subject.skins);
    if (areaOf(restSurface(document, rest, subject.props)) < 2 * areaOf(skins))
        return skins;
    std::vector<NodeId> all = subject.skins;
    all.insert(all.end(), subject.props.begin(), subject.props.end());
    return restSurface(document, rest, all);
}

void labelJoint(Document& document, const FittedJoint& joint, NodeId id, std::span<const NodeId> ids) {
    if (joint.label)
        document.editNode(id).part = joint.label;
    if (joint.twist)
        AddShare{id, ids[joint.twist->source], joint.twist->amount}.apply(document, {});
}

Document unbound(Document document, const RigSubject& subject, Report& report) {
    const Frame rest = Evaluator().evaluate(document);
    std::map<NodeId, Affine> worlds;
    for (const NodeId node : subject.skins) {
        std::optional<Skin>& skin = document.meshes.edit().at(node).skin;
        if (!skin)
            continue;
        const auto [placement, isPosed] = restPlacement(*skin, *rest.hierarchy, rest.worlds);
        if (isPosed)
            report.warn(Message::tr("“%1” was posed at rest, and is back in the shape in which it was modelled.")
                            .arg(document.node(node).name),
                        node);
        worlds.emplace(node, placement);
        skin.reset();
    }
    RestEdit edit(std::move(document));
    for (const auto& [node, world] : worlds)
        edit.place(node, world);
    return edit.finish(report);
}

std::vector<NodeId> swapSkeleton(Document& document, const RigSubject& subject, std::span<const FittedJoint> fitted,
                                 Report& report) {
    const Document before = document;
    std::vector<NodeId> ids = namesakes(document, subject, fitted);
    const bool replaces = !subject.joints.empty() && std::ranges::count(ids, NodeId()) == std::ssize(ids);
    if (replaces)
        removeOldJoints(document, subject, report);
    freeNames(document, subject.character, fitted, report);

    RestEdit edit(document);
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        const FittedJoint& joint = fitted[index];
        const NodeId parent = joint.parent == Hierarchy::noParent ? NodeId() : ids[joint.parent];
        if (ids[index])
            edit.place(ids[index], joint.world);
        else
            ids[index] = edit.add({.parent = parent,
                                   .name = joint.name,
                                   .kind = NodeKind::Joint,
                                   .deforms = joint.deforms,
                                   .character = subject.character},
                                  joint.world);
        edit.settings(ids[index]).oriented = true;
    }
    carryChildren(edit, ids);
    document = edit.finish(report);
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        document.editNode(ids[index]).tip =
            fitted[index].tip.isZero(0) ? std::nullopt : std::optional(fitted[index].tip);
        labelJoint(document, fitted[index], ids[index], ids);
    }
    if (replaces) {
        hangProps(document, subject.props, ids, report);
        carrySnapshots(before, document, subject.skins, ids, report);
    }
    return ids;
}

} // namespace sinew::ops
