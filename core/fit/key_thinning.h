#pragma once

#include "core/fit/followed_motion.h"

namespace sinew {

/// Some of the keys, with the slopes that follow the others best, such that the curve stays within `allowed` of what it
/// was at each time. That is in the keys' own unit, and in radians for turns. Where there is a choice, the keys that
/// stay are those for which `isPreferred` holds, such as the ones on whole frames.
std::vector<FollowingKey> thinned(std::span<const FollowingKey> keys, Followed::Kind kind,
                                  const std::function<double(double time)>& allowed,
                                  const std::function<bool(double time)>& isPreferred);

} // namespace sinew
