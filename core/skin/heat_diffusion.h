#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// Smooths the claims over the surface, and from each layer to the clothes on it, by solving
/// `(L + M H) w = M H claims` for each bone. Progress goes from `progressSoFar` to nearly 1.
Weights diffusedClaims(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                       int maxInfluences, Progress& progress, double progressSoFar);

} // namespace sinew
