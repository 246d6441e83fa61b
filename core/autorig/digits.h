#pragma once

#include "core/autorig/limb_pair.h"

namespace sinew::autorig {

/// A finger's three joints from the hand outwards, and then its tip.
using Digit = std::array<Vec3, 4>;

/// The thumb first, and then across the hand. At most five; none where the hand is one lump.
using Digits = std::vector<Digit>;

struct Hand {
    Vec3 wrist = Vec3::Zero();
    Vec3 tip = Vec3::Zero();
    Digits digits;
};

/// Where the hand at the end of an arm ends.
Vec3 handTip(const Solid& solid, const Limb& arm);

/// Looks at one hand on a finer grid than the body's. `toBody` takes the surface to body space.
Digits findDigits(const SurfaceView& surface, const Affine& toBody, const Vec3& wrist, const Vec3& tip);

/// That many digits: some of those found or, if they are too few, ones spread over a hand whose thumb points forwards.
Digits countedDigits(const Solid& solid, const Hand& hand, int count);

} // namespace sinew::autorig
