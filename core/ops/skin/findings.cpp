#include "core/ops/skin/findings.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/ops/posing/posing.h"
#include "core/ops/scene/transform.h"
#include "core/ops/skin/paint.h"

namespace sinew::ops {
namespace {

std::pair<Message, Message> wordsFor(FlawKind kind) {
    switch (kind) {
    case FlawKind::Tear: return {Message::tr("A seam opens when “%1” bends"), Message::tr("Close the Seam")};
    case FlawKind::Stray:
        return {Message::tr("“%1” moves skin far from its bone"), Message::tr("Remove Its Weight There")};
    case FlawKind::Stretch:
        return {Message::tr("The skin stretches when “%1” bends"), Message::tr("Smooth Around the Joint")};
    case FlawKind::Collapse: break;
    }
    return {Message::tr("The skin collapses when “%1” bends"), Message::tr("Smooth Around the Joint")};
}

/// For the mesh at rest.
Paint remedyFor(const Flaw& flaw, const SkinEdit& edit) {
    const NodeId joint = edit.rest().hierarchy->node(flaw.joint).id;
    const std::vector<Vec3f>& points = edit.surface().welding.points;
    const Vec3 place = points[flaw.point].cast<double>();
    if (flaw.kind == FlawKind::Stray)
        return {joint, {BrushMode::Subtract, flaw.extent, 1, Falloff::Constant}, {place}};
    if (flaw.kind == FlawKind::Tear) // any stroke gives the vertices of each point that it covers the same weights
        return {joint, {BrushMode::Smooth, 4 * flaw.extent, 0, Falloff::Constant}, {place}};
    // A bend needs a blend about as wide as the limb is thick, all round it. Smoothing spreads by the root of its
    // passes.
    const Vec3 pivot = edit.rest().worlds[flaw.joint].translation();
    const double thickness = std::max((place - pivot).norm(), floatRounding);
    double edge = thickness;
    for (const PointIndex neighbour : edit.surface().neighbours[flaw.point])
        edge = std::min<double>(edge, (points[neighbour] - points[flaw.point]).norm());
    const auto passes = static_cast<std::size_t>(std::clamp(2 * std::pow(thickness / edge, 2), 4.0, 200.0));
    return {joint, {BrushMode::Smooth, 2.5 * thickness, 1}, std::vector(passes, pivot)};
}

} // namespace

std::vector<Finding> checkDeformation(const Document& document, const Progress& progress,
                                      const CharacterRef& character) {
    const SkinEdit edit(document, resolve(document, character));
    const WeightField field = edit.field();
    const Hierarchy& tree = *edit.rest().hierarchy;
    std::vector<Finding> findings;
    for (const Flaw& flaw : findFlaws(field, tree, edit.rest().worlds, progress)) {
        const Node& joint = tree.node(flaw.joint);
        const Vec3 atRest = edit.surface().welding.points[flaw.point].cast<double>();
        const Affine bend =
            aboutPivot(Affine(fromAxisAngle(flaw.axis, checkedBend)), edit.rest().worlds[flaw.joint].translation());
        Vec3 bent = Vec3::Zero();
        for (const Influence& influence : field.row(flaw.point))
            bent += influence.weight * (tree.inSubtree(influence.slot, flaw.joint) ? bend * atRest : atRest);
        const TransformNodes pose{.nodes = {joint.id},
                                  .axis = flaw.axis,
                                  .angle = checkedBend / radiansPerDegree,
                                  .destination = {WriteTo::Pose}};
        const auto [description, remedy] = wordsFor(flaw.kind);
        findings.push_back({flaw.kind,
                            joint.id,
                            flaw.severity,
                            description.arg(joint.name),
                            remedy,
                            bent,
                            std::max(flaw.extent, (bent - atRest).norm()),
                            {{DiscardPose(), pose}},
                            {{DiscardPose(), remedyFor(flaw, edit), pose}}});
    }
    return findings;
}

} // namespace sinew::ops
