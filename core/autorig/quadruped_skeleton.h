#pragma once

#include "core/autorig/landmarks.h"
#include "core/autorig/medial_tree.h"
#include "core/autorig/part.h"

namespace sinew::autorig {

/// A spine, a neck, four legs, and a tail if there is room for one. It faces from the hind legs to the forelegs.
Parts quadrupedParts(const Solid& solid, const MedialTree& tree, Landmarks landmarks);

} // namespace sinew::autorig
