#include "core/mesh/transformed.h"

namespace sinew {
namespace {

/// Maps a unit vector and renormalises it. Its morph differences shrink with it, so that the targets look the same.
void mapDirection(Eigen::Ref<Vec3f> direction, const Mat3& matrix, std::span<MorphTarget> targets,
                  std::vector<Vec3f> MorphTarget::* differences, std::size_t vertex) {
    const Vec3 mapped = matrix * direction.cast<double>();
    const double length = mapped.norm() > 0 ? mapped.norm() : 1;
    direction = (mapped / length).cast<float>();
    for (MorphTarget& target : targets)
        if (std::vector<Vec3f>& values = target.*differences; !values.empty())
            values[vertex] = (matrix * values[vertex].cast<double>() / length).cast<float>();
}

} // namespace

Mesh transformed(Mesh mesh, const Affine& matrix) {
    const Mat3 linear = matrix.linear();
    const Mat3 forNormals = linear.inverse().transpose();
    const bool reflects = linear.determinant() < 0;
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        mesh.positions[vertex] = (matrix * mesh.positions[vertex].cast<double>()).cast<float>();
        mapDirection(mesh.normals[vertex], forNormals, mesh.morphTargets, &MorphTarget::normals, vertex);
    }
    for (MorphTarget& target : mesh.morphTargets)
        for (Vec3f& difference : target.positions)
            difference = (linear * difference.cast<double>()).cast<float>();
    for (MeshPart& part : mesh.parts) {
        for (Attribute& attribute : part.attributes) {
            if (attribute.name != "TANGENT" || attribute.width != 4)
                continue;
            for (std::size_t vertex = 0; vertex < part.vertexCount; ++vertex) {
                Eigen::Map<Vec3f> tangent(&attribute.values[4 * vertex]);
                mapDirection(tangent, linear, mesh.morphTargets, &MorphTarget::tangents, part.firstVertex + vertex);
                attribute.values[4 * vertex + 3] *= reflects ? -1.0f : 1.0f;
            }
        }
    }
    if (reflects)
        for (Triangle& triangle : mesh.triangles)
            std::swap(triangle[1], triangle[2]);
    return mesh;
}

} // namespace sinew
