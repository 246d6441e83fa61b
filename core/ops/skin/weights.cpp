#include "core/ops/skin/weights.h"

#include "core/base/progress.h"
#include "core/edit/skin_edit.h"
#include "core/edit/symmetry.h"
#include "core/mesh/nearest_point.h"

namespace sinew::ops {
namespace {

/// In each pass, every new row is worked out from the weights as they were before any changed.
WeightField changedRows(const SkinEdit& edit, const Progress& progress,
                        const std::function<Row(const WeightField&, PointIndex)>& change, int passes = 1) {
    WeightField field = edit.field();
    for (int pass = 0; pass < passes; ++pass) {
        const Progress ofPass = progress.step(pass, passes);
        const WeightField before = field;
        for (PointIndex point = 0; point < field.pointCount(); ++point) {
            ofPass.step(point, field.pointCount());
            if (field.editable(point))
                field.set(point, change(before, point));
        }
    }
    return field;
}

/// Tidying counts as work by hand where vertices were chosen for it.
Document tidied(const SkinEdit& edit, const WeightField& field) {
    return edit.selection().empty() ? edit.withWeights(field) : edit.withPaintedWeights(field);
}

} // namespace

OperationInfo Flood::info() {
    return {"flood", Message::tr("Flood"),
            Message::tr("Gives one joint the same weight on every selected vertex, or on all.")};
}

Fields Flood::fields() {
    return {{"joint", Message::tr("Joint"), &joint}, {"weight", Message::tr("Weight"), &weight, Unit::None, fraction}};
}

void Flood::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, joint);
    const SkinEdit edit(document, document.node(id).character);
    const JointSlot slot = edit.jointOf(id);
    const auto flooded = [&, heir = edit.heirOf(slot)](const WeightField& field, PointIndex point) {
        return field.withWeight(point, field.row(point), slot, static_cast<float>(weight), heir);
    };
    document = edit.withPaintedWeights(changedRows(edit, context.progress, flooded));
}

OperationInfo SetWeight::info() {
    return {"set-weight", Message::tr("Set Weight"),
            Message::tr("Sets one joint's weight on one vertex, and on those that share its place.")};
}

Fields SetWeight::fields() {
    return {{"mesh", Message::tr("Mesh"), &mesh},
            {"vertex", Message::tr("Vertex, counted from 0"), &vertex, Unit::None, {0, 1e9}},
            {"joint", Message::tr("Joint"), &joint},
            {"weight", Message::tr("Weight"), &weight, Unit::None, fraction}};
}

void SetWeight::apply(Document& document, const OperationContext& context) const {
    const NodeId owner = resolve(document, mesh);
    const MeshInstance* instance = document.findMesh(owner);
    if (!instance || !instance->skin || vertex >= std::ssize(instance->mesh->positions))
        throw Error(Message::tr("“%1” has no bound vertex %2.").arg(document.node(owner).name, vertex));
    const auto original = document.meshes;
    for (auto& [node, each] : document.meshes.edit())
        each.selectedVertices =
            node == owner ? std::vector{static_cast<VertexIndex>(vertex)} : std::vector<VertexIndex>();
    if (std::ranges::count(visibleSkins(document, document.node(owner).character), owner) == 0)
        throw Error(Message::tr("“%1” is hidden.").arg(document.node(owner).name));
    Flood{joint, weight}.apply(document, context);
    for (auto& [node, each] : document.meshes.edit())
        each.selectedVertices = original->at(node).selectedVertices;
}

OperationInfo SmoothWeights::info() {
    return {"smooth-weights", Message::tr("Smooth Weights"),
            Message::tr("Evens the weights of the selected vertices, or of all, with their neighbours'.")};
}

Fields SmoothWeights::fields() {
    return {{"passes", Message::tr("Passes"), &passes, Unit::None, {1, 100}}, characterField(character)};
}

void SmoothWeights::apply(Document& document, const OperationContext& context) const {
    const SkinEdit edit(document, resolve(document, character));
    const auto smoothed = [](const WeightField& field, PointIndex point) { return field.smoothed(point, 1); };
    document = tidied(edit, changedRows(edit, context.progress, smoothed, passes));
}

OperationInfo PruneWeights::info() {
    return {"prune-weights", Message::tr("Prune Weights"),
            Message::tr("Removes small weights from the selected vertices, or from all.")};
}

Fields PruneWeights::fields() {
    return {{"below", Message::tr("Below"), &below, Unit::None, fraction}, characterField(character)};
}

void PruneWeights::apply(Document& document, const OperationContext& context) const {
    const SkinEdit edit(document, resolve(document, character));
    const auto pruned = [&](const WeightField& field, PointIndex point) {
        Row row = field.row(point);
        std::erase_if(row, [&, heaviest = row.front().slot](const Influence& each) {
            return each.weight < below && each.slot != heaviest;
        });
        return row;
    };
    document = tidied(edit, changedRows(edit, context.progress, pruned));
}

OperationInfo LimitWeights::info() {
    return {
        "limit-weights", Message::tr("Limit Influences"),
        Message::tr(
            "Keeps each vertex's heaviest joints. With no vertices selected, this becomes the meshes' limit for painting too.")};
}

Fields LimitWeights::fields() {
    return {{"influences", Message::tr("Influences"), &influences, Unit::None, {1, 8}},
            {"everywhere", Message::tr("Hidden and unselected too"), &everywhere},
            characterField(character)};
}

void LimitWeights::apply(Document& document, const OperationContext& context) const {
    if (character.empty() && document.characters.size() > 1) {
        for (const CharacterId owner : boundCharacters(document))
            LimitWeights{influences, everywhere, owner}.apply(document, context);
        return;
    }
    if (everywhere) {
        Document exposed = document;
        for (Node& node : exposed.nodes.edit())
            node.hidden = false;
        for (auto& [node, instance] : exposed.meshes.edit())
            instance.selectedVertices = {};
        LimitWeights{influences, false, character}.apply(exposed, context);
        for (auto& [node, instance] : document.meshes.edit())
            instance.skin = exposed.meshes->at(node).skin;
        return;
    }
    const CharacterId id = resolve(document, character);
    const SkinEdit edit(document, id);
    const Hierarchy& tree = *edit.rest().hierarchy;
    const bool isWhole = edit.selection().empty();
    const auto limited = [&](const WeightField& field, PointIndex point) {
        Row row = field.row(point);
        const auto unlocked = std::ranges::stable_partition(
            row, [&](const Influence& each) { return tree.node(each.slot).weightsLocked; });
        if (unlocked.begin() - row.begin() + (unlocked.empty() ? 0 : 1) > influences)
            throw Error(
                Message::tr("That would change the locked weights of “%1”.").arg(tree.node(row.front().slot).name));
        row.resize(std::min<std::size_t>(row.size(), influences));
        return row;
    };
    document = tidied(edit, changedRows(edit, context.progress, limited));
    for (const NodeId node : isWhole ? visibleSkins(document, id) : std::vector<NodeId>())
        if (std::optional<Skin>& skin = document.meshes.edit().at(node).skin)
            skin->weights = skin->weights->withWidth(influences);
}

OperationInfo MirrorWeights::info() {
    return {
        "mirror-weights", Message::tr("Mirror Weights"),
        Message::tr(
            "Copies weights across the symmetry plane to the twin joints. Vertices with nothing opposite are left selected.")};
}

Fields MirrorWeights::fields() {
    return {{"from", Message::tr("From"),
             Choice(from, {{"left", Message::tr("The left side")}, {"right", Message::tr("The right side")}})},
            {"within", Message::tr("Sides may differ by"), &tolerance, Unit::Metres, positive},
            characterField(character)};
}

void MirrorWeights::apply(Document& document, const OperationContext& context) const {
    const CharacterId id = resolve(document, character);
    const SkinEdit edit(document, id);
    const Welding& surface = edit.surface().welding;
    const Symmetry plane = symmetryPlaneOf(document, id);
    const Affine across = reflection(plane);
    const double size = worldBounds(document, edit.rest(), id).diagonal().norm();
    const NearestPointFinder finder({surface.points, surface.triangles});
    const std::vector<JointSlot> twins = edit.twins();
    std::vector<bool> unmatched(surface.points.size());

    const std::vector<bool> wasPainted = edit.painted();
    std::vector<bool> painted = wasPainted;
    constexpr double seamShare = 1e-5; // of the size: the single-precision rounding of a mirrored mesh's seam
    const auto mirrored = [&](const WeightField& field, PointIndex point) {
        const Vec3 place = surface.points[point].cast<double>();
        const double towardsSource = (unitVector(plane.axis).dot(place) - plane.offset) * (from == Side::Left ? 1 : -1);
        const bool onPlane = std::abs(towardsSource) < seamShare * size;
        if (towardsSource > 0 && !onPlane)
            return Row();
        const auto source = finder.find(across * place, tolerance.value_or(0.01 * size));
        unmatched[point] = !source;
        if (source)
            painted[point] = wasPainted[nearestCorner(*source)];
        Row row;
        for (int corner = 0; source && corner < 3; ++corner)
            mixInto(row, field.row(source->triangle[corner]), static_cast<float>(source->barycentric[corner]));
        for (Influence& influence : row)
            influence.slot = twins[influence.slot];
        if (onPlane)
            mixInto(row, field.row(point), 1);
        return row;
    };
    document = edit.withWeights(changedRows(edit, context.progress, mirrored), painted);
    if (const auto count = std::count(unmatched.begin(), unmatched.end(), true); count > 0) {
        document = SkinEdit(document, visibleSkins(document, id), &edit).withSelection(unmatched);
        context.report->warn(
            Message::tr(
                "Some vertices have nothing opposite them (%1). They were left as they were, and are now selected.")
                .arg(count));
    }
}

OperationInfo MoveWeights::info() {
    return {"move-weights", Message::tr("Move Weights"),
            Message::tr("Hands one joint's weights to another, on the selected vertices or on all.")};
}

Fields MoveWeights::fields() {
    return {{"from", Message::tr("From"), &from}, {"to", Message::tr("To"), &to}};
}

void MoveWeights::apply(Document& document, const OperationContext& context) const {
    const SkinEdit edit(document, document.node(resolve(document, to)).character);
    const JointSlot giver = edit.jointOf(resolve(document, from));
    const JointSlot taker = edit.jointOf(resolve(document, to));
    const auto moved = [&](const WeightField& field, PointIndex point) {
        Row row = field.row(point);
        for (Influence& influence : row)
            influence.slot = influence.slot == giver ? taker : influence.slot;
        return row;
    };
    document = edit.withPaintedWeights(changedRows(edit, context.progress, moved));
}

} // namespace sinew::ops
