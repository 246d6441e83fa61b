#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

/// The pieces that follow one joint whole.
using PieceOwners = std::map<PieceIndex, JointSlot>;

/// Changes the claims where distance does not decide: for hair, props, jaws, eyes and skirts. `given` are the bones
/// before their ends were fitted. A prop's joint no longer competes afterwards.
PieceOwners claimByParts(const Body& body, std::span<const Bone> given, std::span<FleshedBone> bones,
                         std::span<Claim> claims);

} // namespace sinew
