#include "core/ops/scene/cameras.h"

#include "core/edit/rest_edit.h"
#include "core/evaluate/resting_skin.h"
#include "core/evaluate/skin_reach.h"
#include "core/math/rounding.h"
#include "core/mesh/ray_caster.h"
#include "core/ops/arguments.h"
#include "core/rig/humanoid.h"
#include "core/rig/tips.h"

namespace sinew::ops {
namespace {

/// Degrees from bottom to top. On a wide screen that is the 90° across of most first-person games.
constexpr double firstPersonView = 60;

Field fieldOfViewField(std::optional<double>& degrees) {
    return {"field-of-view", Message::tr("Field of view, bottom to top"), &degrees, Unit::Degrees, {1, 170}};
}

/// Between the eyes of a head: before its eye joints, or else halfway to its crown. Any other node's origin.
Vec3 viewpointOf(const Document& document, const Frame& rest, int index, const Vec3& forward) {
    const Hierarchy& tree = *rest.hierarchy;
    const PartLabels labels = labelsOf(tree);
    Box eyes;
    for (int below = index; below < tree.subtreeEnd(index); ++below)
        if (labels[below].value_or(PartLabel()).part.kind == PartKind::Eye)
            eyes.extend(rest.worlds[below].translation());
    if (!hasRole(labels[index], JointRole::Head))
        return rest.worlds[index].translation();
    const Vec3 inside = eyes.isEmpty()
                            ? Vec3((rest.worlds[index].translation() + boneEnds(tree, rest.worlds)[index]) / 2)
                            : eyes.center();
    // From in there it would see the back of the face.
    const RestingSkin skin = skinIn(document, tree.node(index).character, rest);
    const double reach = modelSize(document, rest);
    const Ray inwards{inside + reach * forward, -forward};
    const auto face = RayCaster(std::array{SurfaceView{skin.positions, skin.triangles}}).firstHit(inwards, 0, reach);
    return face ? inwards.at(face->distance) : inside;
}

} // namespace

const Lens& lensOf(const Node& node) {
    if (!node.camera)
        throw Error(Message::tr("“%1” is not a camera.").arg(node.name));
    return *node.camera;
}

OperationInfo AddCamera::info() {
    return {"add-camera", Message::tr("Add Camera"),
            Message::tr("Adds a camera, by itself or on a joint. On a head it sees what the character does.")};
}

Fields AddCamera::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"parent", Message::tr("The node that carries it"), &parent},
            {"position", Message::tr("Position"), &position, Unit::Metres},
            {"looks-at", Message::tr("The place that it looks at"), &looksAt, Unit::Metres},
            fieldOfViewField(fieldOfView)};
}

void AddCamera::apply(Document& document, const OperationContext& context) const {
    requireName(name);
    RestEdit edit(document);
    const Frame& rest = edit.before();
    const NodeId carrier = resolveOptional(document, parent);
    const double size = modelSize(document, rest);
    const Box bounds = worldBounds(document, rest);
    Vec3 target = bounds.isEmpty() ? Vec3(Vec3::UnitY()) : bounds.center();
    Vec3 eye = position.value_or(target + 2 * size * Vec3::UnitZ());
    if (carrier) {
        const Vec3 forward = findHumanoid(*rest.hierarchy, document.node(carrier).character).forward;
        eye = position.value_or(viewpointOf(document, rest, rest.hierarchy->indexOf(carrier), forward));
        target = eye + forward;
    }
    const Vec3 back = eye - looksAt.value_or(target);
    if (back.norm() < doubleRounding)
        throw Error(Message::tr("A camera cannot look at its own place."));
    const Vec3 level = Vec3::UnitY().cross(back.normalized());
    const Vec3 right = level.norm() > floatRounding ? level.normalized() : Vec3::UnitX();
    Affine world(Eigen::Translation3d{eye});
    world.linear() << right, back.normalized().cross(right), back.normalized();

    Lens lens{.aspect = 16.0 / 9, .nearest = size / 100};
    if (fieldOfView || carrier)
        lens.fieldOfView = fieldOfView.value_or(firstPersonView) * radiansPerDegree;
    edit.add({.parent = carrier, .name = name, .rotationOrder = EulerOrder::ZXY, .camera = lens}, world);
    document = edit.finish(*context.report);
}

OperationInfo SetCamera::info() {
    return {"set-camera", Message::tr("Change Camera"), Message::tr("Changes a camera's field of view or its frame.")};
}

Fields SetCamera::fields() {
    return {{"node", Message::tr("Node"), &node},
            fieldOfViewField(fieldOfView),
            {"aspect", Message::tr("Width over height; 0 takes the window's"), &aspect, Unit::None, {0, 10}},
            {"nearest", Message::tr("The nearest that it sees"), &nearest, Unit::Metres, {1e-4, 1e3}}};
}

void SetCamera::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    Lens lens = lensOf(document.node(id));
    if (fieldOfView) {
        lens.fieldOfView = *fieldOfView * radiansPerDegree;
        lens.height.reset();
    }
    if (aspect)
        lens.aspect = *aspect > 0 ? aspect : std::nullopt;
    lens.nearest = nearest.value_or(lens.nearest);
    if (lens.farthest <= lens.nearest)
        lens.farthest.reset();
    document.editNode(id).camera = lens;
}

} // namespace sinew::ops
