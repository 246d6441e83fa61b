#include "core/document/physics.h"
#include "core/edit/naming.h"
#include "core/evaluate/skin_reach.h"
#include "core/io/vrm/conventions.h"
#include "core/io/vrm/vrm.h"
#include "core/math/quaternion.h"
#include "core/physics/vrm_springs.h"

namespace sinew::vrm {
namespace {

std::optional<Collider> colliderIn(const Json& shape) {
    const bool isCapsule = shape.contains("capsule");
    const Json& given = memberOf(shape, isCapsule ? "capsule" : "sphere");
    if (!given.is_object())
        return std::nullopt;
    const Vec3 start = vectorIn(given, "offset");
    const Vec3 along = isCapsule ? Vec3(vectorIn(given, "tail") - start) : Vec3::Zero();
    return Collider{.shape = isCapsule ? ColliderShape::Capsule : ColliderShape::Sphere,
                    .centre = start + along / 2,
                    .rotation = along.norm() > zeroLength ? swing(Vec3::UnitY(), along) : Quat::Identity(),
                    .radius = std::abs(numberIn(given, "radius")),
                    .length = along.norm(),
                    .isOfBody = true};
}

/// The node of each, or none. A node holds one collider, so any further one gets a child.
std::vector<NodeId> readColliders(const File& file, const Json& physics, Document& document) {
    std::vector<NodeId> holders;
    NameSet names = nodeNames(document);
    for (const Json& entry : listIn(physics, "colliders")) {
        NodeId node = file.nodeIn(entry);
        const auto collider = colliderIn(memberOf(entry, "shape"));
        if (!node || !collider) {
            holders.emplace_back();
            continue;
        }
        if (document.physics->colliders.contains(node)) {
            file.source->reading.allowance.takeNodes(1);
            const std::string& name = *names.insert(freeName(document.node(node).name + "_collider", names)).first;
            const NodeId parent = std::exchange(node, document.newId<NodeId>());
            document.nodes.edit().push_back({.id = node, .parent = parent, .name = name});
        }
        document.physics.edit().colliders[node] = *collider;
        holders.push_back(node);
    }
    return holders;
}

std::vector<NodeId> collidersOf(const Json& spring, const Json& physics, std::span<const NodeId> holders) {
    std::set<NodeId> nodes;
    const std::span<const Json> groups = listIn(physics, "colliderGroups");
    for (const Json& group : listIn(spring, "colliderGroups"))
        if (group.is_number_unsigned() && group < groups.size())
            for (const Json& collider : listIn(groups[group], "colliders"))
                if (collider.is_number_unsigned() && collider < holders.size() && holders[collider])
                    nodes.insert(holders[collider]);
    return {nodes.begin(), nodes.end()};
}

VrmSpring springIn(const Json& joint) {
    const Vec3 down = vectorIn(joint, "gravityDir", -Vec3::UnitY());
    return {std::max(numberIn(joint, "stiffness", 1), 0.0), std::clamp(numberIn(joint, "dragForce", 0.5), 0.0, 1.0),
            std::max(numberIn(joint, "gravityPower"), 0.0), down.isZero() ? Vec3(-Vec3::UnitY()) : down.normalized(),
            std::max(numberIn(joint, "hitRadius"), 0.0)};
}

/// VRM 0.x carries a last bone on by 7 cm.
Vec3 madeUpTip(const Frame& rest, NodeId node) {
    const int index = rest.hierarchy->indexOf(node);
    const Vec3 onwards =
        rest.worlds[index].translation() - parentWorld(*rest.hierarchy, rest.worlds, index).translation();
    return invertible(rest.worlds[index]) ? Vec3(rest.worlds[index].linear().inverse() * (0.07 * onwards.normalized()))
                                          : Vec3::Zero();
}

} // namespace

void readSprings(const File& file, const Json& physics, Document& document) {
    const std::vector<NodeId> holders = readColliders(file, physics, document);
    const Frame rest = Evaluator().evaluate(document);
    std::map<NodeId, Spring> springs;
    std::map<NodeId, ReceivedSpring> received;
    for (const Json& spring : listIn(physics, "springs")) {
        const std::span<const Json> joints = listIn(spring, "joints");
        const std::vector<NodeId> colliders = collidersOf(spring, physics, holders);
        for (const Json& joint : joints) {
            const NodeId node = file.nodeIn(joint);
            if (!node)
                continue;
            document.editNode(node).kind = NodeKind::Joint;
            if (&joint == &joints.back() && !file.source->facesBackwards) // it only marks the end
                continue;
            file.source->reading.allowance.takeBytes(colliders.size(), sizeof(NodeId));
            springs[node].tip = madeUpTip(rest, node);
            received[node] = {{}, springIn(joint), file.nodeIn(spring, "center"), colliders};
        }
    }
    const Hierarchy tree(*document.nodes);
    const std::vector<SpringBone> bones = springBonesOf(springs, tree);
    std::vector<VrmSpring> given(bones.size());
    std::ranges::transform(bones, given.begin(),
                           [&](const SpringBone& bone) { return received.at(tree.node(bone.node).id).original; });
    const std::vector<Spring> fitted =
        fitSprings(bones, given, tree, document.physics->gravity, modelSize(document, rest));
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        const NodeId node = tree.node(bones[bone].node).id;
        document.physics.edit().springs[node] = received.at(node).asOpened = fitted[bone];
        document.avatars.edit().springs[node] = received.at(node);
    }
    if (!bones.empty())
        document.physics.edit().floor = false;
}

} // namespace sinew::vrm
