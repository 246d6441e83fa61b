#pragma once

#include "core/mesh/triangle_geometry.h"

namespace sinew {

/// Of the angle at each corner. Finite, though huge, for a triangle without area.
/// Halved, they weigh the opposite edges in the Laplacian of Pinkall and Polthier, "Computing Discrete Minimal Surfaces
/// and Their Conjugates" (1993).
inline Vec3 cotangentsOf(const Corners& corners) {
    const double twiceArea = 2 * corners.areaVector().norm() + 1e-30;
    Vec3 cotangents;
    for (int corner = 0; corner < 3; ++corner) {
        const Vec3& at = corners.at[corner];
        cotangents[corner] = (corners.at[(corner + 1) % 3] - at).dot(corners.at[(corner + 2) % 3] - at) / twiceArea;
    }
    return cotangents;
}

} // namespace sinew
