#include "core/ops/rig/joints.h"

#include "core/edit/rest_edit.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Whether the node's axes were chosen, or something has come to depend on them.
bool keepsAxes(const Document& document, const Node& node) {
    const auto isKeyed = [&](const Shared<Clip>& clip) { return clip->track(node.id) != nullptr; };
    const auto isBound = [&](const auto& entry) {
        const std::optional<Skin>& skin = entry.second.skin;
        return skin && skin->slotOf(node.id);
    };
    return node.oriented || node.limits || document.findMesh(node.id) != nullptr ||
           std::ranges::any_of(document.clips, isKeyed) || std::ranges::any_of(*document.meshes, isBound);
}

NodeId addChild(RestEdit& edit, NodeId parent, const Vec3& position, std::string name, bool aimParent,
                CharacterId character = {}) {
    const bool continuesChain = parent && edit.node(parent).kind == NodeKind::Joint;
    Affine world = edit.world(parent);
    if (const Vec3 along = position - world.translation(); continuesChain && along.norm() > doubleRounding) {
        world = withAxes(world, boneAxes(along));
        if (aimParent && edit.children(parent).empty())
            edit.place(parent, world);
    }
    world.translation() = position;
    if (name.empty())
        name = continuesChain ? edit.node(parent).name : "joint1";
    return edit.add({.parent = parent, .name = std::move(name), .kind = NodeKind::Joint, .character = character},
                    world);
}

/// The new joint has its parent's axes, so that it can share a twist or a bend with it.
void insertBefore(RestEdit& edit, NodeId child, const Vec3& position) {
    const Node parent = edit.node(edit.node(child).parent);
    Affine world = edit.world(parent.id);
    world.translation() = position;
    edit.reparent(
        child,
        edit.add(
            {.parent = parent.id, .name = parent.name, .kind = NodeKind::Joint, .rotationOrder = parent.rotationOrder},
            world));
}

} // namespace

OperationInfo AddJoint::info() {
    return {"add-joint", Message::tr("Add Joint"), Message::tr("Adds a joint at a place in the world."),
            Mirroring::Live};
}

Fields AddJoint::fields() {
    return {{"position", Message::tr("Position"), &position, Unit::Metres},
            {"parent", Message::tr("Parent"), &parent},
            {"name", Message::tr("Name"), &name},
            {"aim-parent",
             Message::tr("Point a childless parent's Y axis at it, unless that is oriented, bound or keyed"),
             &aimParent},
            characterField(character)};
}

void AddJoint::apply(Document& document, const OperationContext& context) const {
    const NodeId above = resolveOptional(document, parent);
    RestEdit edit(document);
    addChild(edit, above, position, name, aimParent && above && !keepsAxes(document, document.node(above)),
             resolveOptional(document, character));
    document = edit.finish(*context.report);
}

OperationInfo Extrude::info() {
    return {"extrude", Message::tr("Extrude"),
            Message::tr("Gives each joint a new child, at its tip or straight on from the bone before it."),
            Mirroring::Live};
}

Fields Extrude::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes},
            {"length", Message::tr("Length"), &length, Unit::Metres, positive}};
}

void Extrude::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    for (const NodeId joint : resolveJoints(document, nodes)) {
        const Vec3 start = edit.world(joint).translation();
        const NodeId parent = edit.node(joint).parent;
        Vec3 step = start - edit.world(parent).translation();
        if (!parent || edit.node(parent).kind != NodeKind::Joint || step.norm() < doubleRounding)
            step = 0.1 * edit.world(joint).linear().col(1).normalized();
        if (const auto& tip = edit.node(joint).tip; tip && !tip->isZero() && edit.children(joint).empty())
            step = edit.world(joint).linear() * *tip;
        addChild(edit, joint, start + length.value_or(step.norm()) * step.normalized(), {}, false);
    }
    document = edit.finish(*context.report);
}

OperationInfo InsertJoint::info() {
    return {"insert-joint", Message::tr("Insert Joint"), Message::tr("Adds a joint between a joint and its parent."),
            Mirroring::Live};
}

Fields InsertJoint::fields() {
    return {{"before", Message::tr("The joint that it goes before"), &before},
            {"position", Message::tr("Position; none is halfway"), &position, Unit::Metres}};
}

void InsertJoint::apply(Document& document, const OperationContext& context) const {
    const Node child = document.node(resolveJoints(document, {&before, 1}).front());
    if (!child.parent)
        throw Error(Message::tr("“%1” has no parent, so there is no bone to insert into.").arg(child.name));
    RestEdit edit(document);
    insertBefore(edit, child.id,
                 position.value_or((edit.world(child.id).translation() + edit.world(child.parent).translation()) / 2));
    document = edit.finish(*context.report);
}

OperationInfo SplitBones::info() {
    return {"split", Message::tr("Split Bones"),
            Message::tr("Divides the bone from each joint to its main child into equal pieces."), Mirroring::Live};
}

Fields SplitBones::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes}, {"pieces", Message::tr("Pieces"), &pieces, Unit::None, {2, 64}}};
}

void SplitBones::apply(Document& document, const OperationContext& context) const {
    RestEdit edit(document);
    const Frame& rest = edit.before();
    const std::vector<NodeId> joints = resolveJoints(document, nodes);
    bool splitAny = false;
    for (const NodeId joint : joints) {
        const auto child = mainChild(*rest.hierarchy, rest.worlds, rest.hierarchy->indexOf(joint));
        const Vec3 start = rest.world(joint).translation();
        for (int piece = 1; child && piece < pieces; ++piece)
            insertBefore(edit, rest.hierarchy->node(*child).id,
                         start + (rest.worlds[*child].translation() - start) * piece / pieces);
        splitAny = splitAny || child;
    }
    if (!splitAny)
        throw Error(Message::tr("“%1” has no child joint, so there is no bone to split.")
                        .arg(document.node(joints.front()).name));
    document = edit.finish(*context.report);
}

OperationInfo Reroot::info() {
    return {"reroot", Message::tr("Make Root"),
            Message::tr("Makes a joint the root of its skeleton. Everything keeps its place and motion.")};
}

Fields Reroot::fields() {
    return {{"node", Message::tr("Joint"), &node}};
}

void Reroot::apply(Document& document, const OperationContext& context) const {
    std::vector<NodeId> chain = resolveJoints(document, {&node, 1});
    NodeId above = document.node(chain.back()).parent;
    for (; above && document.node(above).kind == NodeKind::Joint; above = document.node(above).parent)
        chain.push_back(above);
    RestEdit edit(document);
    for (const NodeId joint : chain)
        edit.reparent(joint, std::exchange(above, joint), Motion::Keep);
    document = edit.finish(*context.report, context.progress);
}

} // namespace sinew::ops
