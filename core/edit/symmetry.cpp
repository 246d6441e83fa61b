#include "core/edit/symmetry.h"

#include "core/edit/driver_edit.h"
#include "core/edit/naming.h"
#include "core/edit/rest_edit.h"
#include "core/edit/twin_settings.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {
namespace {

/// A share of the scene's size. A joint that was placed on the plane by hand is this near it, and no limb's is.
constexpr double onPlaneShare = 1e-3;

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
bool leftIsLesser(const Document& document, const Character& character, const Frame& rest) {
    double lead = 0;
    for (const auto& [node, twin] : twinsOf(document, character.id))
        if (sideOf(document.node(node).name) == Side::Left)
            lead += unitVector(character.symmetry.axis)
                        .dot(rest.world(node).translation() - rest.world(twin).translation());
    return lead < 0;
}

double planeTolerance(const Frame& rest) {
    Box bounds(Vec3::Zero());
    for (const Affine& world : rest.worlds)
        bounds.extend(world.translation());
    return onPlaneShare * bounds.diagonal().norm();
}

/// Those of the nodes that belong to one side, parents first. Without a twin or a side, a name gets that side.
std::vector<NodeId> givenSides(Document& document, const std::set<NodeId>& nodes, const Frame& rest) {
    const double tolerance = planeTolerance(rest);
    const std::map<NodeId, NodeId> twins = twinsOf(document);
    std::map<CharacterId, bool> swapped;
    for (const Character& character : document.characters)
        swapped[character.id] = leftIsLesser(document, character, rest);
    std::vector<NodeId> sided;
    for (const Node& node : rest.hierarchy->nodes()) {
        const auto side =
            sideAt(document.character(node.character).symmetry, rest.world(node.id).translation(), tolerance);
        if (!nodes.contains(node.id) || document.findMesh(node.id) != nullptr || !(side || sideOf(node.name)))
            continue;
        sided.push_back(node.id);
        if (!side || sideOf(node.name) || twins.contains(node.id))
            continue;
        const Side named = (*side == Side::Left) != swapped[node.character] ? Side::Left : Side::Right;
        document.editNode(node.id).name = freeName(withSide(node.name, named), nodeNames(document, node.character));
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
    std::set<NodeId> done;
    RestEdit edit(document);
    for (const NodeId id : sided) {
        if (done.contains(id))
            continue;
        Node image = edit.node(id);
        const Symmetry& plane = document.character(image.character).symmetry;
        const Affine across = reflection(plane);
        const Vec3 flips = axisFlips(across.linear(), conventions, id, twins[id]);
        Affine world = withAxes(edit.world(id), across.linear() * axesOf(edit.world(id)) * flips.asDiagonal());
        world.translation() = across * world.translation();
        if (const NodeId parentTwin = twins[image.parent])
            image.parent = parentTwin;
        else if (twins[id] && image.parent && sideAt(plane, edit.world(image.parent).translation(), tolerance))
            image.parent = edit.node(twins[id]).parent; // never a parent on the wrong side
        if (!twins[id])
            twins[id] = edit.add({.parent = image.parent,
                                  .name = mirroredName(image.name).value_or(image.name),
                                  .kind = image.kind,
                                  .character = image.character},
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
        NameSet taken = nodeNames(after, after.node(node).character);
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

/// Twins that both lie on one side are not each other's images in this plane.
void dropStrangers(std::set<NodeId>& nodes, const std::map<NodeId, NodeId>& twins, const Document& document,
                   const Frame& rest) {
    const double tolerance = planeTolerance(rest);
    const auto sideOfNode = [&](NodeId node) {
        return sideAt(document.characterOf(node).symmetry, rest.world(node).translation(), tolerance);
    };
    for (const auto& [node, twin] : twins)
        if (const auto side = sideOfNode(node); side && side == sideOfNode(twin))
            nodes.erase(node);
}

/// The plane goes along with a skeleton that is moved or turned as a whole.
void carryPlane(Document& after, Character& character, const Frame& was, const Frame& now) {
    std::vector<NodeId> joints;
    for (const Node& node : *after.nodes) {
        if (node.kind != NodeKind::Joint || node.character != character.id || !was.hierarchy->find(node.id))
            continue;
        if (was.world(node.id).isApprox(now.world(node.id), doubleRounding))
            return;
        joints.push_back(node.id);
    }
    character.symmetry = symmetryOfJoints(after, joints).value_or(character.symmetry);
}

void repeatNodeEdits(const Document& before, Document& after, Report& report) {
    const std::map<NodeId, NodeId> oldTwins = liveTwinsOf(before);
    repeatRenames(before, after, oldTwins);
    repeatDeletions(after, oldTwins, report);

    const Frame was = Evaluator().evaluate(before);
    const Frame now = Evaluator().evaluate(after);
    const std::map<NodeId, NodeId> twins = liveTwinsOf(after);
    const auto changed = [&](NodeId id) {
        const auto index = was.hierarchy->find(id);
        if (!index)
            return true;
        const Node& old = was.hierarchy->node(*index);
        const Node& node = now.hierarchy->node(now.hierarchy->indexOf(id));
        return !was.world(id).isApprox(now.world(id), doubleRounding) || old.parent != node.parent ||
               old.limits != node.limits || old.deforms != node.deforms || old.rotationOrder != node.rotationOrder ||
               old.oriented != node.oriented;
    };
    std::set<NodeId> sources;
    for (const Node& node : now.hierarchy->nodes()) {
        const auto twin = twins.find(node.id);
        const Node* parent = after.findNode(node.parent);
        const bool isSocket = parent != nullptr && parent->kind == NodeKind::Joint;
        if (twin != twins.end() ? changed(node.id) && !changed(twin->second)
                                : after.character(node.character).symmetry.live && node.id.value > before.lastId &&
                                      (node.kind == NodeKind::Joint || isSocket))
            sources.insert(node.id);
    }
    for (const auto& [node, twin] : twins)
        for (const NodeId control : controlsServing(after, node))
            if (control.value > before.lastId && !twins.contains(control))
                sources.insert(control);
    dropStrangers(sources, oldTwins, before, was);
    for (Character& character : after.characters)
        if (character.symmetry.live)
            carryPlane(after, character, was, now);
    if (!sources.empty())
        mirror(after, sources, was, report);
}

/// Pairs the two sides' nodes in order, wherever both have as many.
template <class Key>
void addPairs(const std::map<Key, std::array<std::vector<NodeId>, 2>>& sidesOf, std::size_t most,
              std::map<NodeId, NodeId>& twins) {
    for (const auto& [key, sides] : sidesOf) {
        for (std::size_t place = 0;
             sides[0].size() == sides[1].size() && sides[0].size() <= most && place < sides[0].size(); ++place) {
            twins.emplace(sides[0][place], sides[1][place]);
            twins.emplace(sides[1][place], sides[0][place]);
        }
    }
}

/// For skeletons whose names state no sides. Helpers and markers may come in any order, so they are left out.
void addTwinsByParts(const Document& document, CharacterId character, std::map<NodeId, NodeId>& twins) {
    const auto isWanted = [&](const Node& node) {
        return node.part && node.part->part.side && (!character || node.character == character) &&
               node.part->role != JointRole::Helper && node.part->role != JointRole::Marker && !twins.contains(node.id);
    };
    if (std::ranges::none_of(*document.nodes, isWanted))
        return;
    const Hierarchy tree(*document.nodes);
    std::map<std::tuple<CharacterId, PartKind, int, JointRole>, std::array<std::vector<NodeId>, 2>> sidesOf;
    for (const Node& node : tree.nodes())
        if (const auto& label = node.part; label && isWanted(node))
            sidesOf[{node.character, label->part.kind, label->part.number, label->role}]
                   [label->part.side == Side::Left ? 0 : 1]
                       .push_back(node.id);
    addPairs(sidesOf, document.nodes->size(), twins);
}

} // namespace

double middleAlong(const Document& document, CharacterId character, Axis axis) {
    const Frame rest = Evaluator().evaluate(document);
    const Vec3 normal = unitVector(axis);
    std::vector<double> middles;
    for (const auto& [node, twin] : twinsOf(document, character))
        middles.push_back(normal.dot(rest.world(node).translation() + rest.world(twin).translation()) / 2);
    if (!middles.empty()) {
        std::ranges::sort(middles);
        return middles[middles.size() / 2];
    }
    if (document.meshes->empty())
        return 0;
    // A model that straddles the origin was most likely made around it, whatever it holds in one hand.
    const Box bounds = worldBounds(document, rest, character);
    const double middle = bounds.isEmpty() ? 0 : normal.dot(bounds.center());
    return bounds.isEmpty() || std::abs(middle) < 0.1 * normal.dot(bounds.sizes()) ? 0 : middle;
}

Symmetry symmetryPlaneOf(const Document& document, CharacterId character) {
    const Symmetry& set = document.character(character).symmetry;
    return set == Symmetry() ? Symmetry{.offset = middleAlong(document, character, Axis::X)} : set;
}

Affine reflection(const Symmetry& symmetry) {
    const Vec3 normal = unitVector(symmetry.axis);
    return aboutPivot(Affine(Eigen::Scaling(Vec3(Vec3::Ones() - 2 * normal))), symmetry.offset * normal);
}

std::map<NodeId, NodeId> twinsOf(const Document& document, CharacterId character) {
    std::map<NodeId, NodeId> twins;
    for (const auto spelling : {asWritten, loosely}) {
        std::map<std::tuple<CharacterId, NodeKind, std::string>, std::array<std::vector<NodeId>, 2>> sidesOf;
        for (const Node& node : *document.nodes) {
            const bool isWanted = !twins.contains(node.id) && (!character || node.character == character);
            if (const auto side = isWanted ? sideOf(node.name) : std::nullopt)
                sidesOf[{node.character, node.kind,
                         spelling(*side == Side::Left ? node.name : mirroredName(node.name).value_or(""))}]
                       [static_cast<std::size_t>(*side)]
                           .push_back(node.id);
        }
        addPairs(sidesOf, 1, twins);
    }
    addTwinsByParts(document, character, twins);
    return twins;
}

std::map<NodeId, NodeId> liveTwinsOf(const Document& document) {
    std::map<NodeId, NodeId> twins;
    for (const Character& character : document.characters)
        if (character.symmetry.live)
            twins.merge(twinsOf(document, character.id));
    return twins;
}

std::vector<NodeId> withLiveTwins(const Document& document, std::vector<NodeId> nodes) {
    for (const auto& [node, twin] : liveTwinsOf(document))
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
    mirrorDriversOf(document, mirrored);
    return static_cast<int>(mirrored.size());
}

void repeatOnOtherSide(const Document& before, Document& after, Report& report) {
    if (std::ranges::none_of(before.characters, [](const Character& each) { return each.symmetry.live; }))
        return;
    if (!before.nodes.is(after.nodes))
        repeatNodeEdits(before, after, report);
    if (!before.nodes.is(after.nodes) || !before.controlRig.is(after.controlRig) || !before.physics.is(after.physics))
        repeatSettings(before, after);
}

} // namespace sinew
