#pragma once

#include "core/mesh/morph.h"
#include "core/rig/hierarchy.h"
#include "core/skin/skin.h"

namespace sinew {

/// For each joint slot, the matrix from the mesh's space to the world.
using Palette = std::vector<Eigen::Matrix4f>;

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds);

/// Linear blend skinning. Normals go through the blended matrix as engines do it, and are not normalised.
/// The input may be `result`'s own arrays.
void linearBlend(std::span<const Vec3f> positions, std::span<const Vec3f> normals, const Weights& weights,
                 const Palette& palette, Vertices& result);

} // namespace sinew
