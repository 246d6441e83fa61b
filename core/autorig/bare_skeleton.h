#pragma once

#include "core/autorig/analysis.h"

namespace sinew::autorig {

/// A closed rod around each bone, to stand in for a character that the template came without.
/// Throws Error where no bone has any length.
Welding rodsAround(std::span<const FittedJoint> joints);

/// Rods say which chain is which limb, but only roughly where it bends. These are the analysis's markers, with each
/// limb's three moved onto joints. None where the skeleton lacks four such chains.
std::optional<std::vector<Vec3>> markersOnJoints(const Analysis& ofRods, std::span<const FittedJoint> joints);

} // namespace sinew::autorig
