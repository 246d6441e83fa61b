#pragma once

#include "core/flesh/skin_problem.h"

#include <span>
#include <vector>

namespace sinew {

/// For each point, the joints that a fit may give it beside its own: those that move skin within its `reach`, measured
/// along the surface, and the helpers of the bends between them all. So a rigid piece stays rigid, and no weight
/// crosses a gap. A point that is not editable has none.
std::vector<std::vector<JointSlot>> nearbyJoints(const BoundSurface& surface, const Hierarchy& hierarchy,
                                                 std::span<const HelperCandidate> helpers,
                                                 std::span<const float> reach);

} // namespace sinew
