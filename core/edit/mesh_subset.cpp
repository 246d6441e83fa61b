#include "core/edit/mesh_subset.h"

namespace sinew {
namespace {

constexpr VertexIndex leftOutVertex = std::numeric_limits<VertexIndex>::max();

Displacements renumbered(const Displacements& moves, std::span<const VertexIndex> places) {
    std::vector<Displacements::Entry> entries;
    for (const auto& [vertex, value] : moves.entries())
        if (places[vertex] != leftOutVertex)
            entries.push_back({places[vertex], value});
    std::ranges::sort(entries, {}, &Displacements::Entry::vertex);
    Displacements result;
    for (const auto& [vertex, value] : entries)
        result.append(vertex, value);
    return result;
}

void keepRows(Attribute& attribute, std::span<const VertexIndex> vertices, VertexIndex first) {
    const std::vector<float> all = std::exchange(attribute.values, {});
    for (const std::size_t vertex : vertices)
        std::copy_n(&all[(vertex - first) * attribute.width], attribute.width, std::back_inserter(attribute.values));
}

} // namespace

MeshInstance withTriangles(const MeshInstance& whole, std::span<const Triangle> triangles) {
    const Mesh& source = *whole.mesh;
    Mesh mesh{.name = source.name, .carried = source.carried};
    std::vector<VertexIndex> kept;
    std::vector<VertexIndex> places(source.positions.size(), leftOutVertex);
    const auto keep = [&](VertexIndex vertex) {
        if (places[vertex] == leftOutVertex) {
            places[vertex] = static_cast<VertexIndex>(kept.size());
            kept.push_back(vertex);
        }
        return places[vertex];
    };
    for (const MeshPart& old : source.parts) {
        MeshPart part = old;
        part.firstVertex = static_cast<VertexIndex>(kept.size());
        part.firstTriangle = static_cast<std::uint32_t>(mesh.triangles.size());
        for (const auto& [first, second, third] : triangles)
            if (first - old.firstVertex < old.vertexCount)
                mesh.triangles.push_back({keep(first), keep(second), keep(third)});
        for (VertexIndex& end : part.strokeIndices)
            end = keep(old.firstVertex + end) - part.firstVertex;
        part.vertexCount = kept.size() - part.firstVertex;
        part.triangleCount = mesh.triangles.size() - part.firstTriangle;
        for (Attribute& attribute : part.attributes)
            keepRows(attribute, std::span(kept).subspan(part.firstVertex), old.firstVertex);
        if (part.vertexCount > 0)
            mesh.parts.push_back(std::move(part));
    }
    for (const VertexIndex vertex : kept) {
        mesh.positions.push_back(source.positions[vertex]);
        mesh.normals.push_back(source.normals[vertex]);
    }
    for (const MorphTarget& target : source.morphTargets)
        mesh.morphTargets.push_back({target.name, renumbered(target.positions, places),
                                     renumbered(target.normals, places), renumbered(target.tangents, places),
                                     target.group});
    MeshInstance result{std::move(mesh), std::nullopt, whole.morphAmounts};
    if (const std::optional<Skin>& skin = whole.skin) {
        Weights weights(kept.size(), skin->weights->width());
        for (std::size_t place = 0; place < kept.size(); ++place)
            weights.setRow(place, skin->weights->row(kept[place]));
        result.skin = Skin{skin->name, skin->joints, std::move(weights), skin->carried};
    }
    return result;
}

} // namespace sinew
