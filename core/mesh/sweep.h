#pragma once

#include "core/math/spline.h"
#include "core/mesh/mesh.h"

namespace sinew {

struct SweptTube {
    Mesh mesh;
    std::vector<double> shares; ///< How far along the spline each vertex lies, from 0 to 1.
};

/// A closed tube along the spline that tapers between two radii and does not twist.
/// Its frames are carried by parallel transport (Hanson and Ma, 1995).
SweptTube sweepTube(const Spline& spline, double startRadius, double endRadius, int rings);

} // namespace sinew
