#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

/// The pieces of the eyeball around this joint, with any iris or cornea. None where it is of one piece with the head.
std::vector<PieceIndex> eyeballAt(const Body& body, const Vec3& joint);

/// The pieces of the prop on this joint: that at the joint, those that it has claimed, and all that is joined to those
/// and not to the body. None where it is of one piece with the body.
std::vector<PieceIndex> propOf(const Body& body, std::span<const FleshedBone> bones, JointSlot prop,
                               std::span<const Claim> claims);

} // namespace sinew
