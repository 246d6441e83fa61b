#pragma once

#include "core/base/progress.h"
#include "core/flesh/helper_drives.h"
#include "core/flesh/thickness.h"

#include <span>
#include <vector>

namespace sinew {

/// What an engine can play.
struct FittedSkin {
    std::vector<Row> rows; ///< For each point.
    std::vector<HelperDrive> drives;
};

/// The weights and helpers with which linear blending best keeps the flesh's thickness. An elastic solve gives the
/// flesh in every pose, and the helpers that bring a fit nearest to that are taken one by one, as in Mukai, "Building
/// Helper Bone Rigs from Examples" (2015). Then steps of the solve and of the fit take turns, so that what the weights
/// cannot give is missed where it shows least.
FittedSkin fitElasticFlesh(const SkinProblem& problem, const Thickness& thickness, const Progress& progress);

struct ImitatedSkin {
    FittedSkin skin;
    double worstBefore = 0; ///< The greatest distance from the original in any pose, with the weights as they were.
    double worstAfter = 0;
};

/// Those with which it comes nearest to dual quaternion skinning. `shares` are as there.
ImitatedSkin fitDualQuaternions(const SkinProblem& problem, std::span<const float> shares, const Progress& progress);

} // namespace sinew
