#pragma once

#include "core/anim/curve.h"
#include "core/physics/ripple_motion.h"

namespace sinew {

/// One shape of a rippling surface, and how much of it there is over time: between -1 and 1.
struct RippleMode {
    MorphTarget shape;
    Curve amount;
};

/// The leading principal components of the motion: as many as it takes for their sum to stay within `tolerance`
/// metres of it, at every point and time. Throws Error where that takes hundreds.
std::vector<RippleMode> rippleModes(RippleMotion& motion, double tolerance, const Progress& progress);

} // namespace sinew
