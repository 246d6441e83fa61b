#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// How a node's poses read once its axes or its parent have changed.
struct Rebase {
    Affine offset = Affine::Identity(); ///< Takes an old offset to a new one.
    Quat beforeTurn = Quat::Identity(); ///< The new turn is `beforeTurn * turn * afterTurn`.
    Quat afterTurn = Quat::Identity();
    Vec3 scale = Vec3::Ones(); ///< Multiplies the old scale.

    /// Keeps the motion that is seen in the world, given the rest matrices before and after.
    static Rebase keepingMotion(const Affine& oldParent, const Affine& oldWorld, const Affine& newParent,
                                const Affine& newWorld);

    bool changesNothing() const;
    NodePose operator()(const NodePose& pose) const;
    /// Exact for quaternion keys. Curves that have to mix their axes are refitted.
    NodeTrack operator()(NodeTrack track) const;
};

} // namespace sinew
