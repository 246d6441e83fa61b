#pragma once

#include "core/mesh/ray_caster.h"

namespace sinew {

struct PosedSurface {
    SurfaceView posed;
    std::span<const Vec3f> resting; ///< The same vertices.
};

/// A piece of the line along which two triangles pass through each other.
struct Crossing {
    Vec3 start;
    Vec3 end;
};

/// Where the pose has put surfaces through themselves or each other. Places that lie together at rest are left out, as
/// hair in a head is. `caster` is of the posed surfaces, in their order.
std::vector<Crossing> newCrossings(std::span<const PosedSurface> surfaces, const RayCaster& caster);

} // namespace sinew
