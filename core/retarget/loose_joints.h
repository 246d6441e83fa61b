#pragma once

#include "core/contact/sampled_motion.h"
#include "core/retarget/joint_map.h"

namespace sinew {

/// Makes the joints that hang beside the body in the tree go along with the bones that they lie on: Rigify's deforming
/// spine, and IK markers such as Unreal's. Roots stay, as do markers that only hold other markers.
void carryLooseJoints(SampledMotion& motion, const JointMap& map, int carrier);

} // namespace sinew
