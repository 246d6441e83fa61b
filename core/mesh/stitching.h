#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

/// The points of a welded surface, with those on the rim of one piece moved onto their partners on the rim of
/// another, where these are nearer than `reach`. Welding again then closes seams that a modeller left slightly open.
std::vector<Vec3f> stitchedPoints(const SurfaceView& surface, float reach);

} // namespace sinew
