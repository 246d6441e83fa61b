#include "core/document/symmetry.h"

#include "core/document/naming.h"
#include "core/document/rest_edit.h"
#include "core/document/twin_settings.h"
#include "core/rig/orientation.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

std::string asWritten(const std::string& name) {
    return name;
}

/// Without letter case, and without the serial number that some exporters put after every name.
std::string loosely(const std::string& name) {
    const std::size_t beforeDigits = name.find_last_not_of("0123456789");
    std::string loose =
        name.substr(0, beforeDigits != std::string::npos && name[beforeDigits] == '_' ? beforeDigits : name.size());
    for (char& letter : loose)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return loose;
}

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

/// Whether the twins that there are have their left on the lesser side, as those of a character that faces -Z do.
bool leftIsLesser(const Document& document, const Frame& rest) {
    double lead = 0;
    for (const auto& [node, twin] : twinsOf(document))
        if (sideOf(document.node(node).name) == Side::Left)
            lead +=
                unitVector(document.symmetry.axis).dot(rest.world(node).translation() - rest.world(twin).translation());
    return lead < 0;
}

double planeTolerance(const Frame& rest) {
    Box bounds(Vec3::Zero());
    for (const Affine& world : rest.worlds)
        bounds.extend(world.translation());
    return 1e-3 * bounds.diagonal().norm();
}

/// Those of the nodes that belong to one side, parents first. Their names get that side where they have none.
std::vector<NodeId> givenSides(Document& document, const std::set<NodeId>& nodes, const Frame& rest) {
    const double tolerance = planeTolerance(rest);
    const bool swapped = leftIsLesser(document, rest);
    NameSet taken = nodeNames(document);
    std::vector<NodeId> sided;
    for (const Node& node : rest.hierarchy->nodes()) {
        const auto side = sideAt(document.symmetry, rest.world(node.id).translation(), tolerance);
        if (!nodes.contains(node.id) || document.findMesh(node.id) != nullptr || !(side || sideOf(node.name)))
            continue;
        sided.push_back(node.id);
        if (!side || sideOf(node.name))
            continue;
        const Side named = (*side == Side::Left) != swapped ? Side::Left : Side::Right;
        document.editNode(node.id).name = *taken.insert(freeName(withSide(node.name, named), taken)).first;
    }
    return sided;
}

/// `conventions` is a rest pose in which existing pairs are still alike. Returns the nodes that were mirrored.
std::vector<NodeId> mirror(Document& document, const std::set<NodeId>& nodes, const Frame& conventions,
                           Report& report) {
    const Frame rest = Evaluator().evaluate(document);
    const double tolerance = planeTolerance(rest);
    std::vector<NodeId> sided = givenSides(document, nodes, rest);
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
        else if (twins[id] && image.parent &&
                 sideAt(document.symmetry, edit.world(image.parent).translation(), tolerance))
            image.parent = edit.node(twins[id]).parent; // never a parent on the wrong side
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
        settings.oriented = image.oriented;
        settings.limits = image.limits ? std::optional(mirroredLimits(*image.limits, flips)) : std::nullopt;
        done.insert(twin);
    }
    document = edit.finish(report);
    std::erase_if(sided, [&](NodeId id) { return done.contains(id); });
    return sided;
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

/// Twins that both lie on one side, as those of a second character do, are not each other's images in this plane.
void dropStrangers(std::set<NodeId>& nodes, const std::map<NodeId, NodeId>& twins, const Symmetry& symmetry,
                   const Frame& rest) {
    const double tolerance = planeTolerance(rest);
    const auto sideOfNode = [&](NodeId node) {
        return rest.hierarchy->find(node) ? sideAt(symmetry, rest.world(node).translation(), tolerance) : std::nullopt;
    };
    for (const auto& [node, twin] : twins)
        if (const auto side = sideOfNode(node); side && side == sideOfNode(twin))
            nodes.erase(node);
}

/// The plane goes along with a skeleton that is moved or turned as a whole.
void carryPlane(Document& after, const Frame& was, const Frame& now) {
    std::vector<NodeId> joints;
    for (const Node& node : *after.nodes) {
        if (node.kind != NodeKind::Joint || !was.hierarchy->find(node.id))
            continue;
        if (was.world(node.id).isApprox(now.world(node.id), 1e-9))
            return;
        joints.push_back(node.id);
    }
    after.symmetry = symmetryOfJoints(after, joints).value_or(after.symmetry);
}

void repeatNodeEdits(const Document& before, Document& after, Report& report) {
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
               old.deforms != node.deforms || old.rotationOrder != node.rotationOrder || old.oriented != node.oriented;
    };
    std::set<NodeId> sources;
    for (const Node& node : now.hierarchy->nodes()) {
        const auto twin = twins.find(node.id);
        const Node* parent = after.findNode(node.parent);
        const bool isSocket = parent != nullptr && parent->kind == NodeKind::Joint;
        if (twin != twins.end() ? changed(node.id) && !changed(twin->second)
                                : node.id.value > before.lastId && (node.kind == NodeKind::Joint || isSocket))
            sources.insert(node.id);
    }
    for (const auto& [node, twin] : twins)
        for (const NodeId control : controlsServing(after, node))
            if (control.value > before.lastId && !twins.contains(control))
                sources.insert(control);
    dropStrangers(sources, oldTwins, after.symmetry, was);
    carryPlane(after, was, now);
    if (!sources.empty())
        mirror(after, sources, was, report);
}

} // namespace

double middleAlong(const Document& document, Axis axis) {
    const Frame rest = Evaluator().evaluate(document);
    const Vec3 normal = unitVector(axis);
    std::vector<double> middles;
    for (const auto& [node, twin] : twinsOf(document))
        middles.push_back(normal.dot(rest.world(node).translation() + rest.world(twin).translation()) / 2);
    if (!middles.empty()) {
        std::ranges::sort(middles);
        return middles[middles.size() / 2];
    }
    if (document.meshes->empty())
        return 0;
    // A model that straddles the origin was most likely made around it, whatever it holds in one hand.
    const Box bounds = worldBounds(document, rest);
    const double middle = bounds.isEmpty() ? 0 : normal.dot(bounds.center());
    return bounds.isEmpty() || std::abs(middle) < 0.1 * normal.dot(bounds.sizes()) ? 0 : middle;
}

Symmetry symmetryPlaneOf(const Document& document) {
    return document.symmetry == Symmetry() ? Symmetry{.offset = middleAlong(document, Axis::X)} : document.symmetry;
}

Affine reflection(const Symmetry& symmetry) {
    const Vec3 normal = unitVector(symmetry.axis);
    return aboutPivot(Affine(Eigen::Scaling(Vec3(Vec3::Ones() - 2 * normal))), symmetry.offset * normal);
}

std::map<NodeId, NodeId> twinsOf(const Document& document) {
    std::map<NodeId, NodeId> twins;
    for (const auto spelling : {asWritten, loosely}) {
        std::map<std::pair<NodeKind, std::string>, std::array<std::vector<NodeId>, 2>> sidesOf;
        for (const Node& node : *document.nodes) {
            const auto side = twins.contains(node.id) ? std::nullopt : sideOf(node.name);
            if (side)
                sidesOf[{node.kind, spelling(*side == Side::Left ? node.name : mirroredName(node.name).value_or(""))}]
                       [static_cast<std::size_t>(*side)]
                           .push_back(node.id);
        }
        for (const auto& [name, sides] : sidesOf) {
            if (sides[0].size() == 1 && sides[1].size() == 1) {
                twins.emplace(sides[0][0], sides[1][0]);
                twins.emplace(sides[1][0], sides[0][0]);
            }
        }
    }
    return twins;
}

std::vector<NodeId> withLiveTwins(const Document& document, std::vector<NodeId> nodes) {
    if (document.symmetry.live)
        for (const auto& [node, twin] : twinsOf(document))
            if (std::ranges::count(nodes, node) > 0 && std::ranges::count(nodes, twin) == 0)
                nodes.push_back(twin);
    return nodes;
}

std::optional<Symmetry> symmetryOfJoints(const Document& document, std::span<const NodeId> joints) {
    // A fit to a symmetric mesh is this near to it, as a share of the skeleton's diagonal. A posed limb is not.
    constexpr double slack = 0.005;
    const Frame rest = Evaluator().evaluate(document);
    const std::map<NodeId, NodeId> twins = twinsOf(document);
    Box bounds;
    std::vector<std::pair<Vec3, Vec3>> pairs;
    for (const NodeId joint : joints) {
        bounds.extend(rest.world(joint).translation());
        if (const auto twin = twins.find(joint); twin != twins.end())
            pairs.emplace_back(rest.world(joint).translation(), rest.world(twin->second).translation());
    }
    if (pairs.empty())
        return std::nullopt;
    for (const Axis axis : {Axis::X, Axis::Z}) {
        Symmetry symmetry{true, axis};
        for (const auto& [own, other] : pairs)
            symmetry.offset += unitVector(axis).dot(own + other) / 2 / static_cast<double>(pairs.size());
        const double tolerance = slack * bounds.diagonal().norm();
        if (std::abs(symmetry.offset) < tolerance / 10) // it was modelled about the origin
            symmetry.offset = 0;
        const auto isMirrored = [&](const auto& pair) {
            return (reflection(symmetry) * pair.first - pair.second).norm() < tolerance;
        };
        if (std::ranges::all_of(pairs, isMirrored))
            return symmetry;
    }
    return std::nullopt;
}

int mirrorNodes(Document& document, std::span<const NodeId> nodes, Report& report) {
    std::set<NodeId> sources(nodes.begin(), nodes.end());
    const std::map<NodeId, NodeId> twins = twinsOf(document);
    const Frame rest = Evaluator().evaluate(document);
    for (const NodeId node : givenSides(document, std::set(sources), rest))
        if (!twins.contains(node) || !sources.contains(twins.at(node)) ||
            rest.hierarchy->indexOf(node) < rest.hierarchy->indexOf(twins.at(node))) // of a pair, the first leads
            std::ranges::copy(controlsServing(document, node), std::inserter(sources, sources.end()));
    const std::vector<NodeId> mirrored = mirror(document, sources, rest, report);
    mirrorSettings(document, mirrored);
    return static_cast<int>(mirrored.size());
}

void repeatOnOtherSide(const Document& before, Document& after, Report& report) {
    if (!before.nodes.is(after.nodes))
        repeatNodeEdits(before, after, report);
    if (!before.nodes.is(after.nodes) || !before.controlRig.is(after.controlRig) || !before.physics.is(after.physics))
        repeatSettings(before, after);
}

} // namespace sinew
