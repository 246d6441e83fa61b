#include "core/ops/shapes/shape_list.h"

#include "core/base/error.h"
#include "core/document/driver_rules.h"
#include "core/edit/correctives.h"
#include "core/edit/driver_edit.h"
#include "core/edit/shape_carrying.h"
#include "core/edit/symmetry.h"
#include "core/ik/control_rig.h"
#include "core/math/easing.h"
#include "core/math/rounding.h"
#include "core/ops/arguments.h"
#include "core/ops/posing/posing.h"
#include "core/rig/sides.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Of the width of what a shape moves. About the width of a nose on a smile, so that neither half ends in a crease.
constexpr double usualSplitBlend = 0.2;

Field shapesField(std::vector<std::string>& shapes) {
    return {"shape", Message::tr("Shapes"), &shapes};
}

std::vector<ShapeRef> requireShapes(const Document& document, const CharacterRef& character,
                                    std::span<const std::string> names) {
    if (names.empty())
        throw Error(Message::tr("No shape was given."));
    std::vector<ShapeRef> shapes;
    for (const std::string& name : names)
        shapes.push_back(requireShape(document, resolve(document, character), name));
    return shapes;
}

MorphTarget& editShape(Document& document, NodeId mesh, const std::string& name) {
    const std::size_t place = ensureShape(document, mesh, name);
    return document.meshes.edit().at(mesh).mesh.edit().morphTargets[place];
}

MorphTarget shapeOn(const Document& document, NodeId mesh, const std::string& name) {
    return document.meshes->at(mesh).mesh->morphTargets[placeOfShape(document, mesh, name)];
}

bool isWrittenBy(const ShapeRef& shape, const Driver& driver) {
    const auto* written = std::get_if<ShapeRef>(&driver.output);
    return written != nullptr && written->name == shape.name && std::ranges::count(shape.meshes, driver.subject()) > 0;
}

/// How far each vertex is on the left of the plane, and how far the shape moves it.
std::vector<std::pair<double, double>> movesAcross(const Document& document, const ShapeRef& shape) {
    const Symmetry plane = symmetryPlaneOf(document, document.node(shape.meshes.front()).character);
    const PlacedMeshes placed = PlacedMeshes::modelled(document, shape.meshes);
    const std::vector<Vec3f> moves = placed.inWorld(shapePositions(document, shape));
    std::vector<std::pair<double, double>> all;
    all.reserve(moves.size());
    for (std::size_t vertex = 0; vertex < moves.size(); ++vertex)
        all.emplace_back(placed.positions[vertex][static_cast<int>(plane.axis)] - plane.offset, moves[vertex].norm());
    return all;
}

std::string nameOfImage(const Document& document, const ShapeRef& shape) {
    if (auto twin = mirroredName(shape.name))
        return *twin;
    double leftward = 0;
    for (const auto& [across, move] : movesAcross(document, shape))
        leftward += across * move;
    return freeShapeName(document, document.node(shape.meshes.front()).character,
                         withSide(shape.name, leftward < 0 ? Side::Left : Side::Right));
}

} // namespace

std::vector<NodeId> meshesToShape(const Document& document, std::span<const NodeRef> meshes,
                                  const CharacterRef& character) {
    std::vector<NodeId> chosen = resolveAny(document, meshes);
    requireMeshes(document, chosen);
    if (chosen.empty()) {
        const Hierarchy tree(*document.nodes);
        chosen = meshesOf(document, resolve(document, character));
        std::erase_if(chosen, [&](NodeId mesh) { return !tree.visible(tree.indexOf(mesh)); });
    }
    if (chosen.empty())
        throw Error(Message::tr("There is no visible mesh to shape."));
    for (const NodeId mesh : chosen)
        if (document.node(mesh).character != document.node(chosen.front()).character)
            throw Error(Message::tr("The meshes of a shape have to be one character's."));
    return chosen;
}

OperationInfo NewShape::info() {
    return {"new-shape", Message::tr("New Shape"), Message::tr("Adds a shape that moves nothing yet, to sculpt.")};
}

Fields NewShape::fields() {
    return {{"name", Message::tr("Name"), &name},
            {"meshes", Message::tr("Meshes; none means the largest"), &meshes},
            characterField(character)};
}

void NewShape::apply(Document& document, const OperationContext& /*context*/) const {
    requireName(name);
    std::vector<NodeId> chosen = meshesToShape(document, meshes, character);
    if (meshes.empty())
        chosen = {std::ranges::max(chosen, {},
                                   [&](NodeId mesh) { return document.meshes->at(mesh).mesh->positions.size(); })};
    const std::string free = freeShapeName(document, document.node(chosen.front()).character, name);
    for (const NodeId mesh : chosen)
        ensureShape(document, mesh, free);
}

OperationInfo SetShapes::info() {
    return {"set-shapes", Message::tr("Set Shapes"),
            Message::tr(
                "Sets how much of some shapes shows, on every mesh that has them: at rest, or with keys in a clip.")};
}

Fields SetShapes::fields() {
    return {shapesField(shapes),
            {"amount", Message::tr("Amounts: one for each shape, or one for all"), &amounts, Unit::None, {-100, 100}},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            characterField(character)};
}

void SetShapes::apply(Document& document, const OperationContext& context) const {
    const std::vector<ShapeRef> found = requireShapes(document, character, shapes);
    if (amounts.size() != 1 && amounts.size() != shapes.size())
        throw Error(Message::tr("Give one amount for each shape, or one for all."));
    for (std::size_t each = 0; each < found.size(); ++each)
        for (const NodeId mesh : found[each].meshes)
            SetMorph{mesh, static_cast<int>(placeOfShape(document, mesh, shapes[each])),
                     amounts[std::min(each, amounts.size() - 1)], clip, time}
                .apply(document, context);
}

OperationInfo RenameShape::info() {
    return {"rename-shape", Message::tr("Rename Shape"), Message::tr("Renames a shape. Its keys and drivers stay.")};
}

Fields RenameShape::fields() {
    return {shapeField(shape),
            {"name", Message::tr("Name"), &name},
            {"meshes", Message::tr("Only on these meshes, to part them from the others"), &meshes},
            characterField(character)};
}

void RenameShape::apply(Document& document, const OperationContext& /*context*/) const {
    requireName(name);
    const ShapeRef old = requireShape(document, resolve(document, character), shape);
    if (name == shape)
        return;
    const std::vector<NodeId> only = resolveAny(document, meshes);
    for (const NodeId mesh : old.meshes) {
        if (!only.empty() && std::ranges::count(only, mesh) == 0)
            continue;
        if (findShape(*document.meshes->at(mesh).mesh, name))
            throw Error(Message::tr("“%1” has a shape named “%2” already.").arg(document.node(mesh).name, name));
        editShape(document, mesh, shape).name = name;
    }
    if (!shapeNamed(document, resolve(document, character), shape).meshes.empty() ||
        document.controlRig->drivers.empty())
        return;
    for (Driver& driver : document.controlRig.edit().drivers)
        for (ShapeRef* named : driver.shapes())
            if (named->name == shape && std::ranges::count(old.meshes, named->meshes.front()) > 0)
                named->name = name;
}

OperationInfo GroupShapes::info() {
    return {"group-shapes", Message::tr("Group Shapes"),
            Message::tr("Lists shapes under a heading of your own. With none, their names decide.")};
}

Fields GroupShapes::fields() {
    return {shapesField(shapes), {"group", Message::tr("Group"), &group}, characterField(character)};
}

void GroupShapes::apply(Document& document, const OperationContext& /*context*/) const {
    for (const ShapeRef& each : requireShapes(document, character, shapes))
        for (const NodeId mesh : each.meshes)
            editShape(document, mesh, each.name).group = group;
}

OperationInfo DuplicateShape::info() {
    return {"duplicate-shape", Message::tr("Duplicate Shape"),
            Message::tr("Adds a copy of a shape, without its keys and drivers.")};
}

Fields DuplicateShape::fields() {
    return {shapeField(shape), {"name", Message::tr("Name"), &name}, characterField(character)};
}

void DuplicateShape::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId owner = resolve(document, character);
    const std::string free = freeShapeName(document, owner, name.empty() ? shape : name);
    for (const NodeId mesh : requireShape(document, owner, shape).meshes) {
        MorphTarget copy = shapeOn(document, mesh, shape);
        copy.name = free;
        editShape(document, mesh, free) = std::move(copy);
    }
}

OperationInfo MirrorShape::info() {
    return {
        "mirror-shape", Message::tr("Mirror Shape"),
        Message::tr(
            "Makes a shape's twin on the other side its mirror image, with the same drivers. A twin that is missing is added.")};
}

Fields MirrorShape::fields() {
    return {shapeField(shape),
            {"name", Message::tr("Name of the twin, if not the usual one"), &name},
            characterField(character)};
}

void MirrorShape::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId owner = resolve(document, character);
    const ShapeRef source = requireShape(document, owner, shape);
    const std::string twin = name.empty() ? nameOfImage(document, source) : name;
    const std::string group = shapeOn(document, source.meshes.front(), shape).group;
    std::map<NodeId, std::vector<Vec3f>> images = ShapeMirror(document, owner)(shapePositions(document, source));
    if (images.empty())
        throw Error(Message::tr("“%1” moves nothing yet.").arg(shape));
    for (const NodeId mesh : shapeNamed(document, owner, twin).meshes)
        images.try_emplace(mesh);
    for (const auto& [mesh, image] : images) {
        editShape(document, mesh, twin).group = group;
        setShapePositions(document, mesh, twin, image);
    }
    const DriverMirror mirror(document);
    const Shared<ControlRig> rig = document.controlRig;
    for (const Driver& driver : rig->drivers)
        if (twin == mirroredName(shape) && isWrittenBy(source, driver))
            putMirrorImage(document, mirror, driver);
}

OperationInfo SplitShape::info() {
    return {"split-shape", Message::tr("Split into Left and Right"),
            Message::tr("Adds a shape's left and right halves as shapes of their own. Together they make the whole.")};
}

Fields SplitShape::fields() {
    return {shapeField(shape),
            {"blend", Message::tr("Width of the blend at the middle"), &blend, Unit::Metres, {0, 1e6}},
            characterField(character)};
}

void SplitShape::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId owner = resolve(document, character);
    const ShapeRef whole = requireShape(document, owner, shape);
    if (sideOf(shape))
        throw Error(Message::tr("“%1” is of one side already.").arg(shape));
    const auto moves = movesAcross(document, whole);
    double halfWidth = 0;
    for (const auto& [across, move] : moves)
        halfWidth = std::max(halfWidth, move > 0 ? std::abs(across) : 0);
    const double width = std::max(blend.value_or(usualSplitBlend * 2 * halfWidth), floatRounding);

    for (const Side side : {Side::Left, Side::Right}) {
        const std::string half = freeShapeName(document, owner, withSide(shape, side));
        for (std::size_t first = 0; const NodeId mesh : whole.meshes) {
            const auto share = [&](const Displacements::Entry& entry) -> Vec3f {
                const double across = moves[first + entry.vertex].first;
                return static_cast<float>(easeInOut(0.5 + (side == Side::Left ? across : -across) / width)) *
                       entry.value;
            };
            // Normals are shared out too, rather than worked out, so that the halves also shade as the whole does.
            const MorphTarget given = shapeOn(document, mesh, shape);
            editShape(document, mesh, half) = {half, given.positions.mapped(share), given.normals.mapped(share),
                                               given.tangents.mapped(share), given.group};
            first += document.meshes->at(mesh).mesh->positions.size();
        }
    }
}

OperationInfo DeleteShapes::info() {
    return {"delete-shapes", Message::tr("Delete Shapes"), Message::tr("Deletes shapes with their keys and drivers.")};
}

Fields DeleteShapes::fields() {
    return {shapesField(shapes), characterField(character)};
}

void DeleteShapes::apply(Document& document, const OperationContext& /*context*/) const {
    for (const ShapeRef& each : requireShapes(document, character, shapes)) {
        for (std::size_t place = document.controlRig->drivers.size(); place-- > 0;)
            if (isWrittenBy(each, document.controlRig->drivers[place]))
                eraseDriver(document, place);
        for (const NodeId mesh : each.meshes)
            if (const auto target = findShape(*document.meshes->at(mesh).mesh, each.name))
                removeShape(document, mesh, *target);
    }
}

} // namespace sinew::ops
