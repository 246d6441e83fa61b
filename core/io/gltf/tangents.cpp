#include "core/io/gltf/tangents.h"

#include "core/io/json.h"

namespace sinew::gltf {

bool lacksTangents(const MeshPart& part) {
    if (!part.material || (part.hasNormals && part.attribute("TANGENT")))
        return false;
    const Material& material = **part.material;
    const auto hasTexture = [&](std::string_view ending) {
        return std::ranges::any_of(material.textures, [&](const Texture& each) { return each.slot.ends_with(ending); });
    };
    const Json members = carriedMembers(material.carried);
    return !hasTexture("/normalTexture") &&
           (hasTexture("NormalTexture") || memberOf(members, "extensions").contains("KHR_materials_anisotropy"));
}

std::vector<float> tangentsOf(const Mesh& mesh, const MeshPart& part) {
    // For each vertex, the directions in which u and v grow.
    using Directions = Eigen::Matrix<double, 3, 2>;
    std::vector<Directions> sums(part.vertexCount, Directions::Zero());
    const Attribute* uvs = part.attribute("TEXCOORD_0");
    const auto uvOf = [&](std::size_t vertex) { return Vec2f(&uvs->values[2 * (vertex - part.firstVertex)]); };
    const std::size_t mapped = uvs && uvs->width == 2 ? part.triangleCount : 0;
    for (const Triangle& corners : std::span(mesh.triangles).subspan(part.firstTriangle, mapped)) {
        Directions edges;
        Eigen::Matrix2d uvEdges;
        for (int edge = 0; edge < 2; ++edge) {
            edges.col(edge) =
                mesh.positions[corners[edge + 1]].cast<double>() - mesh.positions[corners[0]].cast<double>();
            uvEdges.col(edge) = (uvOf(corners[edge + 1]) - uvOf(corners[0])).cast<double>();
        }
        if (const Directions own = edges * uvEdges.inverse() * std::abs(uvEdges.determinant()); own.allFinite())
            for (const VertexIndex corner : corners)
                sums[corner - part.firstVertex] += own;
    }

    std::vector<float> values;
    for (std::size_t vertex = 0; vertex < sums.size(); ++vertex) {
        const Vec3 normal = mesh.normals[part.firstVertex + vertex].cast<double>().normalized();
        const Vec3f tangent = normal.cross(sums[vertex].col(0)).cross(normal).normalized().cast<float>();
        // glTF's v runs down the image, and its bitangent up.
        const bool mirrored = normal.cross(tangent.cast<double>()).dot(sums[vertex].col(1)) > 0;
        values.insert(values.end(), {tangent.x(), tangent.y(), tangent.z(), mirrored ? -1.0f : 1.0f});
    }
    return values;
}

} // namespace sinew::gltf
