#include "core/ops/joints.h"

#include "core/document/rest_edit.h"
#include "core/rig/orientation.h"

namespace sinew::ops {

OperationInfo AddJoint::info() {
    return {"add-joint", Message::tr("Add Joint"), Message::tr("Adds a joint at a place in the world.")};
}

Fields AddJoint::fields() {
    return {{"position", Message::tr("Position"), &position, Unit::Metres},
            {"parent", Message::tr("Parent"), &parent},
            {"name", Message::tr("Name"), &name},
            {"aim-parent", Message::tr("Point a childless parent's Y axis at it"), &aimParent}};
}

void AddJoint::apply(Document& document, const OperationContext& context) const {
    if (name.empty())
        throw Error(Message::tr("A name cannot be empty."));
    const NodeId above = resolveOptional(document, parent);
    RestEdit edit(document);
    Affine world = edit.world(above);
    if (const Vec3 along = position - world.translation();
        above && along.norm() > 1e-9 && edit.node(above).kind == NodeKind::Joint) {
        world = withAxes(world, boneAxes(along));
        if (aimParent && edit.children(above).empty() && !document.findMesh(above))
            edit.place(above, world);
    }
    world.translation() = position;
    edit.add({.parent = above, .name = name, .kind = NodeKind::Joint}, world);
    document = edit.finish(*context.report);
}

} // namespace sinew::ops
