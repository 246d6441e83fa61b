#pragma once

#include "core/ik/control_rig.h"
#include "core/ik/two_bone.h"

namespace sinew {

/// Of a two-bone chain.
Limb limbOf(const IkChain& chain, const Hierarchy& hierarchy);

/// The joints whose turns the chain sets, from the root down.
std::vector<int> drivenJoints(const IkChain& chain, const Hierarchy& hierarchy);

/// Where the controls must be, in the world, for the chain to keep this pose with no foot roll.
struct MatchedControls {
    Vec3 target;
    Quat rotation; ///< Of the target.
    Vec3 pole;
};

MatchedControls matchControls(const IkChain& chain, const Hierarchy& hierarchy, std::span<const Affine> rest,
                              std::span<const Affine> worlds);

/// Where a pole goes for the limb to stay bent as it is.
Vec3 polePlace(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds);

} // namespace sinew
