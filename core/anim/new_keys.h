#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// The tangents that keys get when they are set.
enum class NewKeys {
    LikeTheOthers, ///< Those of the key before or, on a curve's first, stepped if most of the clip is.
    Auto,
    CatmullRom,
    Flat,
    Linear,
    Step,
};

/// Shapes the keys that the node's track has in `keys` and lacked in `before`. Quaternion keys and settings have no say
/// in how they are joined, and stay as they are.
void shapeNewKeys(Clip& keys, NodeId node, const NodeTrack& before, NewKeys shape);

/// The clip holding each pose of its own keys until the next. Its layers play as they did.
Clip stepped(Clip clip);

} // namespace sinew
