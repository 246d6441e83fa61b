#pragma once

#include "core/autorig/landmarks.h"

namespace sinew::autorig {

/// Positive where an upright body faces +Z, as its feet show. A clear case gives 1 or more.
double bipedFacing(const Solid& solid);

/// For a body that stands on y = 0 and faces +Z.
LandmarkSearch findBipedLandmarks(const Solid& solid);

} // namespace sinew::autorig
