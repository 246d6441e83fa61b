#pragma once

#include "core/contact/sampled_motion.h"

namespace sinew {

/// Some rigs hang feet or hands from the root, where they served as IK targets. This is the same skeleton
/// with each at the end of its limb; the very same one where they are there already.
Shared<Hierarchy> withLimbsJoined(const Shared<Hierarchy>& hierarchy);

/// The same motion in the world, on a hierarchy of the same nodes with other parents or another rest pose. Any further
/// nodes are at rest.
SampledMotion movedTo(SampledMotion motion, const Shared<Hierarchy>& hierarchy);

} // namespace sinew
