#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew::autorig {

using Plane = Eigen::Hyperplane<double, 3>;

/// The upright plane in which a surface is most nearly its own mirror image. Where one at right angles to it is
/// about as good, it is the one that cuts the wider extent in two if `acrossWidest`, and else the narrower.
/// The surface has some area.
Plane symmetryPlane(const SurfaceView& surface, bool acrossWidest);

} // namespace sinew::autorig
