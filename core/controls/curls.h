#pragma once

#include "core/controls/resting_body.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// How a hand closes and spreads, or a wing folds. None for any other part, or one with no joints to do it.
std::optional<Curl> curlOf(const RestingBody& body, const PartKey& part);

} // namespace sinew
