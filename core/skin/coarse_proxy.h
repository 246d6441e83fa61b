#pragma once

#include "core/mesh/welding.h"
#include "core/skin/weights.h"

namespace sinew {

/// A stand-in for a dense surface, on which weights are far quicker to find. Points that share a grid cell become one,
/// but only where edges join them, so nothing is merged across a gap.
/// Apart from that, it is the vertex clustering of Rossignac and Borrel (1993).
class CoarseProxy {
public:
    /// `fine` must outlive it.
    CoarseProxy(const Welding& fine, float cellSize);

    /// Its `pointOf` has an entry for each of the fine surface's points.
    const Welding& surface() const { return coarse_; }
    /// Weights for the fine points, blended over the nearest coarse triangle that each one's own coarse point is on.
    Weights refine(const Weights& coarse) const;

private:
    const Welding* fine_;
    Welding coarse_;
};

} // namespace sinew
