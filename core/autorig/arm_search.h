#pragma once

#include "core/autorig/limb_pair.h"
#include "core/autorig/medial_tree.h"

namespace sinew::autorig {

/// The likeliest arm on one side of an upright body, whose tree is rooted in its trunk.
std::optional<Limb> findArm(const Solid& solid, const MedialTree& tree, std::span<const Extremity> extremities,
                            Side side, double groinHeight);

} // namespace sinew::autorig
