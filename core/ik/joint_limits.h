#pragma once

#include "core/rig/pose.h"

namespace sinew {

/// Brings the joint's turn within its limits, and returns whether it was beyond them. Keeps `worlds` up to date.
bool holdToLimits(const Hierarchy& hierarchy, int index, Pose& pose, std::vector<Affine>& worlds);

} // namespace sinew
