#pragma once

#include "core/autorig/digits.h"
#include "core/autorig/landmarks.h"
#include "core/autorig/sketch.h"

namespace sinew::autorig {

/// The joints of Godot's and Unity's humanoid, by their names there. It faces the way that puts the left limbs on
/// its left, so swapping the sides of the landmarks turns it round.
Sketch bipedSkeleton(const Solid& solid, const Landmarks& landmarks, const Sided<Digits>& digits);

} // namespace sinew::autorig
