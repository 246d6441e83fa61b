#pragma once

#include "core/evaluate/evaluator.h"

namespace sinew {

/// A turn of so many radians for the joint at a place in the hierarchy. Joints and variants differ in their axes, which
/// are spread evenly over the sphere.
Quat trialTurn(int joint, int variant, double angle);

/// With every joint below another turned so, and the constraints acting.
Frame bentPose(Document document, int variant, double angle);

/// Poses to try a skin in: so many moments spread over all the clips or, where there are none, a few bent poses.
std::vector<Frame> trialPoses(const Document& document, int count);

} // namespace sinew
