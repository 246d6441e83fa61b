#pragma once

#include "core/anim/clip.h"

namespace sinew {

Key visibilityKey(double time, bool visible);

/// Null where there are no keys. `track` may be null.
const Curve* visibilityKeys(const NodeTrack* track);

/// The node's own state, whatever is above it. `clip` may be null.
bool isVisibleAt(const Node& node, const Clip* clip, double time);

/// Whether a game draws it: it and all above it are visible.
bool isDrawnAt(const Hierarchy& hierarchy, int index, const Clip* clip, double time);

/// Steps of 0 and 1, with a key on the clip's start and on each change within its range.
Curve visibilitySteps(const Node& node, const Clip& clip);

/// The same of any curve, in which a half or more is visible.
Curve asVisibility(const Curve& curve);

/// Gives a track that takes another's place that one's visibility, and no other settings. `old` may be null.
void keepOnlyVisibility(NodeTrack& track, const NodeTrack* old);

/// The nodes whose visibility any of the clips keys, rising.
std::vector<NodeId> keyedVisibility(std::span<const Shared<Clip>> clips);

} // namespace sinew
