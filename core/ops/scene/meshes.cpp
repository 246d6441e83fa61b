#include "core/ops/scene/meshes.h"

#include "core/edit/attachments.h"
#include "core/edit/rest_edit.h"
#include "core/math/rounding.h"
#include "core/mesh/transformed.h"
#include "core/ops/arguments.h"

#include <algorithm>

namespace sinew::ops {
namespace {

std::vector<NodeId> resolveMeshes(const Document& document, std::span<const NodeRef> nodes) {
    std::vector<NodeId> ids = resolve(document, nodes);
    requireMeshes(document, ids);
    for (const NodeId node : ids)
        requireUnlocked(document.node(node));
    return ids;
}

void reshape(Document& document, NodeId node, const Affine& matrix) {
    // Once turned, a scale of zero is left as rounding.
    constexpr double flattest = 1e-12;
    if (!invertible(matrix) || std::abs(matrix.linear().determinant()) < flattest * std::pow(matrix.linear().norm(), 3))
        throw Error(Message::tr("That would flatten “%1” to nothing.").arg(document.node(node).name));
    Mesh mesh = transformed(*document.meshes->at(node).mesh, matrix);
    if (!std::ranges::all_of(mesh.positions, [](const Vec3f& position) { return position.allFinite(); }))
        throw Error(Message::tr("That would make “%1” too large.").arg(document.node(node).name));
    document.meshes.edit().at(node).mesh = std::move(mesh);
}

} // namespace

OperationInfo TransformMesh::info() {
    return {
        "transform-mesh", Message::tr("Transform Mesh"),
        Message::tr(
            "Shears, scales, turns and moves a mesh's vertices, about its origin along the world's axes. A negative scale mirrors.")};
}

Fields TransformMesh::fields() {
    return {{"nodes", Message::tr("Meshes"), &nodes},
            {"move", Message::tr("Move by"), &move, Unit::Metres},
            {"rotation", Message::tr("Rotation"), &rotation, Unit::Degrees},
            {"scale", Message::tr("Scale"), &scale},
            {"shear", Message::tr("Shear XY, XZ, YZ"), &shear}};
}

void TransformMesh::apply(Document& document, const OperationContext& /*context*/) const {
    Affine sheared = Affine::Identity();
    sheared.linear() << 1, shear[0], shear[1], 0, 1, shear[2], 0, 0, 1;
    const Affine change =
        Transform{move, fromEuler(rotation * radiansPerDegree, EulerOrder::XYZ), scale}.matrix() * sheared;
    const Frame rest = Evaluator().evaluate(document);
    for (const NodeId node : resolveMeshes(document, nodes)) {
        const Affine placement = restPlacement(node, document.meshes->at(node), rest);
        reshape(document, node, placement.inverse() * aboutPivot(change, placement.translation()) * placement);
    }
}

OperationInfo ApplyTransform::info() {
    return {
        "apply-transform", Message::tr("Apply Transform"),
        Message::tr(
            "Writes a mesh's rotation and scale into its vertices and clears them from its node. It looks the same.")};
}

Fields ApplyTransform::fields() {
    return {{"nodes", Message::tr("Meshes"), &nodes}};
}

void ApplyTransform::apply(Document& document, const OperationContext& context) const {
    for (const NodeId node : resolveMeshes(document, nodes)) {
        RestEdit edit(document);
        const Affine placement = restPlacement(node, document.meshes->at(node), edit.before());
        const Affine cleared =
            edit.world(edit.node(node).parent) * Eigen::Translation3d(edit.node(node).rest.translation);
        edit.place(node, cleared);
        document = edit.finish(*context.report);
        // A joint has had this done, unless it shows a rigid mesh.
        if (document.node(node).kind != NodeKind::Joint || !document.meshes->at(node).skin)
            keepAttachments(document, node, cleared.inverse() * edit.before().world(node));
        const Affine baked = cleared.inverse() * placement;
        reshape(document, node, baked);
        if (std::optional<Skin>& skin = document.meshes.edit().at(node).skin)
            for (SkinJoint& joint : skin->joints.edit())
                joint.inverseBind *= baked.inverse().matrix();
    }
}

OperationInfo Unbind::info() {
    return {"unbind", Message::tr("Unbind"),
            Message::tr(
                "Removes meshes' weights, leaving them where they are. Given a joint, they become rigid props on it.")};
}

Fields Unbind::fields() {
    return {{"nodes", Message::tr("Meshes"), &nodes}, {"joint", Message::tr("Joint to attach them to"), &joint}};
}

void Unbind::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> meshes = resolveMeshes(document, nodes);
    const Frame rest = Evaluator().evaluate(document);
    for (const NodeId node : meshes) {
        // From here on the node's own transform counts, which it did not while the mesh was skinned.
        if (const Affine change = rest.world(node).inverse() * restPlacement(node, document.meshes->at(node), rest);
            !change.matrix().isIdentity(floatRounding))
            reshape(document, node, change);
        std::optional<Skin>& skin = document.meshes.edit().at(node).skin;
        if (skin && !skin->snapshots.empty())
            context.report->warn(Message::tr("The snapshots of “%1” went with its weights. Undo brings them back.")
                                     .arg(document.node(node).name),
                                 node);
        skin.reset();
    }
    if (joint.empty())
        return;
    RestEdit edit(document);
    for (const NodeId node : meshes)
        edit.reparent(node, resolve(document, joint));
    document = edit.finish(*context.report);
}

} // namespace sinew::ops
