#pragma once

#include "core/autorig/landmarks.h"
#include "core/autorig/part.h"

namespace sinew::autorig {

/// The parts of Godot's and Unity's humanoid. It faces the way that puts the left limbs on its left, so swapping the
/// sides of the landmarks turns it round.
Parts bipedParts(const Solid& solid, const Landmarks& landmarks);

} // namespace sinew::autorig
