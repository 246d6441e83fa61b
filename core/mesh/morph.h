#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace sinew {

/// A mesh's vertices after deformation. Normals need not have unit length.
struct Vertices {
    std::vector<Vec3f> positions;
    std::vector<Vec3f> normals;
};

/// The mesh plus each target times its amount, for `count` vertices from `first`. `amounts` has one entry for each
/// target, and `result` has the mesh's size.
void morph(const Mesh& mesh, std::span<const double> amounts, VertexIndex first, std::size_t count, Vertices& result);

} // namespace sinew
