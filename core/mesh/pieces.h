#pragma once

#include "core/mesh/ray_caster.h"
#include "core/mesh/welding.h"

namespace sinew {

using PieceIndex = std::uint32_t;

/// The connected parts of a welded surface, in the order of their first points. A point on no triangle is one too.
struct Pieces {
    explicit Pieces(const SurfaceView& surface);

    std::size_t count = 0;
    std::vector<PieceIndex> pieceOf; ///< For each point.
    IndexLists points;               ///< Of each piece.
};

} // namespace sinew
