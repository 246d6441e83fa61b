#include "core/edit/shape_carrying.h"

#include "core/document/driver_rules.h"
#include "core/edit/symmetry.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the diagonal of the source's bounds, as for weights.
constexpr double usualShapeReach = 0.05;
/// Of the largest move in a shape. What blurring leaves below this cannot be seen, and would only fill the file.
constexpr float faintMoveShare = 1e-3f;

Eigen::AlignedBox3f boundsOfPlaced(const PlacedMeshes& meshes) {
    Eigen::AlignedBox3f bounds;
    for (const Vec3f& position : meshes.positions)
        bounds.extend(position);
    return bounds.isEmpty() ? Eigen::AlignedBox3f(Vec3f::Zero(), Vec3f::Zero()) : bounds;
}

double usualReachOf(const PlacedMeshes& meshes) {
    return std::max(usualShapeReach * boundsOfPlaced(meshes).diagonal().norm(), zeroLength);
}

PlacedMeshes withoutShapes(const Document& document, std::span<const NodeId> meshes) {
    Frame rest = Evaluator().evaluate(document);
    rest.morphAmounts.clear();
    return PlacedMeshes::posed(document, meshes, rest);
}

void dropFaintMoves(std::span<Vec3f> moves, std::span<const Vec3f> original) {
    float largest = 0;
    for (const Vec3f& move : original)
        largest = std::max(largest, move.norm());
    for (Vec3f& move : moves)
        if (move.norm() < faintMoveShare * largest)
            move.setZero();
}

/// Each name with its group.
std::vector<std::pair<std::string, std::string>> shapesToCarry(const ShapeSource& source, const Mesh& target) {
    std::vector<std::pair<std::string, std::string>> shapes;
    std::set<std::string_view> seen;
    for (const NodeId mesh : source.meshes)
        for (const MorphTarget& shape : source.document->meshes->at(mesh).mesh->morphTargets)
            if ((source.shapes.empty() ? !findShape(target, shape.name)
                                       : std::ranges::count(source.shapes, shape.name) > 0) &&
                seen.insert(shape.name).second)
                shapes.emplace_back(shape.name, shape.group);
    return shapes;
}

} // namespace

std::vector<std::string> carryShapes(const ShapeSource& source, Document& document, NodeId target,
                                     const Progress& progress) {
    const auto shapes = shapesToCarry(source, *document.meshes->at(target).mesh);
    std::vector<std::string> gained;
    if (shapes.empty())
        return gained;
    const PlacedMeshes from = withoutShapes(*source.document, source.meshes);
    const PlacedMeshes to = withoutShapes(document, {&target, 1});
    const ShapeTransfer transfer({from.positions, from.triangles}, {to.positions, to.triangles},
                                 source.reach.value_or(usualReachOf(from)), progress.part(0, 0.3));
    for (std::size_t done = 0; const auto& [name, group] : shapes) {
        progress.part(0.3, 1).step(done++, shapes.size());
        const std::vector<Vec3f> original = from.inWorld(shapePositions(*source.document, {source.meshes, name}));
        std::vector<Vec3f> moves = transfer(original);
        dropFaintMoves(moves, original);
        const Displacements positions = to.inMesh(moves, target);
        if (positions.empty())
            continue;
        setShapePositions(document, target, name, positions);
        const std::size_t place = placeOfShape(document, target, name);
        if (!group.empty() && document.meshes->at(target).mesh->morphTargets[place].group.empty())
            document.meshes.edit().at(target).mesh.edit().morphTargets[place].group = group;
        gained.push_back(name);
    }
    return gained;
}

ShapeMirror::ShapeMirror(Document document, CharacterId character)
    : document_(std::move(document)), character_(character),
      reflection_(reflection(symmetryPlaneOf(document_, character)).cast<float>()) {}

const ShapeMirror::Way& ShapeMirror::wayFrom(NodeId mesh) {
    if (const auto known = ways_.find(mesh); known != ways_.end())
        return known->second;
    PlacedMeshes from = PlacedMeshes::modelled(document_, {&mesh, 1});
    for (std::size_t vertex = 0; vertex < from.positions.size(); ++vertex) {
        from.positions[vertex] = reflection_ * from.positions[vertex];
        from.axes[vertex] = reflection_.linear() * from.axes[vertex];
    }
    const Eigen::AlignedBox3f wanted = boundsOfPlaced(from);
    const auto misfit = [&](NodeId other) {
        const Eigen::AlignedBox3f bounds = boundsOfPlaced(PlacedMeshes::modelled(document_, {&other, 1}));
        return (bounds.min() - wanted.min()).norm() + (bounds.max() - wanted.max()).norm();
    };
    const NodeId image = misfit(mesh) < wanted.diagonal().norm() / 2
                             ? mesh
                             : std::ranges::min(meshesOf(document_, character_), {}, misfit);
    PlacedMeshes to = PlacedMeshes::modelled(document_, {&image, 1});
    ShapeTransfer transfer({from.positions, from.triangles}, {to.positions, to.triangles}, usualReachOf(from));
    return ways_.emplace(mesh, Way{std::move(from), image, std::move(to), std::move(transfer)}).first->second;
}

std::map<NodeId, std::vector<Vec3f>> ShapeMirror::operator()(const ShapeMoves& moves) {
    std::map<NodeId, std::vector<Vec3f>> images;
    for (const auto& [mesh, own] : moves) {
        if (own.empty())
            continue;
        const Way& way = wayFrom(mesh);
        const std::vector<Vec3f> original = way.from.inWorld(moves);
        std::vector<Vec3f> image = way.transfer(original);
        dropFaintMoves(image, original);
        // A mesh's own image counts before that of a lone one which has nowhere better to go.
        if (way.image == mesh || !images.contains(way.image))
            images[way.image] = way.to.inMesh(image, way.image);
    }
    return images;
}

} // namespace sinew
