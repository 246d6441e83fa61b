#include "core/ops/rig/mirror.h"

#include "core/edit/symmetry.h"
#include "core/evaluate/evaluator.h"

namespace sinew::ops {

OperationInfo SetSymmetry::info() {
    return {"set-symmetry", Message::tr("Set Symmetry"),
            Message::tr(
                "Sets the plane between left and right, and whether edits to the skeleton are repeated across it.")};
}

Fields SetSymmetry::fields() {
    return {
        {"live", Message::tr("Repeat edits on the other side"), &live},
        {"axis", Message::tr("Axis from right to left"),
         Choice(axis, {{"x", Message::verbatim("X")}, {"y", Message::verbatim("Y")}, {"z", Message::verbatim("Z")}})},
        {"offset", Message::tr("Place of the plane"), &offset, Unit::Metres},
        characterField(character)};
}

void SetSymmetry::apply(Document& document, const OperationContext& /*context*/) const {
    for (const CharacterId id : resolveEach(document, character)) {
        const Axis across = axis.value_or(document.character(id).symmetry.axis);
        document.editCharacter(id).symmetry = {live, across, offset ? *offset : middleAlong(document, id, across)};
    }
}

OperationInfo Mirror::info() {
    return {
        "mirror", Message::tr("Mirror to Other Side"),
        Message::tr(
            "Mirrors joints and all under them across the symmetry plane, adding twins or moving those that exist.")};
}

Fields Mirror::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes}};
}

void Mirror::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> joints = resolveJoints(document, nodes);
    for (Character& each : document.characters)
        if (std::ranges::any_of(joints, [&](NodeId joint) { return document.node(joint).character == each.id; }))
            each.symmetry = symmetryPlaneOf(document, each.id);
    const Hierarchy hierarchy(*document.nodes);
    if (mirrorNodes(document, hierarchy.withDescendants(joints), *context.report) == 0)
        throw Error(Message::tr("These joints lie on the symmetry plane, so they have no other side."));
}

} // namespace sinew::ops
