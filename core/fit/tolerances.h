#pragma once

#include "core/anim/clip.h"

namespace sinew {

/// How much skin a node moves by itself, leaving its children aside.
struct OwnReach {
    double radius = 0; ///< To the farthest vertex that follows it, in the node's own space.
    double morph = 0;  ///< The most that a vertex moves, in the same space, for morph amounts of length 1.
};

/// How far each channel of one node may stray.
struct ChannelTolerances {
    double offset; ///< In the parent's space.
    double turn;   ///< Radians.
    double scale;
    double morph;
};

/// Shares out `tolerance`, in metres on the skin, among the channels that `clip` keys, so that their errors cannot
/// add up to more along any chain. A node counts as reaching at least `leastReach` metres, for what a game may attach.
/// `reaches` and the result are in the hierarchy's order.
std::vector<ChannelTolerances> shareTolerance(const Hierarchy& hierarchy, const Clip& clip,
                                              std::span<const OwnReach> reaches, double tolerance, double leastReach);

} // namespace sinew
