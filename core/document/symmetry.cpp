#include "core/document/symmetry.h"

#include "core/document/naming.h"
#include "core/document/rest_edit.h"
#include "core/rig/orientation.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

Mat3 axesOf(const Affine& world) {
    return decompose(world).transform.rotation.toRotationMatrix();
}

/// Which of a twin's axes point against the reflections of the node's. Rigs differ in this, so an existing pair keeps
/// its own way; a new one has X reversed, which leaves Y along the bone.
Vec3 axisFlips(const Mat3& mirror, const Frame& frame, NodeId node, NodeId twin) {
    if (!frame.hierarchy->find(node) || !frame.hierarchy->find(twin))
        return {-1, 1, 1};
    const Vec3 agreement = (axesOf(frame.world(twin)).transpose() * mirror * axesOf(frame.world(node))).diagonal();
    const Vec3 flips = agreement.cwiseSign();
    return agreement.cwiseAbs().minCoeff() > 0.7 && flips.prod() < 0 ? flips : Vec3(-1, 1, 1);
}

JointLimits mirroredLimits(JointLimits limits, const Vec3& flips) {
    for (int axis = 0; axis < 3; ++axis)
        if (flips[axis] > 0)
            limits.least[axis] = -std::exchange(limits.most[axis], -limits.least[axis]);
    return limits;
}

std::optional<Side> sideAt(const Symmetry& symmetry, const Vec3& position, double tolerance) {
    const double across = unitVector(symmetry.axis).dot(position) - symmetry.offset;
    if (std::abs(across) <= tolerance)
        return std::nullopt;
    return across > 0 ? Side::Left : Side::Right;
}

double planeTolerance(const Frame& rest) {
    Box bounds(Vec3::Zero());
    for (const Affine& world : rest.worlds)
        bounds.extend(world.translation());
    return 1e-3 * bounds.diagonal().norm();
}

/// `conventions` is a rest pose in which existing pairs are still alike.
int mirror(Document& document, const std::set<NodeId>& nodes, const Frame& conventions, Report& report) {
    const Frame rest = Evaluator().evaluate(document);
    const double tolerance = planeTolerance(rest);
    NameSet taken = nodeNames(document);
    std::vector<NodeId> sided;
    for (const Node& node : rest.hierarchy->nodes()) {
        const auto side = sideAt(document.symmetry, rest.world(node.id).translation(), tolerance);
        if (!nodes.contains(node.id) || document.findMesh(node.id) || !(side || sideOf(node.name)))
            continue;
        sided.push_back(node.id);
        if (side && !sideOf(node.name))
            document.editNode(node.id).name = *taken.insert(freeName(withSide(node.name, *side), taken)).first;
    }

    std::map<NodeId, NodeId> twins = twinsOf(document);
    const Affine across = reflection(document.symmetry);
    std::set<NodeId> done;
    RestEdit edit(document);
    for (const NodeId id : sided) {
        if (done.contains(id))
            continue;
        Node image = edit.node(id);
        const Vec3 flips = axisFlips(across.linear(), conventions, id, twins[id]);
        Affine world = withAxes(edit.world(id), across.linear() * axesOf(edit.world(id)) * flips.asDiagonal());
        world.translation() = across * world.translation();
        if (const NodeId parentTwin = twins[image.parent])
            image.parent = parentTwin;
        if (!twins[id])
            twins[id] = edit.add(
                {.parent = image.parent, .name = mirroredName(image.name).value_or(image.name), .kind = image.kind},
                world);
        const NodeId twin = twins[id];
        edit.place(twin, world);
        edit.reparent(twin, image.parent);
        Node& settings = edit.settings(twin);
        settings.rotationOrder = image.rotationOrder;
        settings.deforms = image.deforms;
        settings.limits = image.limits ? std::optional(mirroredLimits(*image.limits, flips)) : std::nullopt;
        done.insert(twin);
    }
    document = edit.finish(report);
    return static_cast<int>(done.size());
}

void repeatRenames(const Document& before, Document& after, const std::map<NodeId, NodeId>& twins) {
    std::vector<std::pair<NodeId, NodeId>> renamed;
    for (const auto& [node, twin] : twins)
        if (after.findNode(node) && after.findNode(twin) && after.node(node).name != before.node(node).name &&
            after.node(twin).name == before.node(twin).name)
            renamed.emplace_back(node, twin);
    for (const auto& [node, twin] : renamed) {
        NameSet taken = nodeNames(after);
        taken.erase(after.node(node).name);
        taken.erase(after.node(twin).name);
        const std::string name =
            freeName(withSide(after.node(node).name, sideOf(before.node(node).name).value_or(Side::Left)), taken);
        after.editNode(node).name = name;
        after.editNode(twin).name = freeName(mirroredName(name).value_or(name), taken);
    }
}

void repeatDeletions(Document& after, const std::map<NodeId, NodeId>& twins, Report& report) {
    std::optional<RestEdit> edit;
    for (const auto& [node, twin] : twins) {
        if (after.findNode(node) || !after.findNode(twin) || after.findMesh(twin))
            continue;
        if (!edit)
            edit.emplace(after);
        edit->remove(twin);
    }
    if (edit)
        after = edit->finish(report);
}

} // namespace

Affine reflection(const Symmetry& symmetry) {
    const Vec3 normal = unitVector(symmetry.axis);
    return aboutPivot(Affine(Eigen::Scaling(Vec3(Vec3::Ones() - 2 * normal))), symmetry.offset * normal);
}

std::map<NodeId, NodeId> twinsOf(const Document& document) {
    std::unordered_map<std::string_view, const Node*> byName;
    for (const Node& node : *document.nodes)
        byName.emplace(node.name, &node);
    std::map<NodeId, NodeId> twins;
    for (const auto& [name, node] : byName)
        if (const auto other = mirroredName(name))
            if (const auto twin = byName.find(*other); twin != byName.end() && twin->second->kind == node->kind)
                twins.emplace(node->id, twin->second->id);
    return twins;
}

int mirrorNodes(Document& document, std::span<const NodeId> nodes, Report& report) {
    return mirror(document, {nodes.begin(), nodes.end()}, Evaluator().evaluate(document), report);
}

void repeatOnOtherSide(const Document& before, Document& after, Report& report) {
    if (before.nodes.is(after.nodes))
        return;
    const std::map<NodeId, NodeId> oldTwins = twinsOf(before);
    repeatRenames(before, after, oldTwins);
    repeatDeletions(after, oldTwins, report);

    const Frame was = Evaluator().evaluate(before);
    const Frame now = Evaluator().evaluate(after);
    const std::map<NodeId, NodeId> twins = twinsOf(after);
    const auto changed = [&](NodeId id) {
        const auto index = was.hierarchy->find(id);
        if (!index)
            return true;
        const Node& old = was.hierarchy->node(*index);
        const Node& node = now.hierarchy->node(now.hierarchy->indexOf(id));
        return !was.world(id).isApprox(now.world(id), 1e-9) || old.parent != node.parent || old.limits != node.limits ||
               old.deforms != node.deforms || old.rotationOrder != node.rotationOrder;
    };
    std::set<NodeId> sources;
    for (const Node& node : now.hierarchy->nodes()) {
        const auto twin = twins.find(node.id);
        const Node* parent = after.findNode(node.parent);
        const bool isSocket = parent && parent->kind == NodeKind::Joint;
        if (twin != twins.end() ? changed(node.id) && !changed(twin->second)
                                : node.id.value > before.lastId && (node.kind == NodeKind::Joint || isSocket))
            sources.insert(node.id);
    }
    if (!sources.empty())
        mirror(after, sources, was, report);
}

} // namespace sinew
