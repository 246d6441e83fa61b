#pragma once

#include "core/document/document.h"

namespace sinew {

/// The mesh with other triangles of its own vertices, none of which reaches into two parts. It keeps the vertices that
/// they use, in order of first use, with their weights and shapes. Lines and points stay.
MeshInstance withTriangles(const MeshInstance& whole, std::span<const Triangle> triangles);

} // namespace sinew
