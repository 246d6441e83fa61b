#pragma once

#include "core/base/progress.h"
#include "core/contact/sampled_motion.h"
#include "core/retarget/person_flesh.h"
#include "core/retarget/touches.h"

namespace sinew {

/// Turns the shoulders and bends the elbows, smoothly and by as little as it can, so that forearms and hands are
/// outside the body and above the floor, and touch what the take's do. Arms that are clear and touch nothing stay as
/// they are. `armSpace` first lifts both away from the trunk, in radians.
void clearArms(SampledMotion& motion, const PersonFlesh& flesh, const Humanoid& person, const Touches& touches,
               double armSpace, const Progress& progress);

} // namespace sinew
