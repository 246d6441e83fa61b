#include "core/document/scene_rules.h"
#include "core/mesh/transformed.h"

#include <set>

namespace sinew {
namespace {

using MeshInstances = std::map<NodeId, MeshInstance>;

/// How far a vertex's weights may be from adding up to 1: the single-precision rounding of many influences.
constexpr double weightSumSlack = 1e-5;

bool allFinite(std::span<const Vec3f> vectors) {
    return std::ranges::all_of(vectors, [](const Vec3f& vector) { return vector.allFinite(); });
}

bool allFinite(const std::ranges::range auto& numbers)
    requires std::floating_point<std::ranges::range_value_t<decltype(numbers)>>
{
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

void checkPart(const Mesh& mesh, const MeshPart& part) {
    const auto inPart = [&](VertexIndex vertex) { return vertex - part.firstVertex < part.vertexCount; };
    const auto stray = [&] { return Message::tr("The mesh “%1” has an index out of range.").arg(mesh.name); };
    for (const Triangle& triangle : std::span(mesh.triangles).subspan(part.firstTriangle, part.triangleCount))
        requireThat(std::ranges::all_of(triangle, inPart), stray);
    for (const VertexIndex index : part.strokeIndices)
        requireThat(index < part.vertexCount, stray);
    for (const Attribute& attribute : part.attributes)
        requireThat(attribute.width >= 1 && attribute.width <= 4 && allFinite(attribute.values) &&
                        attribute.values.size() == std::size_t{part.vertexCount} * attribute.width,
                    [&] { return Message::tr("The mesh “%1” has damaged %2 values.").arg(mesh.name, attribute.name); });
}

void checkMesh(const Mesh& mesh) {
    const std::size_t count = mesh.positions.size();
    requireThat(mesh.normals.size() == count && allFinite(mesh.positions) && allFinite(mesh.normals),
                [&] { return Message::tr("The mesh “%1” has damaged positions or normals.").arg(mesh.name); });
    const auto misfit = [&] { return Message::tr("The parts of the mesh “%1” do not add up to it.").arg(mesh.name); };
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (const MeshPart& part : mesh.parts) {
        requireThat(part.firstVertex == vertices && part.firstTriangle == triangles, misfit);
        vertices += part.vertexCount;
        triangles += part.triangleCount;
        requireThat(vertices <= count && triangles <= mesh.triangles.size(), misfit);
        checkPart(mesh, part);
    }
    requireThat(vertices == count && triangles == mesh.triangles.size() && mesh.polygons->fits(count), misfit);
    for (const MorphTarget& target : mesh.morphTargets)
        for (const auto* values : {&target.positions, &target.normals, &target.tangents})
            requireThat(
                values->extent() <= count &&
                    std::ranges::all_of(values->entries(),
                                        [](const Displacements::Entry& entry) { return entry.value.allFinite(); }),
                [&] {
                    return Message::tr("The morph target “%1” does not fit the mesh “%2”.").arg(target.name, mesh.name);
                });
}

bool isNormalised(std::span<const Influence> row, std::size_t jointCount) {
    double sum = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
        const Influence& influence = row[i];
        const bool ordered = influence.weight >= 0 && (i == 0 || influence.weight <= row[i - 1].weight);
        const bool repeated = std::ranges::count(row.first(i), influence.slot, &Influence::slot) > 0;
        if (!ordered || influence.slot >= jointCount || (influence.weight > 0 ? repeated : influence.slot != 0))
            return false;
        sum += influence.weight;
    }
    return std::abs(sum - 1) < weightSumSlack;
}

void checkSkin(const Skin& skin, const Mesh& mesh, const std::string& owner, const Hierarchy& hierarchy) {
    std::set<NodeId> seen;
    for (const SkinJoint& joint : *skin.joints)
        requireThat(hierarchy.find(joint.node) && seen.insert(joint.node).second && joint.inverseBind.allFinite(), [&] {
            return Message::tr("The skin of “%1” has a missing, repeated or damaged joint.").arg(owner);
        });
    requireThat(seen.size() <= maxJointsInSkin,
                [] { return Message::tr("A mesh can follow at most %1 joints.").arg(maxJointsInSkin); });
    const auto checkWeights = [&](const Weights& weights) {
        requireThat(!seen.empty() && weights.vertexCount() == mesh.positions.size(),
                    [&] { return Message::tr("The skin of “%1” does not fit its mesh.").arg(owner); });
        for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex)
            requireThat(isNormalised(weights.row(vertex), seen.size()),
                        [&] { return Message::tr("Vertex %1 of “%2” has damaged weights.").arg(vertex, owner); });
    };
    checkWeights(*skin.weights);
    std::set<std::string_view> names;
    for (const WeightSnapshot& snapshot : skin.snapshots) {
        requireThat(!snapshot.name.empty() && names.insert(snapshot.name).second, [&] {
            return Message::tr("A snapshot of the weights of “%1” has no name of its own.").arg(owner);
        });
        checkWeights(*snapshot.weights);
    }
}

void validateMeshes(const MeshInstances& meshes, const DocumentIndex& index) {
    const Hierarchy& hierarchy = index.tree;
    std::set<const Mesh*> checked;
    for (const auto& [node, instance] : meshes) {
        const std::string& owner = hierarchy.node(hierarchy.indexOf(node)).name;
        if (checked.insert(instance.mesh.get()).second)
            checkMesh(*instance.mesh);
        requireThat(instance.morphAmounts.size() == instance.mesh->morphTargets.size() &&
                        allFinite(instance.morphAmounts),
                    [&] { return Message::tr("The morph amounts of “%1” do not fit its mesh.").arg(owner); });
        const auto fits = [&](const std::vector<VertexIndex>& vertices) {
            return std::ranges::adjacent_find(vertices, std::greater_equal()) == vertices.end() &&
                   (vertices.empty() || vertices.back() < instance.mesh->positions.size());
        };
        requireThat(fits(*instance.selectedVertices),
                    [&] { return Message::tr("The selected vertices of “%1” do not fit its mesh.").arg(owner); });
        requireThat(fits(*instance.skin.value_or(Skin()).painted),
                    [&] { return Message::tr("The painted vertices of “%1” do not fit its mesh.").arg(owner); });
        if (instance.skin)
            checkSkin(*instance.skin, *instance.mesh, owner, hierarchy);
    }
}

void resizeMeshes(MeshInstances& meshes, const Resizing& resizing, const DocumentIndex& /*before*/) {
    if (resizing.factor == 1)
        return;
    std::map<const Mesh*, Shared<Mesh>> resized; // `before` keeps its keys alive
    for (auto& [node, instance] : meshes) {
        const auto [entry, isNew] = resized.try_emplace(instance.mesh.get());
        if (isNew)
            entry->second = transformed(*instance.mesh, Affine(Eigen::Scaling(resizing.factor)));
        instance.mesh = entry->second;
        if (instance.skin)
            for (SkinJoint& joint : instance.skin->joints.edit())
                joint.inverseBind.topRightCorner<3, 1>() *= resizing.factor;
    }
}

void weighMesh(const Mesh& mesh, Footprint& footprint) {
    footprint.add(mesh.positions);
    footprint.add(mesh.normals);
    footprint.add(mesh.triangles);
    if (footprint.isNew(mesh.polygons))
        for (const auto* list : {&mesh.polygons->corners, &mesh.polygons->ends, &mesh.polygons->pointOf})
            footprint.add(*list);
    for (const MorphTarget& target : mesh.morphTargets)
        for (const auto* values : {&target.positions, &target.normals, &target.tangents})
            footprint.add(values->shared());
    for (const MeshPart& part : mesh.parts) {
        for (const Attribute& attribute : part.attributes)
            footprint.add(attribute.values);
        const Shared<Material> material = part.material.value_or(Shared<Material>());
        for (const Texture& texture : material->textures)
            if (footprint.isNew(texture.image))
                footprint.add(texture.image->bytes);
    }
}

void weighWeights(const Shared<Weights>& weights, Footprint& footprint) {
    if (footprint.isNew(weights))
        for (const Shared<Weights::Chunk>& chunk : weights->chunks())
            footprint.add(chunk);
}

void weighMeshes(const MeshInstances& meshes, Footprint& footprint) {
    footprint.add(meshes);
    for (const auto& [node, instance] : meshes) {
        if (footprint.isNew(instance.mesh))
            weighMesh(*instance.mesh, footprint);
        footprint.add(instance.selectedVertices);
        if (!instance.skin)
            continue;
        footprint.add(instance.skin->joints);
        footprint.add(instance.skin->painted);
        weighWeights(instance.skin->weights, footprint);
        for (const WeightSnapshot& snapshot : instance.skin->snapshots)
            weighWeights(snapshot.weights, footprint);
    }
}

} // namespace

// RestEdit prunes, since only it knows which joint inherits a removed one's weights.
constinit const PartRules<MeshInstances> meshRules{
    .validate = validateMeshes, .prune = noRule, .addCopies = noRule, .resize = resizeMeshes, .weigh = weighMeshes};

} // namespace sinew
