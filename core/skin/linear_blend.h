#pragma once

#include "core/mesh/morph.h"
#include "core/rig/hierarchy.h"
#include "core/skin/blend_kernel.h"
#include "core/skin/skin.h"

namespace sinew {

/// For each joint slot, the matrix from the mesh's space to the world.
using Palette = std::vector<Eigen::Matrix4f>;

Palette skinPalette(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> worlds);

/// Linear blend skinning, with the widest vector instructions that the processor has.
class LinearBlend {
public:
    explicit LinearBlend(const Palette& palette);

    /// Skins the vertices of one chunk. Normals go through the blended matrix as engines do it, and are not normalised.
    /// There may be none. The input may be `result`'s own arrays, which are of the mesh's size.
    void apply(const Weights& weights, std::size_t chunk, std::span<const Vec3f> positions,
               std::span<const Vec3f> normals, Vertices& result) const;

private:
    std::vector<AlignedMatrix> matrices_;
};

} // namespace sinew
