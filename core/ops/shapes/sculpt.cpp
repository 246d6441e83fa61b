#include "core/ops/shapes/sculpt.h"

#include "core/base/error.h"
#include "core/document/driver_rules.h"
#include "core/document/parts.h"
#include "core/edit/correctives.h"
#include "core/edit/driver_edit.h"
#include "core/edit/symmetry.h"
#include "core/ik/control_rig.h"
#include "core/ops/shapes/shape_list.h"
#include "core/ops/skin/brush_fields.h"
#include "core/rig/sides.h"
#include "core/shapes/unposing.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// A stroke is divided by the shape's amount, so below this it would make a shape twenty times what the artist saw.
constexpr double leastSculptedAmount = 0.05;
/// What erasing leaves of a move, below which it is gone. Each dab takes a share, so it never would be otherwise.
constexpr float erasedShare = 0.02f;

double shownAmount(const Document& document, const ShapeRef& shape, const Frame& frame) {
    return frame.morphAmounts.at(shape.meshes.front())[placeOfShape(document, shape.meshes.front(), shape.name)];
}

/// While any vertices are selected, only they can change.
std::vector<bool> editablePoints(const Document& document, const PlacedMeshes& placed, const Welding& welding) {
    std::vector<bool> editable(welding.points.size());
    for (const auto& [mesh, run] : placed.runs)
        for (const VertexIndex vertex : *document.meshes->at(mesh).selectedVertices)
            editable[welding.pointOf[run.first + vertex]] = true;
    if (std::ranges::none_of(editable, std::identity()))
        editable.flip();
    return editable;
}

SculptSurface surfaceToSculpt(const Document& document, std::span<const NodeId> meshes, const PlacedMeshes& placed) {
    const PlacedMeshes modelled = PlacedMeshes::modelled(document, meshes);
    SculptSurface surface{weld(placed.positions, placed.triangles)};
    for (std::size_t vertex = 0; vertex < placed.positions.size(); ++vertex) {
        // Points are numbered in the order of their first vertices.
        if (surface.posed.pointOf[vertex] == surface.rest.size()) {
            surface.rest.push_back(modelled.positions[vertex]);
            surface.posing.emplace_back(placed.axes[vertex] * unposing(modelled.axes[vertex]));
        }
    }
    surface.editable = editablePoints(document, placed, surface.posed);
    return surface;
}

/// The one with the vertex nearest to this place.
NodeId meshNearest(const PlacedMeshes& placed, const Vec3& place) {
    const auto nearest = static_cast<std::size_t>(
        std::ranges::min_element(placed.positions, {},
                                 [&](const Vec3f& each) { return (each.cast<double>() - place).squaredNorm(); }) -
        placed.positions.begin());
    for (const auto& [mesh, run] : placed.runs)
        if (nearest - run.first < run.count)
            return mesh;
    return placed.runs.begin()->first;
}

} // namespace

OperationInfo Sculpt::info() {
    return {
        "sculpt", Message::tr("Sculpt"),
        Message::tr(
            "Sculpts a shape on the visible meshes, as they are posed. With no shape named, it sculpts a corrective for the pose, and sets up its driver.")};
}

Fields Sculpt::fields() {
    return {shapeField(shape),
            {"mode", Message::tr("Brush"),
             Choice(brush.mode, {{"grab", Message::tr("Grab")},
                                 {"smooth", Message::tr("Smooth")},
                                 {"inflate", Message::tr("Inflate")},
                                 {"deflate", Message::tr("Deflate")},
                                 {"flatten", Message::tr("Flatten")},
                                 {"erase", Message::tr("Erase")}})},
            {"radius", Message::tr("Radius"), &brush.radius, Unit::Metres, positive},
            {"strength", Message::tr("Strength"), &brush.strength, Unit::None, fraction},
            falloffField(brush.falloff),
            reachField(brush.reach),
            {"mirror", Message::tr("Sculpt the other side too"), &mirror},
            {"dabs", Message::tr("Centres of the dabs; Grab drags the first to the last"), &dabs, Unit::Metres},
            {"pressures", Message::tr("Pen pressure of each dab"), &pressures, Unit::None, fraction},
            {"meshes", Message::tr("Meshes; none means all that are visible"), &meshes},
            {"joints", Message::tr("Joints that drive the corrective; none means those that bend there"), &joints},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            characterField(character)};
}

void Sculpt::apply(Document& document, const OperationContext& context) const {
    if (dabs.empty())
        throw Error(Message::tr("A stroke needs at least one dab."));
    Sculptor sculptor(document, *this,
                      Evaluator().evaluate(document, {resolveOptional(document, clip), time, true, Stage::Physics}));
    for (std::size_t index = 0; index < dabs.size(); ++index) {
        context.progress.step(index, dabs.size());
        sculptor.dab(dabs[index], index < pressures.size() ? pressures[index] : 1);
    }
    const Document result = sculptor.result();
    if (result.meshes.is(document.meshes))
        context.report->warn(Message::tr("The stroke moved no vertex. Check its place and its radius."));
    document = result;
}

Sculptor::Sculptor(const Document& document, const Sculpt& sculpt, Frame posed)
    : given_(document), prepared_(document), meshes_(meshesToShape(document, sculpt.meshes, sculpt.character)),
      character_(document.node(meshes_.front()).character), mirror_(document, character_),
      placed_(PlacedMeshes::posed(document, meshes_, posed)) {
    const Moment moment{resolveOptional(document, sculpt.clip), sculpt.time, true};
    const bool isSymmetric = sculpt.shape.empty() ? chooseCorrective(sculpt, moment) : chooseNamed(sculpt, moment);

    // A new corrective may have spread to further meshes, which its driver has yet to learn of.
    pruneParts(prepared_);
    posed.morphAmounts = Evaluator().evaluate(prepared_, moment).morphAmounts;
    const double amount = shownAmount(prepared_, requireShape(prepared_, character_, shape_), posed);
    if (std::abs(amount) < leastSculptedAmount)
        throw Error(
            Message::tr("“%1” does not show here. Raise its slider, or go to a frame where it shows.").arg(shape_));

    placed_ = PlacedMeshes::posed(prepared_, meshes_, posed);
    stroke_ = std::make_unique<SculptStroke>(
        surfaceToSculpt(prepared_, meshes_, placed_), sculpt.brush,
        isSymmetric ? std::optional(reflection(symmetryPlaneOf(document, character_))) : std::nullopt);
    for (Eigen::Matrix3f& axes : placed_.axes)
        axes *= static_cast<float>(amount);
}

bool Sculptor::chooseCorrective(const Sculpt& sculpt, const Moment& moment) {
    const Frame frame = Evaluator().evaluate(given_, moment);
    std::vector<NodeId> joints = bentJoints(given_, character_, frame);
    if (!sculpt.joints.empty()) {
        const std::vector<NodeId> wanted = resolveJoints(given_, sculpt.joints);
        joints = std::ranges::find_first_of(wanted, joints) == wanted.end() ? std::vector<NodeId>() : wanted;
    }
    if (joints.empty())
        throw Error(Message::tr("A corrective needs a joint that is bent. Pose one first, or name a shape to sculpt."));
    if (sculpt.joints.empty())
        joints = jointsBending(given_, placed_, frame, joints, sculpt.dabs.front(), sculpt.brush.radius);

    const PoseInput pose = poseOfJoints(withJointsOfShown(given_, joints, frame), frame);
    const NodeId mesh = meshNearest(placed_, sculpt.dabs.front());
    shape_ = correctiveFor(prepared_, mesh, pose);
    if (!sculpt.mirror)
        return false;
    const PoseInput image = DriverMirror(given_)(pose);
    if (isSamePose(pose, image))
        return true;
    twin_ = correctiveFor(prepared_, mesh, image);
    return false;
}

bool Sculptor::chooseNamed(const Sculpt& sculpt, const Moment& moment) {
    shape_ = sculpt.shape;
    if (shapeNamed(prepared_, character_, shape_).meshes.empty())
        ensureShape(prepared_, meshNearest(placed_, sculpt.dabs.front()), shape_);
    const ShapeRef shape = requireShape(prepared_, character_, shape_);
    const bool isDriven = std::ranges::any_of(
        prepared_.controlRig->drivers, [&](const Driver& driver) { return driver.output == DriverOutput(shape); });
    if (!isDriven &&
        std::abs(shownAmount(prepared_, shape, Evaluator().evaluate(prepared_, moment))) < leastSculptedAmount)
        for (const NodeId mesh : shape.meshes)
            prepared_.meshes.edit().at(mesh).morphAmounts[placeOfShape(prepared_, mesh, shape_)] = 1;
    twin_ = sculpt.mirror ? mirroredName(shape_) : std::nullopt;
    return sculpt.mirror && !twin_;
}

Displacements Sculptor::sculpted(NodeId mesh, std::span<const Vec3f> moves) const {
    const std::size_t first = placed_.runs.at(mesh).first;
    std::vector<Vec3f> positions = placed_.inMesh(moves, mesh);
    const Displacements old = shapePositions(prepared_, mesh, shape_);
    for (const auto& [vertex, move] : old.entries())
        if (const float kept = stroke_->kept()[stroke_->surface().posed.pointOf[first + vertex]]; kept > erasedShare)
            positions[vertex] += kept * move;
    return positions;
}

Document Sculptor::result() {
    std::vector<Vec3f> moves;
    moves.reserve(placed_.positions.size());
    for (const PointIndex point : stroke_->surface().posed.pointOf)
        moves.push_back(stroke_->moves()[point]);

    Document result = prepared_;
    ShapeMoves changes;
    for (const NodeId mesh : meshes_) {
        const Displacements old = shapePositions(prepared_, mesh, shape_);
        const Displacements now = sculpted(mesh, moves);
        if (now == old)
            continue;
        setShapePositions(result, mesh, shape_, now);
        std::vector<Vec3f> change = now.dense(placed_.runs.at(mesh).count);
        old.addTo(change, -1);
        changes[mesh] = change;
    }
    if (changes.empty())
        return given_;
    std::vector edited{shape_};
    if (twin_) {
        edited.push_back(*twin_);
        for (auto& [mesh, image] : mirror_(changes))
            addToShape(result, mesh, edited.back(), std::move(image));
    }
    keepOtherPoses(prepared_, result, edited);
    pruneParts(result);
    return result;
}

} // namespace sinew::ops
