#pragma once

#include "core/skin/piece_roles.h"

namespace sinew {

/// How poor the grounds are on which one bone got its skin.
struct ClaimWeakness {
    /// The share of the body's area that it could reach only through the air.
    double outOfSight = 0;
    /// How far the body's skin would move on average, in heights for a radian at each joint, if its rivals were right.
    double contested = 0;
    JointSlot rival = 0; ///< The one of those that matters most.
};

/// One for each bone of a body about 1 tall. A bone's parent and children are no rivals, since they blend with it.
std::vector<ClaimWeakness> weaknessesOf(const Body& body, std::span<const FleshedBone> bones,
                                        std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                                        const Weights& weights);

} // namespace sinew
