#include "core/ops/skin/paint.h"

#include "core/base/progress.h"
#include "core/edit/symmetry.h"
#include "core/ops/skin/brush_fields.h"

namespace sinew::ops {
namespace {

BrushTarget targetOf(const SkinEdit& edit, const std::vector<JointSlot>& chosen) {
    const std::vector<int> indices(chosen.begin(), chosen.end());
    return {chosen.front(), edit.heirOf(chosen.front()), chosen,
            bonesOf(*edit.rest().hierarchy, edit.rest().worlds, indices)};
}

Stroke strokeOf(const SkinEdit& edit, const Document& document, const Paint& paint, const Frame& posed) {
    std::vector<NodeRef> joints{paint.joint};
    if (paint.brush.mode == BrushMode::InverseDistance)
        joints.insert(joints.end(), paint.others.begin(), paint.others.end());
    std::vector<JointSlot> chosen;
    for (const NodeId joint : resolve(document, joints))
        chosen.push_back(edit.jointOf(joint));
    std::optional<StrokeMirror> mirror;
    if (paint.mirror) {
        std::vector<JointSlot> images = chosen;
        for (const std::vector<JointSlot> twins = edit.twins(); JointSlot& joint : images)
            joint = twins[joint];
        mirror = {reflection(symmetryPlaneOf(document, document.node(resolve(document, paint.joint)).character)),
                  targetOf(edit, images)};
    }
    return {edit.field(),
            edit.pointsAt(posed),
            paint.brush,
            targetOf(edit, chosen),
            std::move(mirror),
            paint.brush.mode == BrushMode::Snapshot ? std::optional(edit.snapshot(paint.snapshot)) : std::nullopt};
}

} // namespace

OperationInfo Paint::info() {
    return {"paint", Message::tr("Paint Weights"),
            Message::tr("Paints one joint's weights on the visible meshes, as they are posed.")};
}

Fields Paint::fields() {
    return {{"joint", Message::tr("Joint"), &joint},
            {"mode", Message::tr("Brush"),
             Choice(brush.mode, {{"add", Message::tr("Add")},
                                 {"subtract", Message::tr("Subtract")},
                                 {"replace", Message::tr("Replace")},
                                 {"smooth", Message::tr("Smooth")},
                                 {"sharpen", Message::tr("Sharpen")},
                                 {"inverse-distance", Message::tr("Inverse distance")},
                                 {"snapshot", Message::tr("Snapshot")}})},
            {"radius", Message::tr("Radius"), &brush.radius, Unit::Metres, positive},
            {"strength", Message::tr("Strength"), &brush.strength, Unit::None, fraction},
            falloffField(brush.falloff),
            reachField(brush.reach),
            {"mirror", Message::tr("Paint the other side too"), &mirror},
            {"dabs", Message::tr("Centres of the dabs"), &dabs, Unit::Metres},
            {"pressures", Message::tr("Pen pressure of each dab"), &pressures, Unit::None, fraction},
            {"other-joints", Message::tr("Further bones for the inverse-distance brush"), &others},
            {"snapshot", Message::tr("What the snapshot brush paints back in"), &snapshot},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void Paint::apply(Document& document, const OperationContext& context) const {
    Painter painter(document, *this,
                    Evaluator().evaluate(document, {resolveOptional(document, clip), time, true, Stage::Physics}));
    for (std::size_t index = 0; index < dabs.size(); ++index) {
        context.progress.step(index, dabs.size());
        painter.dab(dabs[index], index < pressures.size() ? pressures[index] : 1);
    }
    document = painter.result();
}

Painter::Painter(const Document& document, const Paint& paint, const Frame& posed, const Painter* earlier)
    : edit_(document, visibleSkins(document, document.node(resolve(document, paint.joint)).character),
            earlier ? &earlier->edit_ : nullptr),
      stroke_(strokeOf(edit_, document, paint, posed)) {}

} // namespace sinew::ops
