#include "core/skin/membership.h"

#include "core/base/error.h"

#include <algorithm>

namespace sinew {
namespace {

/// A share of a matrix. Placements nearer than this are one: inverse binds are stored with few digits, and a pose
/// that someone meant turns a joint by far more than the 0.1° that this is.
constexpr double samePlacementSlack = 1e-3;
/// The same, for two that are about the same way up: within some 35°.
constexpr double alikePlacementSlack = 0.5;

Affine placementBy(const SkinJoint& joint, const Hierarchy& hierarchy, std::span<const Affine> restWorlds) {
    return restWorlds[hierarchy.indexOf(joint.node)] * Affine(joint.inverseBind);
}

std::vector<bool> slotsUsed(const Weights& weights, std::size_t slotCount) {
    std::vector<bool> used(slotCount);
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex)
        for (const auto& [slot, weight] : weights.row(vertex))
            used[slot] = used[slot] || weight > 0;
    return used;
}

Weights inSlots(Weights weights, std::span<const JointSlot> newSlots) {
    std::vector<Influence> row;
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        row.clear();
        for (const Influence& influence : weights.row(vertex))
            row.push_back({newSlots[influence.slot], influence.weight});
        normalise(row, weights.width());
        weights.setRow(vertex, row);
    }
    return weights;
}

} // namespace

std::vector<bool> weightedSlots(const Skin& skin) {
    return slotsUsed(*skin.weights, skin.joints->size());
}

std::vector<SkinJoint> bodyJoints(const Skin& skin, const Hierarchy& hierarchy) {
    const std::vector<bool> weighted = weightedSlots(skin);
    std::vector<bool> moves(hierarchy.size());
    for (std::size_t slot = 0; slot < weighted.size(); ++slot)
        for (int index = hierarchy.indexOf((*skin.joints)[slot].node);
             weighted[slot] && index != Hierarchy::noParent && !moves[index]; index = hierarchy.parent(index))
            moves[index] = true;
    std::vector<SkinJoint> body = *skin.joints;
    std::erase_if(body, [&](const SkinJoint& joint) { return !moves[hierarchy.indexOf(joint.node)]; });
    return body.empty() ? *skin.joints : body;
}

RestPlacement restPlacement(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> restWorlds) {
    const auto placement = [&](const SkinJoint& joint) { return placementBy(joint, hierarchy, restWorlds); };
    const auto ofTopmost = [&](const std::vector<SkinJoint>& joints) {
        return placement(
            std::ranges::min(joints, {}, [&](const SkinJoint& joint) { return hierarchy.indexOf(joint.node); }));
    };
    const std::vector<bool> weighted = weightedSlots(skin);
    std::vector<SkinJoint> moving;
    for (std::size_t slot = 0; slot < weighted.size(); ++slot)
        if (weighted[slot])
            moving.push_back((*skin.joints)[slot]);
    const Affine top = ofTopmost(moving.empty() ? *skin.joints : moving);
    if (std::ranges::all_of(moving,
                            [&](const SkinJoint& joint) { return placement(joint).isApprox(top, samePlacementSlack); }))
        return {top};
    // Sketchfab leaves the identity on a root that moves no skin, whatever the scale of the others.
    std::vector<SkinJoint> body = bodyJoints(skin, hierarchy);
    std::erase_if(body, [&](const SkinJoint& joint) {
        return std::abs(std::log2(placement(joint).linear().norm() / top.linear().norm())) > 1;
    });
    return {body.empty() ? top : ofTopmost(body), true};
}

Affine bindSpace(const Skin& skin, const Affine& meshWorld, const Hierarchy& hierarchy,
                 std::span<const Affine> restWorlds) {
    const auto [resting, isPosed] = restPlacement(skin, hierarchy, restWorlds);
    const double factor = resting.linear().norm() / meshWorld.linear().norm();
    const bool isResized = !(std::abs(factor - 1) <= samePlacementSlack);
    if (isPosed) {
        // A file may hold its unit in the bind matrices, and not in the mesh's node.
        const Affine own = isResized ? meshWorld * Eigen::Scaling(factor) : meshWorld;
        return own.linear().isApprox(resting.linear(), alikePlacementSlack) ? own : resting;
    }
    if (isResized)
        return resting;
    // A glove rests in one piece on a posed hand. The joints above that then agree with the mesh's own place.
    const auto agrees = [&](const SkinJoint& joint) {
        return placementBy(joint, hierarchy, restWorlds).isApprox(meshWorld, samePlacementSlack);
    };
    return std::ranges::any_of(bodyJoints(skin, hierarchy), agrees) ? meshWorld : resting;
}

Mat4 placementNear(const Skin& skin, NodeId node, const Hierarchy& hierarchy, std::span<const Affine> restWorlds) {
    for (int index = hierarchy.indexOf(node); index != Hierarchy::noParent; index = hierarchy.parent(index))
        if (const auto slot = skin.slotOf(hierarchy.node(index).id))
            return placementBy((*skin.joints)[*slot], hierarchy, restWorlds).matrix();
    return restPlacement(skin, hierarchy, restWorlds).matrix.matrix();
}

SkinJoint skinJointFor(NodeId node, const Mat4& placement, const Hierarchy& hierarchy,
                       std::span<const Affine> restWorlds) {
    const int index = hierarchy.indexOf(node);
    if (!invertible(restWorlds[index]))
        throw Error(
            Message::tr("“%1” is scaled to nothing, so it cannot move a mesh.").arg(hierarchy.node(index).name));
    return {node, restWorlds[index].inverse().matrix() * placement};
}

JointSlot enlist(Skin& skin, NodeId node, const Hierarchy& hierarchy, std::span<const Affine> restWorlds) {
    if (const auto slot = skin.slotOf(node))
        return *slot;
    if (skin.joints->size() >= maxJointsInSkin)
        throw Error(Message::tr("A mesh can follow at most %1 joints.").arg(maxJointsInSkin));
    const SkinJoint joint = skinJointFor(node, placementNear(skin, node, hierarchy, restWorlds), hierarchy, restWorlds);
    skin.joints.edit().push_back(joint);
    return static_cast<JointSlot>(skin.joints->size() - 1);
}

std::optional<Skin> withoutJoints(Skin skin, const std::map<NodeId, NodeId>& heirs, const Hierarchy& hierarchy,
                                  std::span<const Affine> restWorlds) {
    for (const auto& [node, heir] : heirs)
        if (heir)
            enlist(skin, heir, hierarchy, restWorlds);
    std::vector<SkinJoint> kept = *skin.joints;
    std::erase_if(kept, [&](const SkinJoint& joint) { return heirs.contains(joint.node); });
    if (kept.empty())
        return std::nullopt;

    const auto placeOf = [&](NodeId node) { return restWorlds[hierarchy.indexOf(node)].translation(); };
    std::vector<JointSlot> newSlots;
    for (const SkinJoint& joint : *skin.joints) {
        const auto heir = heirs.find(joint.node);
        auto found = std::ranges::find(kept, heir == heirs.end() ? joint.node : heir->second, &SkinJoint::node);
        if (found == kept.end())
            found = std::ranges::min_element(
                kept, {}, [&](const SkinJoint& other) { return (placeOf(other.node) - placeOf(joint.node)).norm(); });
        newSlots.push_back(static_cast<JointSlot>(found - kept.begin()));
    }

    skin.joints = std::move(kept);
    skin.weights = inSlots(*skin.weights, newSlots);
    for (WeightSnapshot& snapshot : skin.snapshots)
        snapshot.weights = inSlots(*snapshot.weights, newSlots);
    return skin;
}

Weights adoptedWeights(Skin& skin, const Weights& weights, std::span<const SkinJoint> joints) {
    const std::vector<bool> used = slotsUsed(weights, joints.size());
    std::vector<JointSlot> newSlots(joints.size());
    for (std::size_t slot = 0; slot < joints.size(); ++slot) {
        if (used[slot] && !skin.slotOf(joints[slot].node))
            skin.joints.edit().push_back(joints[slot]);
        newSlots[slot] = skin.slotOf(joints[slot].node).value_or(0);
    }
    return inSlots(weights, newSlots);
}

} // namespace sinew
