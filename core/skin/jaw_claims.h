#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

/// Shares what the head and its jaw have claimed between them: the jaw gets what lies ahead of its hinge and below the
/// lips. Returns the small pieces there, such as teeth, with the one of the two that each follows. `jaw` has a parent.
std::map<PieceIndex, JointSlot> splitAtLips(const Body& body, std::span<const Bone> bones, JointSlot jaw,
                                            std::span<Claim> claims);

} // namespace sinew
