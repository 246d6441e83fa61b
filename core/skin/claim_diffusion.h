#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// Smooths the claims over the surface, and from each layer to the clothes on it. Each point is drawn both to its claim
/// and to plain bone heat, in the share that suits the body.
Weights diffusedClaims(const Body& body, std::span<const FleshedBone> bones, std::span<const Claim> claims,
                       std::span<const PieceAccount> pieces, int maxInfluences, const Progress& progress);

} // namespace sinew
