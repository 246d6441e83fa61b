#pragma once

#include "core/autorig/limb_pair.h"

namespace sinew::autorig {

/// The likeliest arm on each side of an upright body. `belly` is a place in its trunk, well below the shoulders.
Sided<std::optional<Limb>> findArms(const Solid& solid, const Vec3& belly, double groinHeight);

} // namespace sinew::autorig
