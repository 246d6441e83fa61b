#include "core/mesh/normals.h"

namespace sinew {

std::vector<Vec3f> vertexNormals(std::span<const Vec3f> positions, std::span<const Triangle> triangles) {
    std::vector<Vec3> sums(positions.size(), Vec3::Zero());
    for (const Triangle& triangle : triangles) {
        const Vec3 corner = positions[triangle[0]].cast<double>();
        const Vec3 area =
            (positions[triangle[1]].cast<double>() - corner).cross(positions[triangle[2]].cast<double>() - corner);
        for (const VertexIndex vertex : triangle)
            sums[vertex] += area;
    }
    std::vector<Vec3f> normals;
    normals.reserve(sums.size());
    for (const Vec3& sum : sums)
        normals.emplace_back((sum.squaredNorm() > 0 ? sum.normalized() : Vec3::UnitY()).cast<float>());
    return normals;
}

} // namespace sinew
