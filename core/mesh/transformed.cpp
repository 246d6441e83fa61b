#include "core/mesh/transformed.h"

namespace sinew {
namespace {

/// Maps a unit vector and renormalises it. Returns the length that it was divided by.
double mapDirection(Eigen::Ref<Vec3f> direction, const Mat3& matrix) {
    const Vec3 mapped = matrix * direction.cast<double>();
    const double length = mapped.norm() > 0 ? mapped.norm() : 1;
    direction = (mapped / length).cast<float>();
    return length;
}

/// The differences of directions shrink with the directions, so that the targets look the same.
Displacements mapDifferences(const Displacements& differences, const Mat3& matrix, std::span<const double> lengths) {
    return differences.mapped([&](const Displacements::Entry& entry) -> Vec3f {
        return (matrix * entry.value.cast<double>() / lengths[entry.vertex]).cast<float>();
    });
}

} // namespace

Mesh transformed(Mesh mesh, const Affine& matrix) {
    const Mat3 linear = matrix.linear();
    const Mat3 forNormals = linear.inverse().transpose();
    const bool reflects = linear.determinant() < 0;
    std::vector<double> normalLengths(mesh.positions.size(), 1);
    std::vector<double> tangentLengths = normalLengths;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        mesh.positions[vertex] = (matrix * mesh.positions[vertex].cast<double>()).cast<float>();
        normalLengths[vertex] = mapDirection(mesh.normals[vertex], forNormals);
    }
    for (MeshPart& part : mesh.parts) {
        for (Attribute& attribute : part.attributes) {
            if (attribute.name != "TANGENT" || attribute.width != 4)
                continue;
            for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex) {
                Eigen::Map<Vec3f> tangent(&attribute.values[4 * vertex]);
                tangentLengths[part.firstVertex + vertex] = mapDirection(tangent, linear);
                attribute.values[4 * vertex + 3] *= reflects ? -1.0f : 1.0f;
            }
        }
    }
    for (MorphTarget& target : mesh.morphTargets) {
        target.positions = target.positions.multiplied(linear);
        target.normals = mapDifferences(target.normals, forNormals, normalLengths);
        target.tangents = mapDifferences(target.tangents, linear, tangentLengths);
    }
    transformFaces(mesh, matrix);
    return mesh;
}

void transformFaces(Mesh& mesh, const Affine& matrix) {
    if (!mesh.polygons->strayPoints.empty())
        for (Vec3f& point : mesh.polygons.edit().strayPoints)
            point = (matrix * point.cast<double>()).cast<float>();
    if (matrix.linear().determinant() >= 0)
        return;
    for (Triangle& triangle : mesh.triangles)
        std::swap(triangle[1], triangle[2]);
    Polygons& polygons = mesh.polygons.edit();
    for (std::uint32_t first = 0; const std::uint32_t end : polygons.ends)
        std::reverse(polygons.corners.begin() + std::exchange(first, end) + 1, polygons.corners.begin() + end);
}

} // namespace sinew
