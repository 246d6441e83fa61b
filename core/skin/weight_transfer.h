#pragma once

#include "core/base/progress.h"
#include "core/mesh/nearest_point.h"
#include "core/skin/heat_diffusion.h"
#include "core/skin/weight_field.h"

namespace sinew {

/// Where a point of one surface takes the weights of the nearest place on another.
struct TransferLimits {
    double distance = 0; ///< Metres.
    double angle = 0;    ///< Radians between the ways that they face.
};

struct SurfaceMatch {
    NearestPoint nearest;
    bool isCopied = false; ///< Else the point is filled in from its neighbours.
};

/// Carries weights from one surface to another. It copies them where the two are near and face the same way, and fills
/// the rest smoothly, after Abdrashitov et al.'s weight inpainting (2023). It departs in filling with the Laplacian,
/// not its square, and in joining a lining to the cloth over it and a loose piece to what it sits on.
class WeightTransfer {
public:
    /// `source` has triangles.
    WeightTransfer(const Welding& source, const Welding& target, const TransferLimits& limits,
                   const Progress& progress);

    /// For each point of the target.
    const std::vector<SurfaceMatch>& matches() const { return matches_; }
    /// A row for each point of the target, in the joints of `source`, which is on the first surface.
    Weights carried(const WeightField& source, int maxInfluences, const Progress& progress) const;

private:
    std::vector<SurfaceMatch> matches_;
    std::vector<Conductor> conductors_;
    std::vector<double> holds_;
};

} // namespace sinew
