#pragma once

#include "core/autorig/landmarks.h"
#include "core/autorig/medial_tree.h"

namespace sinew::autorig {

/// Positive where a body on four legs faces +Z: the end with more bulk held high is the head. A clear case gives 1.
double quadrupedFacing(const Solid& solid);

/// The middle of the trunk, between the legs.
Vec3 quadrupedTrunk(const Solid& solid);

/// For a body that stands on y = 0 and faces +Z, with a tree rooted in its trunk.
LandmarkSearch findQuadrupedLandmarks(const Solid& solid, const MedialTree& tree);

} // namespace sinew::autorig
