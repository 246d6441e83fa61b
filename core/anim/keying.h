#pragma once

#include "core/anim/clip.h"

namespace sinew {

enum class KeyScope {
    Changed, ///< Only what differs from what the track already plays.
    Whole,   ///< The turn, and whatever else has keys or differs.
};

/// Makes the track play `pose` at `time`. A property that gets its first key is also keyed at rest wherever the node
/// has other keys, so that poses keyed earlier stay as they were. New Euler angles are those nearest `nearAngles`.
void keyPose(NodeTrack& track, const Node& node, double time, const NodePose& pose, const Vec3& nearAngles,
             KeyScope scope);

/// The turn at `time` as the user sees it: the curves' own values, or angles in the node's order.
Vec3 anglesAt(const NodeTrack& track, const Node& node, double time);

/// The order in which `anglesAt` gives its angles.
EulerOrder orderOf(const NodeTrack& track, const Node& node);

/// Adds a key, or replaces the one at its time.
void setKey(QuaternionTrack& track, const QuaternionKey& key);

/// Removes the key at `time` and returns it, if there is one.
std::optional<QuaternionKey> takeKey(QuaternionTrack& track, double time);

} // namespace sinew
