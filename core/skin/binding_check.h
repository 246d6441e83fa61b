#pragma once

#include "core/skin/fleshed_bones.h"

namespace sinew {

/// What bending each joint of a fresh binding shows. Both are shares of the body's area.
struct BoneTrial {
    double farSkin = 0;   ///< What it moves that is far nearer to another bone.
    double stretched = 0; ///< What is pulled to several times its length.
};

/// One for each bone of a body about 1 tall. The `exempt` points were given to their joints by more than distance.
std::vector<BoneTrial> tryBends(const Body& body, std::span<const FleshedBone> bones, const Weights& weights,
                                const std::vector<bool>& exempt);

} // namespace sinew
