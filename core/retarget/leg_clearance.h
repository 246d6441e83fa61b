#pragma once

#include "core/contact/sampled_motion.h"
#include "core/retarget/person_flesh.h"

/// The walker has a person's two legs, the left first.
namespace sinew {

/// How far each foot must go outwards, throughout, for the shins and feet to pass each other, in metres. It is 0 where
/// they do so already, and where the take crosses them so that no stance would help.
double neededStance(const SampledMotion& motion, const PersonFlesh& flesh, const Walker& walker);

/// Moves each foot outwards by this many metres.
void widenStance(SampledMotion& motion, const Walker& walker, double metres);

/// Bends toes up and then lifts feet, smoothly, wherever their skin would be under the floor.
void keepSolesUp(SampledMotion& motion, const PersonFlesh& flesh, const Walker& walker);

} // namespace sinew
