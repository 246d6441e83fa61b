#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// Smooths the claims over the surface, and from each layer to the clothes on it, by solving
/// `(L + M H) w = M H claims` for each bone. Progress goes from `progressSoFar` to nearly 1.
/// Bone heat, after Baran and Popović, "Automatic Rigging and Animation of 3D Characters" (2007). It departs in taking
/// shared claims for the nearest visible bone, in a higher H, in clamped cotangents, and in joining layers.
Weights diffusedClaims(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                       int maxInfluences, const Progress& progress, double progressSoFar);

} // namespace sinew
