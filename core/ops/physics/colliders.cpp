#include "core/ops/physics/colliders.h"

#include "core/document/physics.h"
#include "core/edit/rest_edit.h"
#include "core/evaluate/body_colliders.h"
#include "core/math/euler.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/mesh/shapes.h"
#include "core/ops/physics/parameters.h"
#include "core/physics/colliders.h"

namespace sinew::ops {
namespace {

/// The metres in one unit of a collider's radius, length and width.
Vec3 unitsOf(const Collider& collider, const Affine& world) {
    const Vec3 scale = (world.linear() * collider.rotation.toRotationMatrix()).colwise().norm();
    return Vec3(scale.mean(), scale[collider.shape == ColliderShape::Plane ? 2 : 1], scale.x())
        .cwiseMax(doubleRounding);
}

/// Around the node's mesh, or on top of it for a plane.
Collider aroundMesh(const Mesh& mesh, ColliderShape shape) {
    Box box;
    for (const Vec3f& position : mesh.positions)
        box.extend(position.cast<double>());
    const Vec3 sides = box.sizes();
    if (shape == ColliderShape::Plane)
        return {shape,    box.center() + Vec3(0, sides.y() / 2, 0), Quat::Identity(), sides.mean() / 2, sides.z(),
                sides.x()};
    Eigen::Index axis = 0;
    const double longest = sides.maxCoeff(&axis);
    const double radius = shape == ColliderShape::Sphere ? longest / 2 : (sides.sum() - longest) / 4;
    return {shape, box.center(), swing(Vec3::UnitY(), Vec3::Unit(axis)), radius, longest - 2 * radius, 2 * radius};
}

Collider firstCollider(const Document& document, NodeId node, ColliderShape shape, const Frame& rest) {
    if (const MeshInstance* instance = document.findMesh(node); instance && !instance->mesh->positions.empty())
        return aroundMesh(*instance->mesh, shape);
    const std::map<NodeId, Collider> body = bodyColliders(document, rest);
    if (body.contains(node) && shape != ColliderShape::Plane)
        return body.at(node);
    const Box bounds = worldBounds(document, rest);
    const double sceneSize = bounds.isEmpty() ? 2 : std::max(bounds.sizes().maxCoeff(), 0.1);
    const double radius = sceneSize / 20 / std::max(meanScale(rest.world(node)), doubleRounding);
    const double side = radius * (shape == ColliderShape::Plane ? 10 : 2);
    return {.radius = radius, .length = side, .width = side};
}

} // namespace

SetCollider SetCollider::describing(NodeId node, const Collider& collider, const Affine& world) {
    const Vec3 units = unitsOf(collider, world);
    return {node,
            collider.shape,
            collider.centre,
            Vec3(toEuler(collider.rotation, EulerOrder::XYZ) / radiansPerDegree),
            collider.radius * units[0],
            collider.length * units[1],
            collider.width * units[2]};
}

OperationInfo SetCollider::info() {
    return {
        "set-collider", Message::tr("Set Collider"),
        Message::tr("Gives a node a sphere, capsule or plane that springs and balls cannot pass, or changes it. A new "
                    "one is fitted to the node's mesh or skin."),
        Mirroring::Live};
}

Fields SetCollider::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"shape", Message::tr("Shape"),
             Choice(shape, {{"sphere", Message::tr("Sphere")},
                            {"capsule", Message::tr("Capsule")},
                            {"plane", Message::tr("Plane")}})},
            {"centre", Message::tr("Centre"), &centre},
            {"rotation", Message::tr("Rotation"), &rotation, Unit::Degrees, {-360, 360}},
            {"radius", Message::tr("Radius"), &radius, Unit::Metres, rangeOf(allowed::size)},
            {"length", Message::tr("Length"), &length, Unit::Metres, rangeOf(allowed::thickness)},
            {"width", Message::tr("Width"), &width, Unit::Metres, rangeOf(allowed::size)}};
}

void SetCollider::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    const Frame rest = Evaluator().evaluate(document);
    const std::map<NodeId, Collider>& colliders = document.physics->colliders;
    const bool changesKind =
        colliders.contains(id) && shape && *shape != colliders.at(id).shape && document.findMesh(id) != nullptr;
    Collider collider = colliders.contains(id) && !changesKind
                            ? colliders.at(id)
                            : firstCollider(document, id, shape.value_or(ColliderShape::Sphere), rest);
    takeGiven(collider.shape, shape);
    takeGiven(collider.centre, centre);
    if (rotation)
        collider.rotation = fromEuler(*rotation * radiansPerDegree, EulerOrder::XYZ);
    const Vec3 units = unitsOf(collider, rest.world(id));
    collider.radius = radius ? *radius / units[0] : collider.radius;
    collider.length = length ? *length / units[1] : std::max(collider.length, 0.0);
    collider.width = width ? *width / units[2] : collider.width;
    document.physics.edit().colliders[id] = collider;
}

OperationInfo FitColliders::info() {
    return {
        "fit-colliders", Message::tr("Fit Colliders"),
        Message::tr("Fits a sphere or capsule to the skin of each joint, going by its weights. Without joints named, "
                    "it fits the whole body but its springs and smallest parts."),
        Mirroring::Live};
}

Fields FitColliders::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes}};
}

void FitColliders::apply(Document& document, const OperationContext& context) const {
    const Frame rest = Evaluator().evaluate(document);
    std::map<NodeId, Collider> fitted = bodyColliders(document, rest);
    const auto metres = [&](const auto& entry) { return entry.second.radius * meanScale(rest.world(entry.first)); };
    double thickest = 0;
    for (const auto& entry : fitted)
        thickest = std::max(thickest, metres(entry));
    const std::vector<NodeId> named = nodes.empty() ? std::vector<NodeId>() : resolveJoints(document, nodes);
    std::erase_if(fitted, [&](const auto& entry) {
        return named.empty() ? document.physics->springs.contains(entry.first) || metres(entry) < thickest / 8
                             : std::ranges::count(named, entry.first) == 0;
    });
    if (fitted.empty())
        throw Error(Message::tr("There is no skin to fit colliders to. Bind a mesh first."));
    for (const auto& [joint, collider] : fitted)
        document.physics.edit().colliders[joint] = collider;
    context.report->note(Message::tr("Colliders fitted: %1.").arg(fitted.size()));
}

OperationInfo AddRamp::info() {
    return {"add-ramp", Message::tr("Add Ramp"), Message::tr("Adds a sloping board that balls roll down.")};
}

Fields AddRamp::fields() {
    return {{"top", Message::tr("Top"), &top, Unit::Metres},
            {"bottom", Message::tr("Bottom"), &bottom, Unit::Metres},
            {"width", Message::tr("Width"), &width, Unit::Metres, rangeOf(allowed::size)}};
}

void AddRamp::apply(Document& document, const OperationContext& context) const {
    const Vec3 down = bottom - top;
    const Vec3 across = Vec3::UnitY().cross(down);
    if (across.norm() < allowed::size.least)
        throw Error(Message::tr("The bottom of a ramp cannot be straight under its top."));
    const double thickness = std::min(width, down.norm()) / 30;
    Affine world = Affine::Identity();
    world.linear() << across.normalized(), down.cross(across).normalized(), down.normalized();
    world.translation() = (top + bottom - thickness * world.linear().col(1)) / 2;

    Mesh mesh = shapeMesh(Shape::Cuboid, {width, thickness, down.norm()});
    mesh.name = "ramp";
    mesh.parts.front().material = propMaterial(mesh.name, {0.4, 0.26, 0.14});
    RestEdit edit(document);
    const NodeId node = edit.add({.name = mesh.name}, world);
    document = edit.finish(*context.report);
    document.physics.edit().colliders[node] = aroundMesh(mesh, ColliderShape::Plane);
    document.meshes.edit()[node] = {std::move(mesh)};
}

} // namespace sinew::ops
