#include "core/ops/skin/transfer.h"

#include "core/base/progress.h"
#include "core/document/avatars.h"
#include "core/edit/naming.h"
#include "core/edit/rest_edit.h"
#include "core/edit/shape_carrying.h"
#include "core/edit/skin_edit.h"
#include "core/math/rounding.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/transformed.h"
#include "core/ops/arguments.h"
#include "core/ops/physics/following.h"
#include "core/ops/scene/import.h"
#include "core/skin/membership.h"
#include "core/skin/snapshots.h"
#include "core/skin/weight_transfer.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Of the diagonal of the source's bounds, as in the paper on weight inpainting.
constexpr double usualTransferReach = 0.05;

TransferLimits limitsOf(const TransferWeights& settings, const Welding& source) {
    Box bounds;
    for (const Vec3f& point : source.points)
        bounds.extend(point.cast<double>());
    return {settings.within.value_or(usualTransferReach * bounds.diagonal().norm()), settings.angle * radiansPerDegree};
}

/// `given` is on the surface of `from`, and the result on that of `to`.
WeightField carriedField(const WeightTransfer& way, const WeightField& given, const SkinEdit& from, const SkinEdit& to,
                         const Progress& progress) {
    WeightField field = to.field();
    int width = 1;
    for (const WeightField::MeshWeights& layer : field.meshes())
        width = std::max(width, layer.weights.width());
    const Weights carried = way.carried(given, width, progress);
    for (PointIndex point = 0; point < field.pointCount(); ++point) {
        Row row(carried.row(point).begin(), carried.row(point).end());
        for (Influence& influence : row)
            influence.slot =
                static_cast<JointSlot>(to.rest().hierarchy->indexOf(from.rest().hierarchy->node(influence.slot).id));
        field.set(point, std::move(row));
    }
    return field;
}

void keepAsSnapshot(const std::string& name, const Document& weighted, std::span<const NodeId> meshes,
                    Document& document) {
    for (const NodeId node : meshes) {
        const Skin then = weighted.meshes->at(node).skin.value_or(Skin());
        if (std::optional<Skin>& skin = document.meshes.edit().at(node).skin)
            keepSnapshot(*skin, {name, adoptedWeights(*skin, *then.weights, *then.joints)});
    }
}

/// Both are taken at rest. The sources' snapshots of these names are carried over too.
void transfer(const Document& source, const std::vector<NodeId>& sources, Document& document,
              const std::vector<NodeId>& targets, const TransferWeights& settings,
              std::span<const std::string> snapshots, const OperationContext& context) {
    const SkinEdit from(source, sources);
    const WeightField given = from.field();
    const Welding& surface = from.surface().welding;
    if (surface.triangles.empty())
        throw Error(Message::tr("The mesh to take weights from has no triangles."));
    const Frame rest = Evaluator().evaluate(document);

    // A mesh that is new to skinning has nothing to keep, so locks do not apply to it.
    const auto nodes = document.nodes;
    const bool allNew =
        std::ranges::none_of(targets, [&](NodeId node) { return document.meshes->at(node).skin.has_value(); });
    for (Node& node : allNew ? document.nodes.edit() : std::span<Node>())
        node.weightsLocked = false;
    const WeightField::MeshWeights& widest =
        *std::ranges::max_element(given.meshes(), {}, [](const auto& layer) { return layer.weights.width(); });
    const NodeId anyJoint = from.rest().hierarchy->node(widest.joints.front()).id;
    for (const NodeId node : targets)
        if (MeshInstance& instance = document.meshes.edit().at(node); !instance.skin)
            instance.skin = Skin{
                .joints = std::vector{skinJointFor(anyJoint, rest.world(node).matrix(), *rest.hierarchy, rest.worlds)},
                .weights = Weights(instance.mesh->positions.size(), widest.weights.width())};

    const SkinEdit to(document, targets);
    const WeightTransfer way(surface, to.surface().welding, limitsOf(settings, surface), context.progress.part(0, 0.5));
    const WeightField field = carriedField(way, given, from, to, context.progress.part(0.5, 1));
    const std::vector<bool> paintedThere = from.painted();
    std::vector<bool> painted = to.painted();
    for (PointIndex point = 0; point < field.pointCount(); ++point)
        if (const SurfaceMatch& match = way.matches()[point]; field.editable(point))
            painted[point] = match.isCopied && paintedThere[nearestCorner(match.nearest)];
    document = to.withWeights(field, painted);
    for (const std::string& name : snapshots)
        keepAsSnapshot(name,
                       to.withWeights(carriedField(way, from.snapshot(name), from, to, context.progress.part(1, 1))),
                       targets, document);
    if (field.pointCount() > 0 && std::ranges::none_of(way.matches(), &SurfaceMatch::isCopied))
        context.report->warn(
            Message::tr(
                "“%1” is nowhere near the mesh that it takes weights from, or faces another way. It has those of the nearest places.")
                .arg(document.node(targets.front()).name),
            targets.front());
    document.nodes = nodes;
}

void requireSkin(const Document& document, NodeId node) {
    if (const MeshInstance* instance = document.findMesh(node); !instance || !instance->skin)
        throw Error(Message::tr("“%1” is not a bound mesh.").arg(document.node(node).name));
}

/// Keeps the curves and amounts of the morph targets whose names the new mesh has too.
void carryMorphs(Document& document, NodeId node, const MeshInstance& old, Report& report) {
    MeshInstance& now = document.meshes.edit().at(node);
    const std::vector<MorphTarget>& targets = now.mesh->morphTargets;
    std::map<std::size_t, std::size_t> newPlaces;
    for (std::size_t place = 0; place < old.morphAmounts.size(); ++place) {
        const std::string& name = old.mesh->morphTargets[place].name;
        const bool samePlace = place < targets.size() && targets[place].name == name;
        const std::size_t found =
            samePlace ? place : std::ranges::find(targets, name, &MorphTarget::name) - targets.begin();
        if (found == targets.size())
            report.warn(Message::tr("The new “%1” has no morph target “%2”, so any keys on it are gone.")
                            .arg(document.node(node).name, name),
                        node);
        else
            now.morphAmounts[newPlaces[place] = found] = old.morphAmounts[place];
    }
    forEachKeySet(document.clips, [&](Shared<Clip>& clip) {
        if (const NodeTrack* track = clip->track(node); !track || track->morphs.empty())
            return;
        std::vector<Curve>& curves = clip.edit().tracks.at(node).edit().morphs;
        const std::vector<Curve> oldCurves = std::exchange(curves, std::vector<Curve>(targets.size()));
        for (const auto& [from, to] : newPlaces)
            curves[to] = oldCurves[from];
    });
}

} // namespace

OperationInfo TransferWeights::info() {
    return {
        "transfer-weights", Message::tr("Transfer Weights"),
        Message::tr(
            "Gives meshes, such as clothes, the weights of a bound mesh where they lie near it and face the same way, and fills the rest smoothly.")};
}

Fields TransferWeights::fields() {
    return {{"from", Message::tr("From"), &from},
            {"to", Message::tr("To"), &to},
            {"within", Message::tr("Copy within"), &within, Unit::Metres, positive},
            {"angle", Message::tr("Facing may differ by"), &angle, Unit::Degrees, {0, 180}},
            {"shapes", Message::tr("Also the shapes that they lack"), &shapes}};
}

void TransferWeights::apply(Document& document, const OperationContext& context) const {
    const NodeId source = resolve(document, from);
    requireSkin(document, source);
    const std::vector<NodeId> targets = resolve(document, to);
    requireMeshes(document, targets);
    transferWeights({source}, targets, *this, document, context);
}

void transferWeights(const std::vector<NodeId>& sources, const std::vector<NodeId>& targets,
                     const TransferWeights& settings, Document& document, const OperationContext& context) {
    const Document before = document;
    transfer(before, sources, document, targets, settings, {}, context);
    for (const NodeId target : settings.shapes ? targets : std::vector<NodeId>())
        carryShapes({&before, sources, {}, settings.within}, document, target, context.progress.part(1, 1));
}

OperationInfo ReplaceMeshes::info() {
    return {
        "replace-meshes", Message::tr("Replace Mesh"),
        Message::tr(
            "Puts a file's meshes in place of bound ones, paired by name, and carries the weights over. The skeleton and clips stay.")};
}

Fields ReplaceMeshes::fields() {
    Fields all{{"file", Message::tr("File"), &file},
               {"meshes", Message::tr("Meshes; none means all that are bound"), &meshes},
               characterField(character)};
    std::ranges::move(importFields(options), std::back_inserter(all));
    return all;
}

void ReplaceMeshes::apply(Document& document, const OperationContext& context) const {
    requireFile(file);
    const Document before = document;
    const std::vector<NodeId> old =
        meshes.empty() ? visibleSkins(document, resolve(document, character)) : resolve(document, meshes);
    for (const NodeId node : old)
        requireSkin(document, node);
    const Document guest = readDocument(file, options, *context.report, context.progress);
    const Frame guestRest = Evaluator().evaluate(guest);
    const bool oneForOne = old.size() == 1 && guest.meshes->size() == 1;

    const CharacterId owner = document.node(old.front()).character;
    RestEdit tree(document);
    std::map<NodeId, NodeId> arrivals; // ours, and the guest's that it takes the mesh of
    for (const auto& [theirs, instance] : *guest.meshes) {
        const std::string& name = guest.node(theirs).name;
        const auto same = std::ranges::find_if(old, [&](NodeId node) {
            return (oneForOne || document.node(node).name == name) && !arrivals.contains(node);
        });
        if (same != old.end())
            arrivals.emplace(*same, theirs);
        else if (!nodeNames(document, owner).contains(name)) // else it is a prop or a mesh that was not chosen
            arrivals.emplace(tree.add({.name = name, .character = owner}, Affine::Identity()), theirs);
    }
    if (arrivals.empty())
        throw Error(Message::tr("“%1” has no mesh to put in place of these.").arg(file));
    document = tree.finish(*context.report);

    std::vector<NodeId> targets;
    for (const auto& [ours, theirs] : arrivals) {
        const MeshInstance& instance = guest.meshes->at(theirs);
        const Affine toNode = tree.world(ours).inverse() * restPlacement(theirs, instance, guestRest);
        if (!invertible(toNode))
            throw Error(Message::tr("“%1” is scaled to nothing.").arg(guest.node(theirs).name));
        document.meshes.edit()[ours] = {
            toNode.matrix().isIdentity(doubleRounding) ? instance.mesh : transformed(*instance.mesh, toNode),
            std::nullopt, instance.morphAmounts};
        if (const MeshInstance* replaced = before.findMesh(ours)) {
            // Its keys are still in the order of the old mesh's shapes, so they are kept out of this.
            Document unkeyed = document;
            unkeyed.clips.clear();
            carryShapes({&before, {ours}}, unkeyed, ours, context.progress.part(0, 0));
            document.meshes = unkeyed.meshes;
            carryMorphs(document, ours, *replaced, *context.report);
        }
        if (const auto terms = guest.avatars->received.find(theirs); terms != guest.avatars->received.end())
            document.avatars.edit().received[ours] = terms->second;
        targets.push_back(ours);
    }
    transfer(before, old, document, targets, {}, snapshotNames(before, owner), context);

    for (const NodeId node : old) {
        if (arrivals.contains(node)) {
            carryRipples(before, document, node);
            continue;
        }
        context.report->warn(
            Message::tr(
                "The file has no mesh named “%1”, so the old one was kept. Delete it if it is no longer wanted.")
                .arg(document.node(node).name),
            node);
    }
}

} // namespace sinew::ops
