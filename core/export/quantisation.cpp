#include "core/export/quantisation.h"

#include "core/evaluate/skin_reach.h"
#include "core/evaluate/trial_poses.h"
#include "core/io/gltf/packing.h"

namespace sinew {
namespace {

using gltf::onGrid;

/// Of the tolerance. The rest is for the weights.
constexpr double placesShare = 0.45;
/// Of the model's size. However large the tolerance, positions that are coarser show as facets.
constexpr double coarsestPlaces = 1.0 / 4096;
constexpr double uvStep = 1.0 / 16384;
constexpr double directionStep = 1.0 / 256;
/// The shapes on one vertex seldom add up to more.
constexpr double shapesAtOnce = 4;

Displacements roundedMoves(const Displacements& moves, double step) {
    return moves.mapped([step](const Displacements::Entry& entry) -> Vec3f {
        return entry.value.unaryExpr([step](float value) { return onGrid(value, step); });
    });
}

/// `error` is in the mesh's own unit.
Mesh roundedMesh(Mesh mesh, double error) {
    const double step = gltf::gridWithin(error / (mesh.morphTargets.empty() ? 1 : 2), 3);
    for (Vec3f& position : mesh.positions)
        position = position.unaryExpr([step](float value) { return onGrid(value, step); });
    for (MorphTarget& target : mesh.morphTargets) {
        target.positions = roundedMoves(target.positions, step / shapesAtOnce);
        target.normals = roundedMoves(target.normals, directionStep);
        target.tangents = roundedMoves(target.tangents, directionStep);
    }
    for (MeshPart& part : mesh.parts)
        for (Attribute& attribute : part.attributes)
            if (attribute.name.starts_with("TEXCOORD_"))
                for (float& value : attribute.values)
                    value = onGrid(value, uvStep);
    return mesh;
}

Weights inBytes(Weights weights) {
    std::vector<Influence> row;
    for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex) {
        row.assign(weights.row(vertex).begin(), weights.row(vertex).end());
        roundWeights(row, 255);
        normalise(row, weights.width());
        weights.setRow(vertex, row);
    }
    return weights;
}

double gapInPoses(NodeId node, const MeshInstance& first, const MeshInstance& second, std::span<const Frame> poses,
                  double enough) {
    Vertices ours;
    Vertices theirs;
    float worst = 0;
    for (std::size_t pose = 0; pose < poses.size() && worst <= enough; ++pose) {
        deform(node, first, poses[pose], ours);
        deform(node, second, poses[pose], theirs);
        for (std::size_t vertex = 0; vertex < ours.positions.size(); ++vertex)
            worst = std::max(worst, (ours.positions[vertex] - theirs.positions[vertex]).norm());
    }
    return worst;
}

} // namespace

double quantiseMeshes(Document& document, double tolerance) {
    constexpr int poses = 200;
    constexpr double forOtherPoses = 1.25;
    const Document before = document;
    const Frame rest = Evaluator().evaluate(before);
    // All meshes take one error, so that those which meet at a seam are rounded alike.
    const double ofPlaces = std::min(placesShare * tolerance, coarsestPlaces * modelSize(before, rest));
    std::map<const Mesh*, double> scales;
    for (const auto& [node, instance] : *before.meshes)
        scales[instance.mesh.get()] = std::max(
            scales[instance.mesh.get()], restPlacement(node, instance, rest).linear().colwise().norm().maxCoeff());
    const std::vector<Frame> frames = trialPoses(before, poses);
    std::map<const Mesh*, Shared<Mesh>> rounded;
    double ofWeights = 0;
    for (auto& [node, instance] : document.meshes.edit()) {
        if (instance.skin) {
            MeshInstance coarse = instance;
            coarse.skin = Skin{instance.skin->name, instance.skin->joints, inBytes(*instance.skin->weights),
                               instance.skin->carried};
            if (const double gap = forOtherPoses * gapInPoses(node, instance, coarse, frames, tolerance);
                ofPlaces + gap <= tolerance) {
                instance = coarse;
                ofWeights = std::max(ofWeights, gap);
            }
        }
        const auto [entry, isNew] = rounded.try_emplace(instance.mesh.get());
        if (isNew)
            entry->second = roundedMesh(*instance.mesh, ofPlaces / scales.at(instance.mesh.get()));
        instance.mesh = entry->second;
    }
    return ofPlaces + ofWeights;
}

} // namespace sinew
