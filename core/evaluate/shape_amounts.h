#pragma once

#include "core/evaluate/evaluator.h"

#include <functional>

namespace sinew {

/// Before any driver has acted, for the meshes that have morph targets. `clip` is null for the amounts at rest.
std::map<NodeId, std::vector<double>> keyedAmounts(const std::map<NodeId, MeshInstance>& meshes, const Clip* clip,
                                                   double time);

/// Finds an amount of the frame, as PoseInProgress asks. Both arguments must outlive the result.
std::function<double*(NodeId, const std::string&)> amountsByName(const std::map<NodeId, MeshInstance>& meshes,
                                                                 Frame& frame);

} // namespace sinew
