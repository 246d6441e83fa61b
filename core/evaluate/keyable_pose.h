#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew {

/// The pose to key, with IK off, for a clip to play as the frame does. What acts in every clip, as aims and shares do,
/// is left out, or it would act twice. What the master and the body do goes to the joints, and they are at rest.
Pose keyablePose(const ControlRig& rig, Frame frame);

} // namespace sinew
