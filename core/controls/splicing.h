#pragma once

#include "core/anim/clip.h"
#include "core/fit/followed_motion.h"
#include "core/rig/setting.h"

/// Putting new keys into a stretch of a clip, which goes on playing as it did before and after.
namespace sinew {

/// `keys` are for the node's offset or turn, from one end of the stretch to the other.
void spliceKeys(Clip& clip, const Node& node, Followed::Kind kind, std::span<const FollowingKey> keys);

/// Holds a setting at `value` from the start of the range up to its end. `unkeyed` is its value with no keys.
void spliceSetting(Clip& clip, NodeId node, Setting setting, double value, TimeRange range, double unkeyed);

/// Whether the range is all of the clip that plays.
bool coversClip(TimeRange range, const Clip& clip);

} // namespace sinew
