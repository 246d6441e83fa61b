#include "core/mesh/mesh.h"

#include "core/mesh/normals.h"

#include <algorithm>

namespace sinew {

const Attribute* MeshPart::attribute(std::string_view name) const {
    const auto found = std::ranges::find(attributes, name, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

Mesh meshFromTriangles(std::vector<Vec3f> positions, std::vector<Triangle> triangles) {
    Mesh mesh{.positions = std::move(positions), .triangles = std::move(triangles)};
    mesh.normals = vertexNormals(mesh.positions, mesh.triangles);
    mesh.parts.push_back({.vertexCount = static_cast<std::uint32_t>(mesh.positions.size()),
                          .triangleCount = static_cast<std::uint32_t>(mesh.triangles.size())});
    return mesh;
}

} // namespace sinew
