#pragma once

#include "core/rig/hierarchy.h"

#include <optional>
#include <vector>

namespace sinew {

/// For each node of a Hierarchy, in its order.
using PartLabels = std::vector<std::optional<PartLabel>>;

/// The labels that the nodes hold, and a recognised one for each joint that holds none. Recognition goes by the names
/// that Mixamo, Unreal, Unity, Godot, Rigify, 3ds Max, VRoid, CMU and Daz use and, where names say nothing, by the
/// shape of the rest pose. This is the only place that guesses what a joint is.
PartLabels labelsOf(const Hierarchy& hierarchy);

/// The same for one character. Where it has no joints, as in a take with no skin, its groups stand in.
PartLabels labelsOf(const Hierarchy& hierarchy, CharacterId character);

inline bool hasRole(const std::optional<PartLabel>& label, JointRole role) {
    return label && label->role == role;
}

} // namespace sinew
