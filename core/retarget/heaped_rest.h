#pragma once

#include "core/contact/sampled_motion.h"

namespace sinew {

/// In some capture files every bone lies along its own X, so that the pose with no angles is a heap and says nothing
/// of how a person stands. Such a take gets a rest pose from its own motion, and plays as before. Any other is
/// returned as it is.
SampledMotion withStandingRest(SampledMotion take);

} // namespace sinew
