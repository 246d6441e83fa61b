#include "core/ops/scene/transform.h"

#include "core/edit/placement.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"

#include "core/ops/posing/pose_writing.h"
#include <algorithm>

namespace sinew::ops {
namespace {

/// The node's local transform after `share` of the turn, and all of the move and scale.
Transform changedLocal(const TransformNodes& change, Transform local, const Affine& parent, bool moves, double share) {
    const Affine world = parent * local.matrix();
    const double angle = share * change.angle * radiansPerDegree;
    const Mat3 toParent = parent.linear().inverse();
    if (moves) {
        Vec3 shift = change.move;
        if (change.pivot) {
            const Quat own = decompose(world).transform.rotation;
            const Vec3 arm = world.translation() - *change.pivot;
            const Vec3 stretched = own * change.scale.cwiseProduct(own.conjugate() * arm);
            shift += fromAxisAngle(change.axis.normalized(), angle) * stretched - arm;
        }
        local.translation += toParent * shift;
    }
    if (angle != 0) {
        const double handedness = toParent.determinant() < 0 ? -1 : 1;
        local.rotation =
            (fromAxisAngle((toParent * change.axis).normalized(), handedness * angle) * local.rotation).normalized();
    }
    local.scale = local.scale.cwiseProduct(change.scale);
    return local;
}

/// `wanted`, with whatever the node has locked as in `old`.
NodePose withinLocks(const Node& node, const NodePose& old, const NodePose& wanted) {
    const ChannelLocks& locks = node.lockedChannels;
    return {locks.offset ? old.offset : wanted.offset, locks.turn ? old.turn : wanted.turn,
            locks.scale ? old.scale : wanted.scale};
}

/// Throws Error where all that is asked of the node is locked.
void requireOpenChannel(const Node& node, bool moves, bool turns, bool scales) {
    const ChannelLocks& locks = node.lockedChannels;
    if ((moves || turns || scales) && (!moves || locks.offset) && (!turns || locks.turn) && (!scales || locks.scale))
        throw Error(Message::tr("That channel of “%1” is locked. The Controls page of the Rig workspace unlocks it.")
                        .arg(node.name));
}

/// Follows the turn in steps, so that a drag past half a turn keeps going instead of coming round the other way.
Vec3 anglesAfterTurn(const TransformNodes& change, const Document& document, const Node& node, const Transform& local,
                     const Affine& parent) {
    auto [angles, order] = change.destination.angles(document, node.id);
    const int steps = static_cast<int>(std::abs(change.angle) / 30) + 1;
    for (int step = 1; step <= steps; ++step) {
        const Transform partway = changedLocal(change, local, parent, false, static_cast<double>(step) / steps);
        angles = toEuler(NodePose::fromLocal(node.rest, partway).turn, order, angles);
    }
    return angles;
}

} // namespace

OperationInfo TransformNodes::info() {
    return {"transform", Message::tr("Transform"),
            Message::tr("Moves, turns and scales nodes in the world, as the gizmos do."), Mirroring::Live};
}

Fields TransformNodes::fields() {
    return destination.after({{"nodes", Message::tr("Nodes"), &nodes},
                              {"move", Message::tr("Move by"), &move, Unit::Metres},
                              {"axis", Message::tr("Axis to turn about"), &axis},
                              {"angle", Message::tr("Angle"), &angle, Unit::Degrees, {-36000, 36000}},
                              {"scale", Message::tr("Scale along each node's own axes"), &scale},
                              {"pivot", Message::tr("Pivot; none means each node itself"), &pivot, Unit::Metres},
                              {"with-children", Message::tr("Children follow in the rest pose"), &withChildren}});
}

void TransformNodes::apply(Document& document, const OperationContext& context) const {
    if (axis.norm() < doubleRounding)
        throw Error(Message::tr("The axis has no direction."));
    const bool atRest = destination.layer == WriteTo::Rest;
    const bool childrenFollow = withChildren || !atRest;
    Evaluator evaluator;
    const Moment moment = destination.moment(document);
    const Frame before = evaluator.evaluate(document, moment);
    Frame frame = before;
    const Hierarchy& hierarchy = *before.hierarchy;
    const std::vector<NodeId> chosen = posable(document, moment, resolve(document, nodes));
    const std::vector<int> indices = hierarchy.sortedIndices(chosen);
    if (!atRest && indices.size() == 1)
        requireOpenChannel(hierarchy.node(indices.front()), !move.isZero(0), angle != 0, scale != Vec3::Ones());
    std::map<NodeId, Affine> placed;
    for (const int index : indices) {
        // A node under another chosen one is already carried along; it only turns further, about itself.
        const bool carried = childrenFollow && std::ranges::any_of(indices, [&](int other) {
                                 return other != index && hierarchy.inSubtree(index, other);
                             });
        if (carried && (pivot || angle == 0))
            continue;
        const Node& node = hierarchy.node(index);
        requireUnlocked(node);
        const Affine parent = frame.spaceOf(index);
        if (!invertible(parent))
            throw Error(Message::tr("“%1” cannot be placed, because its parent is scaled to nothing.").arg(node.name));
        const Transform local = frame.authoredPose()[index].local(node.rest);
        const Transform changed = changedLocal(*this, local, parent, !carried, 1);
        if (atRest) {
            frame.pose[index] = NodePose::fromLocal(node.rest, changed);
            placed[node.id] = parent * changed.matrix();
        } else {
            frame.pose[index] = withinLocks(node, frame.authoredPose()[index], NodePose::fromLocal(node.rest, changed));
            destination.write(document, node.id, frame.pose[index],
                              anglesAfterTurn(*this, document, node, local, parent));
        }
        if (childrenFollow && angle != 0)
            frame.worlds = forwardKinematics(hierarchy, frame.pose);
    }
    if (atRest)
        placeAtRest(document, placed, withChildren, *context.report);
    else
        holdPins(document, destination, before, chosen);
}

OperationInfo SetTransform::info() {
    return {"set-transform", Message::tr("Set Transform"),
            Message::tr("Sets a node's rest transform in its parent's space, or its offset, turn and scale in a pose."),
            Mirroring::Live};
}

Fields SetTransform::fields() {
    return destination.after({{"node", Message::tr("Node"), &node},
                              {"position", Message::tr("Position"), &position, Unit::Metres},
                              {"rotation", Message::tr("Rotation"), &rotation, Unit::Degrees},
                              {"scale", Message::tr("Scale"), &scale},
                              {"with-children", Message::tr("Children follow in the rest pose"), &withChildren}});
}

void SetTransform::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, node);
    requireUnlocked(document.node(id));
    const Frame frame = Evaluator().evaluate(document, destination.moment(document));
    const auto [oldAngles, order] = destination.angles(document, id);
    const Vec3 angles = rotation ? Vec3(*rotation * radiansPerDegree) : oldAngles;
    if (destination.layer != WriteTo::Rest) {
        const NodePose& old = frame.authoredPose()[frame.hierarchy->indexOf(id)];
        requireOpenChannel(document.node(id), position.has_value(), rotation.has_value(), scale.has_value());
        destination.write(document, id,
                          withinLocks(document.node(id), old,
                                      {position.value_or(old.offset), rotation ? fromEuler(angles, order) : old.turn,
                                       scale.value_or(old.scale)}),
                          angles);
        holdPins(document, destination, frame, {&id, 1});
        return;
    }
    const Transform& old = document.node(id).rest;
    const Transform local{position.value_or(old.translation), rotation ? fromEuler(angles, order) : old.rotation,
                          scale.value_or(old.scale)};
    const Affine parent = parentWorld(*frame.hierarchy, frame.worlds, frame.hierarchy->indexOf(id));
    placeAtRest(document, {{id, parent * local.matrix()}}, withChildren, *context.report);
    // The same matrix has several spellings; the user's own is the one to keep.
    if (Node& placed = document.editNode(id); (placed.rest.scale.array() * local.scale.array() < 0).any())
        placed.rest = local;
}

} // namespace sinew::ops
