#include "core/ops/shapes/borrowing.h"

#include "core/anim/retiming.h"
#include "core/base/error.h"
#include "core/edit/driver_edit.h"
#include "core/edit/naming.h"
#include "core/edit/shape_carrying.h"
#include "core/edit/shape_keys.h"
#include "core/evaluate/baking.h"
#include "core/io/curve_table.h"
#include "core/io/encoding.h"
#include "core/io/failure.h"
#include "core/io/text.h"
#include "core/ops/arguments.h"
#include "core/ops/scene/import.h"
#include "core/ops/shapes/shape_list.h"
#include "core/system/disk.h"

#include <algorithm>

namespace sinew::ops {
namespace {

constexpr std::size_t largestCurveTable = std::size_t{1} << 28U;
/// Of a mesh's diagonal. A file that prints six digits moves every vertex by about this.
constexpr float printedRounding = 2e-5f;
/// No amount of a shape is this large, so curves that go beyond it are in percent.
constexpr double largestAmount = 10;
constexpr std::size_t mostNamesTold = 12;

/// A file's Document, or else the project itself.
Document lenderOf(const Document& document, bool namesNodes, const std::string& file, const ImportOptions& options,
                  const OperationContext& context) {
    if (namesNodes != file.empty())
        throw Error(Message::tr("Give a mesh or a file to take from, and not both."));
    return namesNodes ? document : readDocument(file, options, *context.report, context.progress.part(0, 0.3));
}

std::vector<NodeId> allMeshesIn(const Document& document) {
    std::vector<NodeId> meshes;
    for (const auto& [node, instance] : *document.meshes)
        meshes.push_back(node);
    return meshes;
}

/// A copy may stand beside its original. Then the vertices that were not sculpted have all moved alike.
Vec3f commonShift(std::span<const Vec3f> moves, float tolerance) {
    Vec3f median = Vec3f::Zero();
    std::vector<float> values(moves.size());
    for (int axis = 0; axis < 3 && !moves.empty(); ++axis) {
        std::ranges::transform(moves, values.begin(), [&](const Vec3f& move) { return move[axis]; });
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        median[axis] = values[values.size() / 2];
    }
    const auto alike =
        std::ranges::count_if(moves, [&](const Vec3f& move) { return (move - median).norm() <= tolerance; });
    return 3 * alike > std::ssize(moves) ? median : Vec3f::Zero();
}

/// None where `copy` is no copy of the mesh.
std::optional<Displacements> differenceFrom(const Document& document, NodeId mesh, const PlacedMeshes& copy) {
    Frame rest = Evaluator().evaluate(document);
    rest.morphAmounts.clear();
    const PlacedMeshes own = PlacedMeshes::posed(document, {&mesh, 1}, rest);
    const auto same = sameVertices({own.positions, own.triangles}, {copy.positions, copy.triangles});
    if (!same)
        return std::nullopt;
    Eigen::AlignedBox3f bounds(Vec3f::Zero(), Vec3f::Zero());
    std::vector<Vec3f> moves;
    for (std::size_t vertex = 0; vertex < same->size(); ++vertex) {
        bounds.extend(own.positions[vertex]);
        moves.emplace_back(copy.positions[(*same)[vertex]] - own.positions[vertex]);
    }
    const float tolerance = printedRounding * bounds.diagonal().norm();
    const Vec3f shift = commonShift(moves, tolerance);
    for (Vec3f& move : moves)
        move = (move - shift).norm() > tolerance ? Vec3f(move - shift) : Vec3f::Zero();
    return own.inMesh(moves, mesh);
}

float sizeOfMoves(const Displacements& moves) {
    float sum = 0;
    for (const Displacements::Entry& entry : moves.entries())
        sum += entry.value.norm();
    return sum;
}

std::string someOf(std::span<const std::string> names) {
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), mostNamesTold)))
        list.append(list.empty() ? "" : ", ").append(name);
    return names.size() > mostNamesTold ? list + ", …" : list;
}

void tellOfUnmatched(std::span<const std::string> names, Report& report) {
    if (!names.empty())
        report.note(
            Message::tr("The character has no shapes for these curves, so they were left out: %1.").arg(someOf(names)));
}

ShapeCurves playedShapeCurves(const Document& take, const Clip& clip, const Progress& progress) {
    const bool hasShapes =
        std::ranges::any_of(*take.meshes, [](const auto& entry) { return !entry.second.morphAmounts.empty(); });
    if (!hasShapes || !needsBaking(take, clip))
        return shapeCurvesOf(take, clip);
    const Document plain = baked(take, {&clip.id, 1}, {}, progress);
    return shapeCurvesOf(plain, *plain.clips.front());
}

struct NamedCurves {
    Clip clip; ///< With its name, range and rate, and no keys.
    ShapeCurves curves;
};

std::vector<NamedCurves> readShapeCurves(const ImportShapeCurves& wish, const OperationContext& context) {
    const std::filesystem::path path = wish.file;
    const std::string extension = lowerCase(path.extension().string());
    std::vector<NamedCurves> all;
    if (!extension.empty() && std::ranges::count(readableExtensions(), extension.substr(1)) > 0) {
        const Document take = readDocument(path, {.encoding = wish.encoding}, *context.report, context.progress);
        for (const Shared<Clip>& clip : take.clips)
            if (ShapeCurves curves = playedShapeCurves(take, *clip, context.progress.part(1, 1)); !curves.empty())
                all.push_back({{.name = clip->name,
                                .framesPerSecond = clip->framesPerSecond,
                                .start = clip->start,
                                .end = clip->end},
                               std::move(curves)});
        return all;
    }
    explained(Message::tr("“%1” cannot be read as a table of curves.").arg(path), context.progress, [&] {
        CurveTable table =
            readCurveTable(decodeText(readFile(path, largestCurveTable), wish.encoding), wish.framesPerSecond);
        for (const auto& [name, curve] : table.curves)
            if (hasInvalidBytes(name))
                throw MisencodedNames({name}, wish.encoding);
        all.push_back(
            {{.name = legible(path.stem().string()), .framesPerSecond = table.framesPerSecond, .end = table.length},
             std::move(table.curves)});
    });
    context.report->filesRead.push_back({path});
    return all;
}

/// Only what is used counts, since a table may also have columns of angles.
void takeAsPercentIfLarge(ShapeCurves& curves, Report& report) {
    const auto isLarge = [](const auto& entry) {
        return std::ranges::any_of(entry.second.keys(), [](const Key& key) { return key.value > largestAmount; });
    };
    if (std::ranges::none_of(curves, isLarge))
        return;
    report.note(Message::tr("The amounts go above %1, so they were taken as percent.").arg(largestAmount));
    for (auto& [name, curve] : curves)
        curve = curve.scaled(0.01);
}

} // namespace

OperationInfo ShapeFromMesh::info() {
    return {
        "shape-from-mesh", Message::tr("Shape from Mesh"),
        Message::tr(
            "Makes a shape of how a remodelled copy differs from the character's mesh. The copy has to have the same triangles.")};
}

Fields ShapeFromMesh::fields() {
    Fields all{{"from", Message::tr("The copy"), &from},
               {"file", Message::tr("Or a file of copies"), &file},
               {"meshes", Message::tr("Meshes; none means all that are visible"), &meshes},
               {"name", Message::tr("Name; a shape of that name is replaced"), &name},
               characterField(character)};
    std::ranges::move(importFields(options), std::back_inserter(all));
    return all;
}

void ShapeFromMesh::apply(Document& document, const OperationContext& context) const {
    const Document lender = lenderOf(document, !from.empty(), file, options, context);
    const std::vector<NodeId> copies = from.empty() ? allMeshesIn(lender) : std::vector{resolve(document, from)};
    requireMeshes(lender, copies);
    std::vector<NodeId> targets = meshesToShape(document, meshes, character);
    const std::string usual =
        from.empty() ? legible(std::filesystem::path(file).stem().string()) : lender.node(copies.front()).name;
    const std::string shape =
        name.empty() ? freeShapeName(document, document.node(targets.front()).character, usual) : name;
    if (!from.empty())
        std::erase(targets, copies.front());

    const Frame rest = Evaluator().evaluate(lender);
    std::map<NodeId, Displacements> found;
    for (const NodeId copy : copies) {
        context.progress.poll();
        const PlacedMeshes placed = PlacedMeshes::posed(lender, {&copy, 1}, rest);
        // Of two meshes with the same triangles, as eyes have, it is a copy of the one that it differs less from.
        std::optional<std::pair<NodeId, Displacements>> best;
        for (const NodeId mesh : targets)
            if (auto moves = found.contains(mesh) ? std::nullopt : differenceFrom(document, mesh, placed);
                moves && (!best || sizeOfMoves(*moves) < sizeOfMoves(best->second)))
                best.emplace(mesh, std::move(*moves));
        if (best)
            found.insert(std::move(*best));
    }
    if (found.empty())
        throw Error(
            Message::tr(
                "“%1” does not have the triangles of any of the meshes, in their order. For another mesh's own shapes, use Transfer Shapes.")
                .arg(usual));
    if (std::ranges::all_of(found, [](const auto& entry) { return entry.second.empty(); }))
        throw Error(Message::tr("“%1” does not differ from the mesh.").arg(usual));
    for (const auto& [mesh, moves] : found)
        setShapePositions(document, mesh, shape, moves);
}

OperationInfo TransferShapes::info() {
    return {
        "transfer-shapes", Message::tr("Transfer Shapes"),
        Message::tr(
            "Gives meshes, such as clothes or a beard, the shapes of other meshes or of a file, where they lie near them at rest.")};
}

Fields TransferShapes::fields() {
    Fields all{{"from", Message::tr("From"), &from},
               {"file", Message::tr("Or from a file"), &file},
               {"to", Message::tr("Meshes; none means all that are visible"), &to},
               {"only", Message::tr("Shapes to take or replace; none means all that are lacking"), &shapes},
               {"within", Message::tr("Copy within"), &within, Unit::Metres, positive},
               characterField(character)};
    std::ranges::move(importFields(options), std::back_inserter(all));
    return all;
}

void TransferShapes::apply(Document& document, const OperationContext& context) const {
    const Document lender = lenderOf(document, !from.empty(), file, options, context);
    const ShapeSource source{&lender, from.empty() ? allMeshesIn(lender) : resolve(document, from), shapes, within};
    requireMeshes(lender, source.meshes);
    NameSet offered;
    for (const NodeId mesh : source.meshes)
        for (const MorphTarget& target : lender.meshes->at(mesh).mesh->morphTargets)
            offered.insert(target.name);
    if (offered.empty())
        throw Error(Message::tr("There are no shapes to take from there."));
    for (const std::string& name : shapes)
        if (!offered.contains(name))
            throw Error(Message::tr("There is no shape named “%1” to take.").arg(name));

    std::vector<NodeId> targets = meshesToShape(document, to, character);
    std::erase_if(targets, [&](NodeId mesh) { return !from.empty() && std::ranges::count(source.meshes, mesh) > 0; });
    NameSet gained;
    for (std::size_t done = 0; const NodeId mesh : targets)
        for (std::string& name :
             carryShapes(source, document, mesh, context.progress.part(0.3, 1).step(done++, targets.size())))
            gained.insert(std::move(name));
    if (gained.empty())
        context.report->warn(
            Message::tr("No shape was transferred. The meshes have them already, or lie too far from what they move."));
    else
        context.report->note(Message::tr("Shapes transferred: %1.").arg(gained.size()));
}

OperationInfo ImportShapeCurves::info() {
    return {
        "import-shape-curves", Message::tr("Import Shape Animation"),
        Message::tr(
            "Makes a clip of the curves in a CSV, such as Live Link Face's, or in a model. They go to the shapes of the same names.")};
}

Fields ImportShapeCurves::fields() {
    return {{"file", Message::tr("File"), &file},
            {"into", Message::tr("A clip to add them to, from its start"), &into},
            {"fps",
             Message::tr("Rate of the table's frames or timecodes"),
             &framesPerSecond,
             Unit::FramesPerSecond,
             {1, 1000}},
            {"encoding", Message::tr("Encoding of its text, such as shift_jis; else UTF-8"), &encoding},
            characterField(character)};
}

void ImportShapeCurves::apply(Document& document, const OperationContext& context) const {
    requireFile(file);
    const std::vector<NodeId> meshes = meshesOf(document, resolve(document, character));
    std::vector<NamedCurves> all = readShapeCurves(*this, context);
    if (all.empty())
        throw Error(Message::tr("“%1” animates no shape.").arg(file));
    for (auto& [clip, curves] : std::span(all).first(into.empty() ? all.size() : 1)) {
        Clip trial;
        const std::vector<std::string> unmatched = keyShapesByName(document, meshes, curves, trial);
        if (unmatched.size() == curves.size())
            throw Error(Message::tr("The character has no shape for any of the curves in “%1”: %2.")
                            .arg(file, someOf(unmatched)));
        tellOfUnmatched(unmatched, *context.report);
        for (const std::string& name : unmatched)
            curves.erase(name);
        takeAsPercentIfLarge(curves, *context.report);
        keyShapesByName(document, meshes, curves, clip);
        leaveToDrivers(document, clip);
        if (into.empty()) {
            clip.id = document.newId<ClipId>();
            clip.name = freeName(clip.name, clipNames(document));
            document.clips.emplace_back(std::move(clip));
        } else {
            Clip& host = document.editClip(resolve(document, into));
            const Clip moved = retimed(clip, {1, host.start - clip.start});
            keyShapesByName(document, meshes, shapeCurvesOf(document, moved), host);
            if (moved.end > host.end + keyTimeTolerance)
                context.report->warn(Message::tr("The curves go on after the end of “%1”.").arg(host.name));
        }
    }
}

void carryShapeAnimation(const Document& take, const Clip& source, const Document& document, CharacterId character,
                         Clip& clip, const OperationContext& context) {
    const ShapeCurves curves = playedShapeCurves(take, source, context.progress);
    const std::vector<std::string> unmatched = keyShapesByName(document, meshesOf(document, character), curves, clip);
    if (!shapeNames(document, character).empty())
        tellOfUnmatched(unmatched, *context.report);
    leaveToDrivers(document, clip);
}

} // namespace sinew::ops
