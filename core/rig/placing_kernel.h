#pragma once

#include "core/rig/pose.h"

namespace sinew {

/// Works out the world matrices of the nodes from `first` to before `end`. Those of earlier nodes are in `worlds`.
/// No multiplication is fused with its sum, so every processor gives the same bits.
void placeNodes(const Hierarchy& hierarchy, int first, int end, std::span<const NodePose> pose,
                std::span<Affine> worlds);

} // namespace sinew
