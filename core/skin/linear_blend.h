#pragma once

#include "core/mesh/morph.h"
#include "core/rig/hierarchy.h"
#include "core/skin/skin.h"

namespace sinew {

/// For each joint slot, the matrix from the mesh's space to the world.
using Palette = std::vector<Eigen::Matrix4f>;

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds);

enum class Kernel {
    Fastest, ///< With the widest vector instructions that this processor has and we use.
    Portable,
};

/// Linear blend skinning, on several threads for a large mesh.
/// Normals go through the blended matrix as engines do it, and are not normalised.
/// The input may be `result`'s own arrays.
void linearBlend(std::span<const Vec3f> positions, std::span<const Vec3f> normals, const Weights& weights,
                 const Palette& palette, Vertices& result, Kernel kernel = Kernel::Fastest);

} // namespace sinew
