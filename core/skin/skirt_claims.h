#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

/// Makes cloth that hangs around both legs of a person follow the hips and both thighs, changing smoothly from one side
/// to the other. It no longer follows the layer under it.
void drapeSkirts(const Body& body, std::span<const FleshedBone> bones, std::span<Claim> claims);

} // namespace sinew
