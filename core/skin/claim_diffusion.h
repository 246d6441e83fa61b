#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// Smooths the claims over the surface, and from each layer to the clothes on it. It departs from bone heat in taking
/// shared claims for the nearest visible bone, in holding to them more firmly, and in joining layers.
Weights diffusedClaims(const Body& body, std::span<const FleshedBone> bones, std::span<const Claim> claims,
                       std::span<const PieceAccount> pieces, int maxInfluences, const Progress& progress);

} // namespace sinew
