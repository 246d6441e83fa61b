#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// Gives each rigid piece one set of weights: its bone's, or those of what it sits on. Returns a point of each piece
/// that lies far from the rest of the body.
std::vector<PointIndex> fixRigidPieces(const Body& body, std::span<const PieceAccount> pieces, Weights& weights,
                                       const Progress& progress);

} // namespace sinew
