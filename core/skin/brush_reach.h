#pragma once

#include "core/skin/stroke.h"

namespace sinew {

/// A brush's effect at this share of its radius, from 1 at the centre.
float fade(Falloff falloff, float fractionOfRadius);

/// Those points in a ball, of which there are some, that are joined within it to the one nearest its centre.
std::vector<BallSearch::Found> joinedToNearest(std::span<const BallSearch::Found> inBall, const IndexLists& neighbours);

} // namespace sinew
