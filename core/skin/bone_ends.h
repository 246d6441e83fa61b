#pragma once

#include "core/skin/fleshed_bones.h"

namespace sinew {

/// Ends the bones that have no next joint and no placed tip. A head runs into the solid over its joint. Any other
/// starts at its joint and moves towards the skin that is nearest to it, as in Lloyd's algorithm, so that it never
/// runs on into what another bone lies in.
void fitEnds(const Body& body, std::span<FleshedBone> bones);

} // namespace sinew
