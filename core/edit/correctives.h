#pragma once

#include "core/edit/shape_edit.h"
#include "core/ik/driver.h"

/// A corrective is a shape whose driver shows it in full at one stored pose. Whatever is done here to one, every other
/// one's pose goes on showing what was sculpted there.
namespace sinew {

bool isCorrective(const Driver& driver);

/// The frame's turns of these joints.
PoseInput poseOfJoints(std::vector<NodeId> joints, const Frame& frame);
/// Whether they are of the same joints, turned alike to within a degree.
bool isSamePose(const PoseInput& first, const PoseInput& second);

/// The character's joints that the frame turns by hand, by keys or by IK. Its root and hips only carry the body.
std::vector<NodeId> bentJoints(const Document& document, CharacterId character, const Frame& frame);
/// Those of `bent`, of which there are some, that bend the skin within a ball in the world; or else the nearest.
std::vector<NodeId> jointsBending(const Document& document, const PlacedMeshes& skin, const Frame& frame,
                                  std::span<const NodeId> bent, const Vec3& centre, double radius);
/// With the joints of the correctives that share one with them and show in the frame. A corrective of fewer joints
/// would change those others' poses.
std::vector<NodeId> withJointsOfShown(const Document& document, std::vector<NodeId> joints, const Frame& frame);

/// The name of the corrective for this pose. If there is none, it is added to `mesh` with its driver, and starts as
/// what the others showed there.
std::string correctiveFor(Document& document, NodeId mesh, const PoseInput& pose);
/// After the shapes named in `edited` have changed, makes up for that in the correctives that play on top of them.
void keepOtherPoses(const Document& before, Document& after, std::span<const std::string> edited);

/// Adds a driver or takes one away. Correctives of the same joints fade out towards each other's poses.
void insertDriver(Document& document, Driver driver);
void eraseDriver(Document& document, std::size_t place);

} // namespace sinew
