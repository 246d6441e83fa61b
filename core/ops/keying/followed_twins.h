#pragma once

#include "core/edit/pose_mirror.h"

namespace sinew::ops {

/// For a mirrored track that is bound for `node`: makes its keys choose the twins of the parents that they chose on
/// the other side.
void followTwins(Document& document, const PoseMirror& mirror, NodeId node, NodeTrack& track);

/// For a clip whose tracks have been mirrored from those of `original`: makes all that follows or is followed in it
/// move as its mirror image. A prop has no twin, so it changes hands.
void mirrorFollowing(Document& document, const Clip& original, const PoseMirror& mirror);

} // namespace sinew::ops
