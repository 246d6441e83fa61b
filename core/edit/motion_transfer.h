#pragma once

#include "core/anim/clip.h"
#include "core/base/progress.h"

namespace sinew {

/// A node whose parent has changed, seen in the tree as it was.
struct Reparenting {
    int node = 0;
    int anchor = Hierarchy::noParent; ///< The new parent or, if that is new too, its nearest old ancestor.
    Affine parentInAnchor;            ///< The new parent's rest matrix in the anchor's old space.
    Affine newInOld;                  ///< The node's new rest matrix in its own old space.
    Node now;
};

/// The track that keeps the node's motion in the world under its new parent.
/// None where the clip moves nothing between the old parent and the new.
std::optional<NodeTrack> reparentedTrack(const Clip& clip, const Hierarchy& old, const Reparenting& reparenting,
                                         const Progress& progress);

} // namespace sinew
