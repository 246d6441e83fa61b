#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

enum class PieceRole {
    Skin,      ///< Bends with the bones inside it.
    Clothing,  ///< Bends with the layer under it.
    Segment,   ///< Is all of the body around one bone, as a robot's forearm is, and moves rigidly with it.
    Loose,     ///< Is large but around no bone, as a cape is. It bends, unless it is far from the body.
    Accessory, ///< Is small, and moves rigidly with what it sits on.
};

struct PieceAccount {
    PieceRole role = PieceRole::Skin;
    JointSlot mainBone = 0;
    bool mostlyAcrossGaps = false; ///< As a coat with a lining is, so that such claims are the best that it has.
    bool carriesOthers = true;     ///< Lashes do not sit on an eyeball.
};

/// One for each piece of a body about 1 tall. At least one is Skin, Clothing or Segment.
std::vector<PieceAccount> pieceRoles(const Body& body, std::span<const Claim> claims,
                                     std::span<const FleshedBone> bones);

} // namespace sinew
