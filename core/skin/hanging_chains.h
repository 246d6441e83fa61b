#pragma once

#include "core/mesh/welding.h"
#include "core/skin/weights.h"

#include <optional>

namespace sinew {

/// Chains of joints laid through hair or cloth, all of one number of joints.
struct HangingChains {
    std::vector<std::vector<Vec3>> places; ///< Of each chain's joints from the root on, and then of its tip.
    /// For each point, on the joints counted through the chains. What they lack of 1 stays with the body.
    std::vector<std::vector<Influence>> shares;
    bool isRing = false; ///< They go all the way round.
};

/// One chain along each of a few slender pieces, such as a braid, from the end that sits on the body. Smaller pieces
/// follow the nearest. `gaps` are from each point to the body. None where the pieces are many or broad.
std::optional<HangingChains> chainsAlongStrands(const Welding& surface, std::span<const double> gaps, int joints);

/// The upright line that a sheet hangs around.
struct HangingAxis {
    Vec3 place;
    Vec3 back;          ///< Level, and of unit length. The chains lie alike on either side of it.
    double highest = 0; ///< They start no higher than this.
};

/// Chains that hang side by side in a cape, a skirt or a head of hair. With no `count`, there is one for every 45
/// degrees around the axis. Where the sheet is much shorter than elsewhere, it gets none.
HangingChains chainsAroundAxis(const Welding& surface, const HangingAxis& axis, std::optional<int> count, int joints);

} // namespace sinew
