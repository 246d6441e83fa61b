#pragma once

#include "core/skin/linear_blend.h"

namespace sinew {

/// What skinning makes of a small move of a vertex with these weights: the linear part of its blended matrix.
Eigen::Matrix3f blendedAxes(std::span<const Influence> weights, const Palette& palette);

/// The inverse, which takes a move in the pose back through the skinning (Lewis et al., Pose Space Deformation, 2000).
/// Where a twist has all but collapsed the skin it is damped, since the exact one would make a spike in other poses.
Eigen::Matrix3f unposing(const Eigen::Matrix3f& posing);

} // namespace sinew
