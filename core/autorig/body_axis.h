#pragma once

#include "core/autorig/flesh.h"

namespace sinew::autorig {

/// The line through the middle of a body, between its two ends.
struct BodyAxis {
    Path path;         ///< From the end at -Z to the end at +Z, taken to be the tail's and the nose.
    double facing = 0; ///< Positive where the head does seem to be at +Z. A clear case gives 1 or more.
};

BodyAxis findBodyAxis(const Flesh& flesh);

} // namespace sinew::autorig
