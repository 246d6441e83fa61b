#pragma once

#include "core/base/progress.h"
#include "core/mesh/welding.h"
#include "core/skin/bones.h"
#include "core/skin/weights.h"

namespace sinew {

struct AutomaticWeights {
    Weights weights;                 ///< A row for each point; slots are places in the list of bones.
    std::vector<PointIndex> islands; ///< A point of each piece that lies far from the rest of the body.
};

/// Weights that follow the body and cross no gap, for any surface at any scale. `bones` is not empty.
AutomaticWeights automaticWeights(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                  const Progress& progress);

} // namespace sinew
