#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

/// The points of a welded surface, with those on an open rim moved onto their partners on another rim, where these
/// are nearer than `reach`, or a tenth of it within one piece. Welding again then closes seams that a modeller left
/// slightly open.
std::vector<Vec3f> stitchedPoints(const SurfaceView& surface, float reach);

} // namespace sinew
