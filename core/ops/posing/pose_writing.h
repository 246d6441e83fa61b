#pragma once

#include "core/anim/keying.h"
#include "core/ik/control_rig.h"
#include "core/ops/posing/destination.h"

/// The steps that the posing operations share. `frame` is always the Document at the destination's moment.
namespace sinew::ops {

/// The IK chain that leaves the joint's own turn no say at that moment. Null where there is none.
const IkChain* holderOf(const Document& document, const Moment& moment, NodeId node);

/// Keys a clip or layer so that the whole stack plays `pose`, and lets go of the node's held pose.
void keyNode(Document& document, ClipId keys, NodeId node, double time, const NodePose& pose, const Vec3& nearAngles,
             KeyScope scope);

/// As `Destination::write`, with the angles nearest those that the node has. A node that has keys gets one here even
/// if it already plays this pose, and one that has none is left alone if it does.
void setPose(Document& document, const Destination& destination, NodeId node, const NodePose& pose);

/// The node's own pose that puts it at this place and, if one is given, rotation in the world.
NodePose poseAt(const Frame& frame, NodeId node, const Vec3& position, const std::optional<Quat>& rotation = {});

/// Writes the turns by which a solver changed `frame.pose`.
void writeTurns(Document& document, const Destination& destination, const Frame& frame, const Pose& solved);

/// What to change in order to pose these nodes: the target of a hand or foot that IK holds. Other joints that IK holds
/// are left out; if no node remains, it throws Error.
std::vector<NodeId> posable(const Document& document, const Moment& moment, std::span<const NodeId> nodes);

/// Bends the limbs of pinned joints so that they are where they were in `before`, as far as the joints under those
/// that were `moved` allow.
void holdPins(Document& document, const Destination& destination, const Frame& before, std::span<const NodeId> moved);

/// Throws Error for a destination in the rest pose.
void requirePosing(const Destination& destination);

} // namespace sinew::ops
