#include "core/edit/shape_edit.h"

#include "core/base/error.h"
#include "core/document/driver_rules.h"
#include "core/edit/naming.h"
#include "core/shapes/shape_normals.h"
#include "core/shapes/unposing.h"

#include <algorithm>

namespace sinew {
namespace {

/// With the axes left for the caller to add.
void addPlaced(PlacedMeshes& all, NodeId node, const Mesh& mesh, std::span<const Vec3f> positions) {
    const auto first = static_cast<VertexIndex>(all.positions.size());
    all.runs[node] = {first, positions.size()};
    all.positions.insert(all.positions.end(), positions.begin(), positions.end());
    if (!std::ranges::all_of(positions, [](const Vec3f& position) { return std::isfinite(position.squaredNorm()); }))
        throw Error(Message::tr("“%1” is too large to shape. Check the scales above it.").arg(mesh.name));
    for (const Triangle& triangle : mesh.triangles)
        all.triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
}

Curve shapeCurve(const Clip& keys, NodeId mesh, std::size_t target) {
    const NodeTrack* track = keys.track(mesh);
    return track != nullptr && !track->morphs.empty() ? track->morphs[target] : Curve();
}

} // namespace

std::vector<NodeId> meshesOf(const Document& document, CharacterId character) {
    std::vector<NodeId> meshes;
    for (const auto& [node, instance] : *document.meshes)
        if (document.node(node).character == character)
            meshes.push_back(node);
    return meshes;
}

std::vector<std::string> shapeNames(const Document& document, CharacterId character) {
    std::vector<std::string> names;
    std::set<std::string_view> seen;
    for (const NodeId node : meshesOf(document, character))
        for (const MorphTarget& target : document.meshes->at(node).mesh->morphTargets)
            if (seen.insert(target.name).second)
                names.push_back(target.name);
    return names;
}

std::string freeShapeName(const Document& document, CharacterId character, const std::string& wanted) {
    const std::vector<std::string> taken = shapeNames(document, character);
    return freeName(wanted, {taken.begin(), taken.end()});
}

ShapeRef requireShape(const Document& document, CharacterId character, const std::string& name) {
    ShapeRef shape = shapeNamed(document, character, name);
    if (shape.meshes.empty())
        throw Error(Message::tr("“%1” has no shape named “%2”.").arg(document.character(character).name, name));
    return shape;
}

std::size_t placeOfShape(const Document& document, NodeId mesh, const std::string& name) {
    return findShape(*document.meshes->at(mesh).mesh, name).value_or(0);
}

Displacements shapePositions(const Document& document, NodeId mesh, const std::string& name) {
    const Mesh& own = *document.meshes->at(mesh).mesh;
    const auto target = findShape(own, name);
    return target ? own.morphTargets[*target].positions : Displacements();
}

ShapeMoves shapePositions(const Document& document, const ShapeRef& shape) {
    ShapeMoves moves;
    for (const NodeId mesh : shape.meshes)
        moves[mesh] = shapePositions(document, mesh, shape.name);
    return moves;
}

std::size_t ensureShape(Document& document, NodeId mesh, const std::string& name) {
    if (const auto target = findShape(*document.meshes->at(mesh).mesh, name))
        return *target;
    const ShapeRef others = shapeNamed(document, document.node(mesh).character, name);
    const NodeId lead = others.meshes.empty() ? NodeId() : others.meshes.front();
    const std::size_t leading = lead ? placeOfShape(document, lead, name) : 0;
    const MeshInstance model = lead ? document.meshes->at(lead) : MeshInstance();

    MeshInstance& instance = document.meshes.edit().at(mesh);
    instance.mesh.edit().morphTargets.push_back(
        {.name = name, .group = lead ? model.mesh->morphTargets[leading].group : std::string()});
    instance.morphAmounts.push_back(lead ? model.morphAmounts[leading] : 0);
    const std::size_t count = instance.morphAmounts.size();
    forEachKeySet(document.clips, [&](Shared<Clip>& keys) {
        Curve curve = shapeCurve(*keys, lead, leading);
        if (const NodeTrack* own = keys->track(mesh); curve.empty() && (own == nullptr || own->morphs.empty()))
            return;
        std::vector<Curve>& curves = keys.edit().tracks[mesh].edit().morphs;
        curves.resize(count);
        curves.back() = std::move(curve);
    });
    return count - 1;
}

void setShapePositions(Document& document, NodeId mesh, const std::string& name, Displacements positions) {
    if (positions == shapePositions(document, mesh, name))
        return;
    const ShapeNormals normals(document.meshes->at(mesh).mesh);
    const std::size_t target = ensureShape(document, mesh, name);
    MorphTarget& shape = document.meshes.edit().at(mesh).mesh.edit().morphTargets[target];
    shape = normals.reshaped(shape, std::move(positions));
}

void addToShape(Document& document, NodeId mesh, const std::string& name, std::vector<Vec3f> change) {
    shapePositions(document, mesh, name).addTo(change);
    setShapePositions(document, mesh, name, change);
}

void removeShape(Document& document, NodeId mesh, std::size_t target) {
    const auto place = static_cast<std::ptrdiff_t>(target);
    MeshInstance& instance = document.meshes.edit().at(mesh);
    std::vector<MorphTarget>& targets = instance.mesh.edit().morphTargets;
    targets.erase(targets.begin() + place);
    instance.morphAmounts.erase(instance.morphAmounts.begin() + place);
    forEachKeySet(document.clips, [&](Shared<Clip>& keys) {
        if (const NodeTrack* own = keys->track(mesh); own == nullptr || own->morphs.empty())
            return;
        NodeTrack& track = keys.edit().tracks.at(mesh).edit();
        track.morphs.erase(track.morphs.begin() + place);
        if (track.empty())
            keys.edit().tracks.erase(mesh);
    });
}

PlacedMeshes PlacedMeshes::posed(const Document& document, std::span<const NodeId> meshes, const Frame& frame) {
    PlacedMeshes all;
    Vertices vertices;
    for (const NodeId node : meshes) {
        const MeshInstance& instance = document.meshes->at(node);
        deform(node, instance, frame, vertices);
        addPlaced(all, node, *instance.mesh, vertices.positions);
        if (instance.skin) {
            const Palette palette = skinPalette(*instance.skin, *frame.hierarchy, frame.worlds);
            for (std::size_t vertex = 0; vertex < vertices.positions.size(); ++vertex)
                all.axes.push_back(blendedAxes(instance.skin->weights->row(vertex), palette));
        }
        all.axes.resize(all.positions.size(), frame.world(node).linear().cast<float>());
    }
    return all;
}

PlacedMeshes PlacedMeshes::modelled(const Document& document, std::span<const NodeId> meshes) {
    const Frame rest = Evaluator().evaluate(document);
    PlacedMeshes all;
    for (const NodeId node : meshes) {
        const MeshInstance& instance = document.meshes->at(node);
        const Affine placement = restPlacement(node, instance, rest);
        std::vector<Vec3f> positions = instance.mesh->positions;
        for (Vec3f& position : positions)
            position = (placement * position.cast<double>()).cast<float>();
        addPlaced(all, node, *instance.mesh, positions);
        all.axes.resize(all.positions.size(), placement.linear().cast<float>());
    }
    return all;
}

std::vector<Vec3f> PlacedMeshes::inWorld(const ShapeMoves& moves) const {
    std::vector<Vec3f> all(positions.size(), Vec3f::Zero());
    for (const auto& [mesh, run] : runs)
        if (const auto own = moves.find(mesh); own != moves.end())
            for (const auto& [vertex, move] : own->second.entries())
                all[run.first + vertex] = axes[run.first + vertex] * move;
    return all;
}

std::vector<Vec3f> PlacedMeshes::inMesh(std::span<const Vec3f> moves, NodeId mesh) const {
    const auto [first, count] = runs.at(mesh);
    std::vector<Vec3f> own(count, Vec3f::Zero());
    for (std::size_t vertex = 0; vertex < count; ++vertex)
        if (const Vec3f& move = moves[first + vertex]; !move.isZero(0))
            own[vertex] = unposing(axes[first + vertex]) * move;
    return own;
}

} // namespace sinew
