#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace sinew {

/// Unit normals, weighted by area. A vertex whose triangles have no area points up.
std::vector<Vec3f> vertexNormals(std::span<const Vec3f> positions, std::span<const Triangle> triangles);

} // namespace sinew
