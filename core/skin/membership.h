#pragma once

#include "core/rig/hierarchy.h"
#include "core/skin/skin.h"

#include <map>

namespace sinew {

/// For each joint slot, whether any vertex has weight on it.
std::vector<bool> weightedSlots(const Skin& skin);

/// The joints that move some vertex, by their own weights or those under them; all where there are no vertices. A skin
/// may also list another program's IK targets, whose poses say nothing about the body's.
std::vector<SkinJoint> bodyJoints(const Skin& skin, const Hierarchy& hierarchy);

/// Where a skinned mesh rests.
struct RestPlacement {
    Affine matrix; ///< From the mesh's space to the world.
    /// The rest pose is not the bind pose, so the joints that have weight disagree. `matrix` is then that of the
    /// topmost of `bodyJoints`, which is the least likely to be posed.
    bool isPosed = false;
};

RestPlacement restPlacement(const Skin& skin, const Hierarchy& hierarchy, std::span<const Affine> restWorlds);

/// From the mesh's space to the world in which it was bound: where it rests. If it is posed at rest the top joint may
/// be too, and its own node's matrix, `meshWorld`, is the better guess where the two are alike.
Affine bindSpace(const Skin& skin, const Affine& meshWorld, const Hierarchy& hierarchy,
                 std::span<const Affine> restWorlds);

/// The placement for a joint that joins the skin: that of its nearest ancestor in the skin, so that a posed limb keeps
/// its shape. With none, it is `restPlacement`.
Mat4 placementNear(const Skin& skin, NodeId node, const Hierarchy& hierarchy, std::span<const Affine> restWorlds);

/// The entry that lets `node` move a mesh with this placement, without moving it at rest.
/// Throws Error where the node is scaled to nothing.
SkinJoint skinJointFor(NodeId node, const Mat4& placement, const Hierarchy& hierarchy,
                       std::span<const Affine> restWorlds);

/// The node's slot, after adding it to the skin with no weight if it had none.
JointSlot enlist(Skin& skin, NodeId node, const Hierarchy& hierarchy, std::span<const Affine> restWorlds);

/// Weights on `joints`, which the same mesh once had, in the skin's slots. It gains those of them that it needs.
Weights adoptedWeights(Skin& skin, const Weights& weights, std::span<const SkinJoint> joints);

/// The skin without the keys of `heirs`, whose weights go to the joints given, or to the nearest remaining joint
/// where none is. No skin is left where no joint is.
std::optional<Skin> withoutJoints(Skin skin, const std::map<NodeId, NodeId>& heirs, const Hierarchy& hierarchy,
                                  std::span<const Affine> restWorlds);

} // namespace sinew
