#pragma once

#include "core/document/pose_library.h"
#include "core/evaluate/evaluator.h"
#include "core/ik/control_rig.h"

/// A SavedPose does not depend on the clip that it came from. Each node is posed under its own parent, whatever it was
/// following, and each limb is led either by its controls (`ikOn`) or by its joints, never by a blend.
namespace sinew {

/// With its aims as strong as at that moment, and without what acts again on a limb's joints once they are solved:
/// that must not be part of a solved turn that is written.
Document forSolving(Document document, const Moment& moment = {});

/// Every node as it shows at that moment, before physics.
SavedPose wholePose(const Document& document, const Moment& moment);

/// The pose by itself, with the constraints acting on it. Nodes that it lacks are at rest.
Frame frameOf(Document document, const SavedPose& pose);

/// These nodes of the pose. Where they leave out what leads a limb, the side that they do hold is made to match.
SavedPose partOf(const Document& document, const SavedPose& pose, std::span<const NodeId> nodes);

/// The same pose with these chains given by their joints alone.
SavedPose withoutControls(const Document& document, SavedPose pose, std::span<const IkChain> chains);

/// What to write at that moment for the pose to look as it did, with the IK blends that play there.
SavedPose fittedToBlends(const Document& document, const Moment& moment, SavedPose pose);

} // namespace sinew
