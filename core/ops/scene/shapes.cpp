#include "core/ops/scene/shapes.h"

#include "core/edit/rest_edit.h"
#include "core/math/rounding.h"
#include "core/mesh/sweep.h"
#include "core/ops/arguments.h"
#include "core/rig/orientation.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew::ops {
namespace {

constexpr std::array<std::string_view, 4> shapeNames{"box", "sphere", "cylinder", "plane"};

/// A quadratic B-spline over the bones' middles, so that the tube bends in a curve and not at corners.
Weights weightsAlong(std::span<const double> shares, int bones) {
    Weights weights(shares.size(), 4);
    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
        const int bone = std::min(static_cast<int>(shares[vertex] * bones), bones - 1);
        const auto t = static_cast<float>(shares[vertex] * bones - bone);
        const auto slot = [&](int step) { return static_cast<JointSlot>(std::clamp(bone + step, 0, bones - 1)); };
        std::vector<Influence> row{
            {slot(-1), (1 - t) * (1 - t) / 2}, {slot(0), 0.5f + t * (1 - t)}, {slot(1), t * t / 2}};
        normalise(row, weights.width());
        weights.setRow(vertex, row);
    }
    return weights;
}

} // namespace

OperationInfo AddShape::info() {
    return {"add-shape", Message::tr("Add Shape"), Message::tr("Adds a box, sphere, cylinder or plane.")};
}

Fields AddShape::fields() {
    return {{"shape", Message::tr("Shape"),
             Choice(shape, {{shapeNames[0], Message::tr("Box")},
                            {shapeNames[1], Message::tr("Sphere")},
                            {shapeNames[2], Message::tr("Cylinder")},
                            {shapeNames[3], Message::tr("Plane")}})},
            {"size", Message::tr("Size"), &size, Unit::Metres, positive},
            {"position", Message::tr("Position; none is the parent's"), &position, Unit::Metres},
            {"parent", Message::tr("Parent"), &parent},
            characterField(character)};
}

void AddShape::apply(Document& document, const OperationContext& context) const {
    Mesh mesh = shapeMesh(shape, size);
    mesh.name = shapeNames[static_cast<std::size_t>(shape)];
    RestEdit edit(document);
    const NodeId above = resolveOptional(document, parent);
    Affine world(Eigen::Translation3d(position.value_or(edit.world(above).translation())));
    // A socket is turned to suit what it holds, while a joint's axes follow its bone.
    if (above && document.node(above).kind != NodeKind::Joint)
        world.rotate(rotationOf(edit.world(above)));
    const NodeId node =
        edit.add({.parent = above, .name = mesh.name, .character = resolveOptional(document, character)}, world);
    document = edit.finish(*context.report);
    document.meshes.edit()[node] = {std::move(mesh)};
}

OperationInfo AddTube::info() {
    return {"add-tube", Message::tr("Add Tube"),
            Message::tr("Sweeps a tube along a smooth curve through points, bound to a joint chain of its own.")};
}

Fields AddTube::fields() {
    return {{"points", Message::tr("Points"), &points, Unit::Metres},
            {"radius", Message::tr("Radius"), &radius, Unit::Metres, positive},
            {"tip-radius", Message::tr("Tip"), &tipRadius, Unit::Metres, positive},
            {"bones", Message::tr("Bones"), &bones, Unit::None, {1, 64}},
            {"parent", Message::tr("Parent of the chain"), &parent},
            {"name", Message::tr("Name"), &name},
            characterField(character)};
}

void AddTube::apply(Document& document, const OperationContext& context) const {
    requireName(name);
    const Spline spline(points);
    SweptTube tube = sweepTube(spline, radius, tipRadius, std::max(32, 4 * bones));
    tube.mesh.name = name;

    RestEdit edit(document);
    NodeId joint = resolveOptional(document, parent);
    const CharacterId whose = joint ? document.node(joint).character : resolveOptional(document, character);
    const NodeId owner = edit.add({.name = name, .character = whose}, Affine::Identity());
    std::vector<SkinJoint> chain;
    Affine world = Affine::Identity();
    for (int index = 0; index <= bones; ++index) {
        world.translation() = spline.position(static_cast<double>(index) / bones);
        if (const Vec3 along = spline.position((index + 1.0) / bones) - world.translation();
            along.norm() > doubleRounding)
            world.linear() = boneAxes(along, world.linear().col(2));
        joint = edit.add({.parent = joint,
                          .name = name + "_01",
                          .kind = NodeKind::Joint,
                          .deforms = index < bones,
                          .character = whose},
                         world);
        if (index < bones)
            chain.push_back({joint, world.inverse().matrix()});
    }
    document = edit.finish(*context.report);
    document.meshes.edit()[owner] = {
        std::move(tube.mesh),
        Skin{.joints = std::move(chain), .weights = weightsAlong(tube.shares, bones), .computed = true}};
}

} // namespace sinew::ops
