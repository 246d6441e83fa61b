#include "core/ops/mirror.h"

#include "core/document/evaluator.h"
#include "core/document/symmetry.h"

#include <algorithm>

namespace sinew::ops {
namespace {

double middleAlong(const Document& document, Axis axis) {
    const Frame rest = Evaluator().evaluate(document);
    const Vec3 normal = unitVector(axis);
    std::vector<double> middles;
    for (const auto& [node, twin] : twinsOf(document))
        middles.push_back(normal.dot(rest.world(node).translation() + rest.world(twin).translation()) / 2);
    if (!middles.empty()) {
        std::ranges::sort(middles);
        return middles[middles.size() / 2];
    }
    if (document.meshes->empty())
        return 0;
    // A model that straddles the origin was most likely made around it, whatever it holds in one hand.
    const Box bounds = worldBounds(document, rest);
    const double middle = bounds.isEmpty() ? 0 : normal.dot(bounds.center());
    return bounds.isEmpty() || std::abs(middle) < 0.1 * normal.dot(bounds.sizes()) ? 0 : middle;
}

} // namespace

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
        {"offset", Message::tr("Place of the plane"), &offset, Unit::Metres}};
}

void SetSymmetry::apply(Document& document, const OperationContext& /*context*/) const {
    const Axis across = axis.value_or(document.symmetry.axis);
    document.symmetry = {live, across, offset ? *offset : middleAlong(document, across)};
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
    if (document.symmetry == Symmetry())
        document.symmetry.offset = middleAlong(document, document.symmetry.axis);
    const Hierarchy hierarchy(*document.nodes);
    if (mirrorNodes(document, hierarchy.withDescendants(resolveJoints(document, nodes)), *context.report) == 0)
        throw Error(Message::tr("These joints lie on the symmetry plane, so they have no other side."));
}

} // namespace sinew::ops
