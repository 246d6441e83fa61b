#pragma once

#include "core/evaluate/skin_reach.h"
#include "core/io/motion_export.h"

#include <set>

namespace sinew {

inline constexpr std::array allProperties{Property::Translation, Property::Rotation, Property::Scale, Property::Morphs};

using NodeProperties = std::set<std::pair<NodeId, Property>>;

/// Leaves one key of each property that stays still in a clip, and none where it stays at rest. No vertex moves by
/// more than `tolerance` metres for it.
void shrinkStillTracks(Document& document, double tolerance);

/// What any clip has keys for.
NodeProperties keyedProperties(const Document& document);

/// Engines leave alone what a clip has no keys for, so the last clip's pose would stay. This gives every clip one key
/// at rest for each of `keyed` that it lacks. A clip that moves other things only is kept off a loose prop, since such
/// clips are meant to play together.
void keyAtRest(Document& document, const NodeProperties& keyed);

} // namespace sinew
