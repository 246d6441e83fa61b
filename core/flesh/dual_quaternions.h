#pragma once

#include "core/flesh/bound_surface.h"

#include <span>
#include <vector>

namespace sinew {

/// The points in each batch of the poses, by Kavan, Collins, Žára and O'Sullivan, "Geometric Skinning with Approximate
/// Dual Quaternion Blending" (2008). Whatever in a matrix is not rigid is blended linearly, and comes first.
/// `shares` says for each point how much of that it takes. The rest is linear blend skinning.
std::vector<LanePoints> dualQuaternionSkin(const BoundSurface& surface, std::span<const SkinMatrices> poses,
                                           std::span<const float> shares);

} // namespace sinew
