#pragma once

#include "core/mesh/mesh.h"

namespace sinew::gltf {

/// Whether the part's material needs tangents that it lacks. Engines make their own only for a base normal map.
bool lacksTangents(const MeshPart& part);

/// TANGENT values that follow the part's first UV set.
/// After Lengyel, "Computing Tangent Space Basis Vectors for an Arbitrary Mesh" (2001), but weighted by area in UV.
/// They are not MikkTSpace's.
std::vector<float> tangentsOf(const Mesh& mesh, const MeshPart& part);

} // namespace sinew::gltf
