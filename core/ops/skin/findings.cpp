#include "core/ops/skin/findings.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/ops/posing/posing.h"
#include "core/ops/scene/transform.h"
#include "core/ops/skin/paint.h"
#include "core/rig/body_parts.h"
#include "core/rig/tips.h"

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

Message groupOf(FlawKind kind, PartKind part) {
    const std::array titles{Message::tr("%1: seams open"), Message::tr("%1: stray weights"),
                            Message::tr("%1: the skin stretches"), Message::tr("%1: the skin collapses")};
    return titles.at(static_cast<std::size_t>(kind)).arg(titleOf(part));
}

/// Where the flaw and its limb are in the bend that shows it. `boneEnd` is that of the joint, at rest.
void locate(Finding& finding, const Flaw& flaw, const WeightField& field, const Frame& rest, const Vec3& boneEnd) {
    const Hierarchy& tree = *rest.hierarchy;
    const Vec3 pivot = rest.worlds[flaw.joint].translation();
    const Affine bend = aboutPivot(Affine(fromAxisAngle(flaw.axis, checkedBend)), pivot);
    const auto bent = [&](PointIndex point) {
        const Vec3 atRest = field.surface().welding.points[point].cast<double>();
        Vec3 place = Vec3::Zero();
        for (const Influence& influence : field.row(point))
            place += influence.weight * (tree.inSubtree(influence.slot, flaw.joint) ? bend * atRest : atRest);
        return place;
    };
    const Segment bone{pivot, bend * boneEnd};
    finding.place = bent(flaw.point);
    finding.outwards = (finding.place - bone.nearestTo(finding.place)).normalized();
    finding.limb = Box(finding.place).extend(bone.start).extend(bone.end);
    if (const int parent = tree.parent(flaw.joint);
        parent != Hierarchy::noParent && tree.node(parent).kind == NodeKind::Joint)
        finding.limb.extend(rest.worlds[parent].translation());
    for (const auto& [a, b, c] : flaw.triangles) {
        finding.marks.push_back({{bent(a), bent(b), bent(c)}});
        finding.limb.extend(finding.marks.back().centre());
    }
}

} // namespace

Grade gradeOf(double severity) {
    if (severity < 1.5)
        return Grade::Slight;
    return severity < 3 ? Grade::Clear : Grade::Severe;
}

std::vector<Finding> checkDeformation(const Document& document, const Progress& progress,
                                      const CharacterRef& character) {
    const SkinEdit edit(document, resolve(document, character));
    const WeightField field = edit.field();
    const Hierarchy& tree = *edit.rest().hierarchy;
    const PartLabels labels = labelsOf(tree);
    const std::vector<Vec3> ends = boneEnds(tree, edit.rest().worlds);
    std::vector<Finding> findings;
    for (const Flaw& flaw : findFlaws(field, tree, edit.rest().worlds, progress)) {
        const Node& joint = tree.node(flaw.joint);
        const TransformNodes pose{.nodes = {joint.id},
                                  .axis = flaw.axis,
                                  .angle = checkedBend / radiansPerDegree,
                                  .destination = {WriteTo::Pose}};
        const auto [description, remedy] = wordsFor(flaw.kind);
        findings.push_back({.kind = flaw.kind,
                            .joint = joint.id,
                            .severity = flaw.severity,
                            .description = description.arg(joint.name),
                            .group = groupOf(flaw.kind, labels[flaw.joint].value_or(PartLabel()).part.kind),
                            .remedy = remedy,
                            .show = {{DiscardPose(), pose}},
                            .fix = {{DiscardPose(), remedyFor(flaw, edit), pose}}});
        locate(findings.back(), flaw, field, edit.rest(), ends[flaw.joint]);
    }
    return findings;
}

} // namespace sinew::ops
