#pragma once

#include "core/ik/control_rig.h"
#include "core/ik/two_bone.h"

namespace sinew {

/// Of a two-bone chain.
Limb limbOf(const IkChain& chain, const Hierarchy& hierarchy);

/// The joints whose turns the chain sets, from the root down.
std::vector<int> drivenJoints(const IkChain& chain, const Hierarchy& hierarchy);

/// Those, and the others whose offsets it may change: all whose own pose it takes to play as the chain does.
std::vector<int> solvedNodes(const IkChain& chain, const Hierarchy& hierarchy);

/// For each of a curve's bends, the joint that goes there.
std::vector<int> bentJoints(const IkChain& chain, const Hierarchy& hierarchy);

/// Where a control is to be, in the world.
struct MatchedControl {
    NodeId control;
    Vec3 position;
    std::optional<Quat> rotation;
};

/// What makes the chain keep this pose with no foot roll or bank. The target is first, since others may hang from it.
std::vector<MatchedControl> matchControls(const IkChain& chain, const Hierarchy& hierarchy,
                                          std::span<const Affine> rest, std::span<const Affine> worlds);

/// Where a pole goes for the limb to stay bent as it is.
Vec3 polePlace(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds);

} // namespace sinew
