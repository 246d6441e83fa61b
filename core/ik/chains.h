#pragma once

#include "core/ik/two_bone.h"

/// Which joints bend when a node is pulled.
namespace sinew {

/// The joints above `end`, nearest first: `count` of them or, for 0, those up to where the skeleton branches.
/// Twist bones and bones of no length are passed over. Hips have none.
std::vector<int> chainAbove(const Hierarchy& hierarchy, std::span<const Affine> worlds, int end, int count = 0);

/// The joint itself or, for one that is fixed to the hips or the chest, that joint: a thigh cannot leave its socket.
int carrierOf(const Hierarchy& hierarchy, int index);

/// The arm or leg that the first two joints of such a chain make: by the parts, or else if they are long and about as
/// long as each other.
std::optional<Limb> limbOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, int end,
                           std::span<const int> chain);

} // namespace sinew
