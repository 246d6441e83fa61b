#pragma once

#include "core/mesh/mesh.h"

#include <span>

namespace sinew {

/// Appends the n - 2 triangles of a polygon, as indices into `corners` plus `first`. They stay inside a concave
/// outline, unless it crosses itself or has thousands of corners: then it returns false.
bool triangulate(std::span<const Vec3> corners, VertexIndex first, std::vector<Triangle>& triangles);

} // namespace sinew
