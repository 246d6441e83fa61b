#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew::autorig {

using Plane = Eigen::Hyperplane<double, 3>;

/// The upright plane in which a surface is most nearly its own mirror image, and then the best across that one.
/// Where they are about as good, the one that halves the wider extent comes first if `acrossWidest`, and else last.
/// The surface has some area.
std::array<Plane, 2> symmetryPlanes(const SurfaceView& surface, bool acrossWidest);

} // namespace sinew::autorig
