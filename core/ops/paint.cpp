#include "core/ops/paint.h"

#include "core/document/evaluator.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Who takes over where a joint gives up a vertex that it had to itself: its parent, or else a descendant.
JointSlot heirOf(const Skin& skin, const Hierarchy& hierarchy, int joint, JointSlot own) {
    for (int index = hierarchy.parent(joint); index != Hierarchy::noParent; index = hierarchy.parent(index))
        if (const auto slot = skin.slotOf(hierarchy.node(index).id))
            return *slot;
    for (int index = joint + 1; index < hierarchy.subtreeEnd(joint); ++index)
        if (const auto slot = skin.slotOf(hierarchy.node(index).id))
            return *slot;
    return own;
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
                                 {"smooth", Message::tr("Smooth")}})},
            {"radius", Message::tr("Radius"), &brush.radius, Unit::Metres, positive},
            {"strength", Message::tr("Strength"), &brush.strength, Unit::None, fraction},
            {"dabs", Message::tr("Centres of the dabs"), &dabs, Unit::Metres},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void Paint::apply(Document& document, const OperationContext& /*context*/) const {
    Painter painter;
    painter.begin(document, *this);
    for (const Vec3& centre : dabs)
        painter.dab(centre);
    document = painter.result();
}

void Painter::begin(const Document& document, const Paint& paint) {
    const NodeId joint = resolveJoints(document, {&paint.joint, 1}).front();
    if (!document.node(joint).deforms)
        throw Error(Message::tr("“%1” is set to take no skin weight.").arg(document.node(joint).name));
    Evaluator evaluator;
    const Frame rest = evaluator.evaluate(document);
    const Frame posed = evaluator.evaluate(document, {resolveOptional(document, paint.clip), paint.time, true});
    const Hierarchy& hierarchy = *rest.hierarchy;

    document_ = document;
    canvases_.clear();
    surfaces_.remove_if([&](const auto& known) {
        return std::ranges::none_of(*document.meshes,
                                    [&](const auto& shown) { return shown.second.mesh.is(known.first); });
    });
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (!instance.skin || !hierarchy.visible(hierarchy.indexOf(node)))
            continue;
        Skin skin = *instance.skin;
        const JointSlot slot = enlist(skin, joint, hierarchy, rest.worlds);
        deform(node, instance, posed, vertices);
        canvases_.push_back({node, skin,
                             Stroke(surfaceOf(instance.mesh), vertices.positions, *skin.weights, paint.brush, slot,
                                    heirOf(skin, hierarchy, hierarchy.indexOf(joint), slot))});
    }
    if (canvases_.empty())
        throw Error(Message::tr("No visible mesh is bound. Bind first, then paint."));
}

void Painter::dab(const Vec3& centre) {
    for (Canvas& canvas : canvases_)
        canvas.stroke.dab(centre);
}

Document Painter::result() const {
    Document document = document_;
    for (const Canvas& canvas : canvases_) {
        if (!canvas.stroke.touched())
            continue;
        Skin skin = canvas.skin;
        skin.weights = canvas.stroke.weights();
        document.meshes.edit().at(canvas.node).skin = std::move(skin);
    }
    return document;
}

const PaintSurface& Painter::surfaceOf(const Shared<Mesh>& mesh) {
    const auto known = std::ranges::find_if(surfaces_, [&](const auto& each) { return each.first.is(mesh); });
    return known != surfaces_.end() ? known->second : surfaces_.emplace_back(mesh, PaintSurface(*mesh)).second;
}

} // namespace sinew::ops
