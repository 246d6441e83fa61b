#pragma once

#include "core/mesh/mesh.h"

namespace sinew {

/// The mesh under any invertible matrix, with its normals, tangents and morph targets.
/// A reflection also reverses the triangles, so that they still face outwards.
Mesh transformed(Mesh mesh, const Affine& matrix);

/// The part of that which concerns the triangles and polygons.
void transformFaces(Mesh& mesh, const Affine& matrix);

} // namespace sinew
