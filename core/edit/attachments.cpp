#include "core/edit/attachments.h"

#include "core/document/aids.h"
#include "core/document/physics.h"
#include "core/edit/driver_edit.h"
#include "core/ik/control_rig.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

/// A share of the scene's size. Live symmetry also moves a twin by whatever the two sides differed, which is less.
constexpr double unmovedShare = 1e-3;

} // namespace

Collider inNewSpace(Collider collider, const Affine& change) {
    const Affine axes = change * collider.rotation;
    const Vec3 scale = axes.linear().colwise().norm();
    collider.centre = change * collider.centre;
    collider.rotation = rotationOf(axes);
    collider.radius *= scale.mean();
    collider.length *= collider.shape == ColliderShape::Plane ? scale.z() : scale.y();
    collider.width *= scale.x();
    return collider;
}

ControlShape inNewSpace(ControlShape shape, const Affine& change) {
    // Every form is its own mirror image across X.
    shape.placement = decompose(change * shape.placement.matrix()).transform;
    shape.placement.scale = shape.placement.scale.cwiseAbs();
    return shape;
}

void keepAttachments(Document& document, NodeId node, const Affine& change) {
    if (!invertible(change))
        return;
    restateDrivers(document, node, change);
    if (const auto tip = document.node(node).tip)
        document.editNode(node).tip = change * *tip;
    if (const auto shape = document.node(node).shape)
        document.editNode(node).shape = inNewSpace(*shape, change);
    if (std::ranges::count(document.aids->trails, node, &PinnedTrail::node) > 0)
        for (PinnedTrail& trail : document.aids.edit().trails)
            if (trail.node == node)
                trail.point = change * trail.point;
    Physics physics = *document.physics;
    if (const auto found = physics.colliders.find(node); found != physics.colliders.end())
        found->second = inNewSpace(found->second, change);
    if (const auto found = physics.springs.find(node); found != physics.springs.end())
        found->second.tip = change.linear() * found->second.tip;
    if (const auto found = physics.balls.find(node); found != physics.balls.end())
        found->second.centre = change * found->second.centre;
    for (auto& [id, clip] : physics.clips)
        for (auto& [ball, launch] : clip.launches)
            if (launch.holder == node)
                launch.grip = change * launch.grip;
    if (physics != *document.physics)
        document.physics = std::move(physics);

    if (std::ranges::count(document.controlRig->aims, node, &Aim::node) > 0) {
        Vec3& axis = std::ranges::find(document.controlRig.edit().aims, node, &Aim::node)->axis;
        axis = (change.linear() * axis).normalized();
    }
}

void keepAttachmentsOfTurnedJoints(Document& document, const Frame& before,
                                   const std::unordered_map<NodeId, Affine>& worlds, const std::set<NodeId>& placed) {
    const Hierarchy& tree = *before.hierarchy;
    Box bounds;
    for (const Affine& world : before.worlds)
        bounds.extend(world.translation());
    const auto stays = [&](int index) {
        const Vec3 moved = worlds.at(tree.node(index).id).translation() - before.worlds[index].translation();
        return moved.norm() <= unmovedShare * bounds.diagonal().norm() + doubleRounding;
    };
    for (const NodeId node : placed) {
        const auto index = tree.find(node);
        const MeshInstance* instance = document.findMesh(node);
        if (!index || tree.node(*index).kind != NodeKind::Joint || (instance != nullptr && !instance->skin))
            continue;
        const Quat turn = rotationOf(worlds.at(node)).conjugate() * rotationOf(before.worlds[*index]);
        if (turn.vec().norm() > doubleRounding && stays(*index) && std::ranges::all_of(tree.children(*index), stays))
            keepAttachments(document, node,
                            Affine(worlds.at(node).linear().inverse() * before.worlds[*index].linear()));
    }
}

} // namespace sinew
