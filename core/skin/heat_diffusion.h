#pragma once

#include "core/base/progress.h"
#include "core/mesh/ray_caster.h"
#include "core/mesh/welding.h"
#include "core/skin/weights.h"

namespace sinew {

struct Conductor {
    PointIndex from = 0;
    PointIndex to = 0;
    double conductance = 0;
};

/// The edges of the cotangent Laplacian, clamped so that no weight overshoots.
std::vector<Conductor> conductorsOf(const SurfaceView& surface);

struct HeatSystem {
    std::vector<Conductor> conductors;
    Weights sources;           ///< What each point is drawn towards,
    std::vector<double> holds; ///< and how firmly, as a conductance. Each is positive.
};

/// Solves `(L + H) w = H sources` for every joint, with one factorisation. Heat never quite reaches 0, so `tailShare`
/// of each point's heaviest weight is taken off them all. This is the bone heat of Baran and Popović, "Automatic
/// Rigging and Animation of 3D Characters" (2007).
Weights diffused(const HeatSystem& system, int maxInfluences, float tailShare, const Progress& progress);

} // namespace sinew
