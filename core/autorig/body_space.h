#pragma once

#include "core/autorig/solid.h"
#include "core/base/progress.h"
#include "core/mesh/welding.h"

namespace sinew::autorig {

enum class BodyPlan { Biped, Quadruped };

/// A character as a Solid that stands on y = 0, faces +Z and is symmetric about x = 0 as far as it is at all.
struct PlacedBody {
    std::vector<Triangle> triangles; ///< Those of the surface that belong to the body, wound outwards.
    Affine toBody;                   ///< From the world. It turns about Y, moves and scales evenly.
    Solid solid;                     ///< Never empty.
};

/// For a surface with Y up. Throws Error where it encloses no space. Progress goes from 0 to a half.
PlacedBody placeBody(const Welding& surface, BodyPlan plan, Progress& progress);

} // namespace sinew::autorig
