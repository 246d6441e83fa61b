#pragma once

#include "core/autorig/solid.h"
#include "core/autorig/symmetry_plane.h"

namespace sinew::autorig {

enum class BodyPlan { Biped, Quadruped };

/// A character as a Solid that stands on y = 0, faces +Z and is symmetric about x = 0 as far as it is at all.
struct PlacedBody {
    Affine toBody; ///< From the world. It turns about Y, moves and scales evenly.
    Solid solid;   ///< Never empty.
};

/// The triangles of a welded surface, wound outwards, without pieces that lie far from the rest.
/// Throws Error where they have no area.
std::vector<Triangle> bodyTriangles(const SurfaceView& surface);

/// For those triangles, with Y up. Throws Error where they enclose no space.
PlacedBody placeBody(const SurfaceView& body, const Plane& plane, BodyPlan plan);

} // namespace sinew::autorig
