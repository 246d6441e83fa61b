#include "core/ops/controls/control_shapes.h"

#include "core/controls/shape_fitting.h"
#include "core/math/rounding.h"

namespace sinew::ops {
namespace {

ControlShape fittedShape(const Document& document, const Node& node, std::optional<ControlForm> form) {
    const RestingBody body(document, node.character);
    const int index = body.tree().indexOf(node.id);
    const bool isBare = node.kind != NodeKind::Joint && document.findMesh(node.id) == nullptr;
    return (isBare ? formAt(form.value_or(ControlForm::Ball), body.place(index), 0.04 * body.size())
                   : ShapeFitter(document, body).forNode(index, form))
        .on(body.rest().worlds[index]);
}

} // namespace

double widthOf(const ControlShape& shape, const Affine& world) {
    return 2 * (world * shape.placement.matrix()).linear().colwise().norm().maxCoeff();
}

OperationInfo SetControlShape::info() {
    return {"set-control-shape", Message::tr("Change Control Shape"),
            Message::tr("Gives nodes an outline to take hold of, changes it or removes it."), Mirroring::Live};
}

Fields SetControlShape::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"form", Message::tr("Form"),
             Choice(form, {{"ring", Message::tr("Ring")},
                           {"square", Message::tr("Square")},
                           {"box", Message::tr("Box")},
                           {"ball", Message::tr("Ball")},
                           {"diamond", Message::tr("Diamond")},
                           {"compass", Message::tr("Compass")},
                           {"none", Message::tr("None")}})},
            {"size", Message::tr("Size"), &size, Unit::Metres, positive},
            {"centre", Message::tr("Centre, from the node"), &centre, Unit::Metres},
            {"rotation", Message::tr("Rotation"), &rotation, Unit::Degrees},
            {"colour", Message::tr("Colour, as red, green and blue"), &colour, Unit::None, fraction},
            {"side-colour", Message::tr("Go back to its side's colour"), &sideColour}};
}

void SetControlShape::apply(Document& document, const OperationContext& /*context*/) const {
    const Frame rest = Evaluator().evaluate(document);
    for (const NodeId id : resolve(document, nodes)) {
        const Node node = document.node(id);
        if (form == FormChoice::None) {
            document.editNode(id).shape.reset();
            continue;
        }
        const Affine& world = rest.world(id);
        if (!invertible(world))
            throw Error(Message::tr("“%1” cannot be placed, because its parent is scaled to nothing.").arg(node.name));
        const std::optional<ControlForm> wanted = form ? std::optional(static_cast<ControlForm>(*form)) : std::nullopt;
        ControlShape shape = node.shape ? *node.shape : fittedShape(document, node, wanted);
        shape.form = wanted.value_or(shape.form);
        if (size)
            shape.placement.scale *= *size / std::max(widthOf(shape, world), zeroLength);
        if (centre)
            shape.placement.translation = world.linear().inverse() * *centre;
        if (rotation)
            shape.placement.rotation = fromEuler(*rotation * radiansPerDegree, EulerOrder::XYZ);
        if (colour || sideColour)
            shape.colour = colour;
        document.editNode(id).shape = shape;
    }
}

OperationInfo LockChannels::info() {
    return {"lock-channels", Message::tr("Lock Channels"),
            Message::tr("Keeps posing by hand from moving, turning or scaling nodes."), Mirroring::Live};
}

Fields LockChannels::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"offset", Message::tr("Offset"), &offset},
            {"turn", Message::tr("Turn"), &turn},
            {"scale", Message::tr("Scale"), &scale}};
}

void LockChannels::apply(Document& document, const OperationContext& /*context*/) const {
    for (const NodeId id : resolve(document, nodes)) {
        ChannelLocks& locks = document.editNode(id).lockedChannels;
        locks = {offset.value_or(locks.offset), turn.value_or(locks.turn), scale.value_or(locks.scale)};
    }
}

} // namespace sinew::ops
