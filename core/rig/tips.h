#pragma once

#include "core/rig/recognition.h"

#include <span>

namespace sinew {

/// Whether a joint carries on the bone of the one above it, rather than hanging from it.
bool carriesOn(const PartLabel& child, const PartLabel& parent, bool isLeaf);

/// The direction in their own spaces that most bones share, as Y in Blender and Mixamo, and X in 3ds Max.
std::optional<Vec3> usualBoneAxis(const Hierarchy& hierarchy);

/// For each node, whether it is a joint whose bone leads to no other joint: the last of a chain, or a head, whatever
/// hangs from that. Tips, markers, roots and twist joints have no bone of their own.
std::vector<bool> endsFreely(const Hierarchy& hierarchy, const PartLabels& labels);

/// Where each such bone ends, in its joint's space. That is the tip that the node holds, or else a child that marks it,
/// or else a guess: onwards by half the bone before, along the axis that the skeleton's other bones lie on if there is
/// one.
std::vector<std::optional<Vec3>> ownTips(const Hierarchy& hierarchy, const PartLabels& labels);

/// Where every node's bone ends in the world: at its own tip or at the next joint. Without either, at the node.
std::vector<Vec3> boneEnds(const Hierarchy& hierarchy, std::span<const Affine> worlds);

/// A child that is no joint, and is named as the end of this bone.
std::optional<int> endMarkOf(const Hierarchy& hierarchy, int index);

} // namespace sinew
