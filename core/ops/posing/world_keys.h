#pragma once

#include "core/evaluate/evaluator.h"

/// Keying a node by where it is to be in the world, frame by frame, with few keys.
namespace sinew::ops {

/// A node's world matrices at even steps through a range.
struct WorldPath {
    NodeId node;
    std::vector<double> times;
    std::vector<Affine> worlds;
};

/// On the clip's frames, up to its constraints.
WorldPath pathOf(const Document& document, ClipId clip, NodeId node, TimeRange range);

enum class Placing {
    Itself, ///< Only the node's own offset and turn change.
    Limb,   ///< A hand or a foot gets there by its IK target, or by bending its limb. Locks are kept.
};

/// The authored pose with which the node would be there. `frame` is the Document at `moment`.
Pose posePlacing(const Document& document, const Moment& moment, const Frame& frame, NodeId node, const Affine& world,
                 Placing placing);

/// Rewrites the keys of `keys`, a clip or a layer, within the path's range. What follows the path already, within
/// `tolerance` metres, is left alone.
void keyPath(Document& document, ClipId keys, const WorldPath& path, Placing placing, double tolerance);

/// The farthest that the node is from the path on any frame, in metres. A turn counts by how it moves a point at
/// `lever`.
double gapFrom(const Document& document, ClipId clip, const WorldPath& path, double lever);

/// For a clip that has lost its beginning: rekeys whatever follows another parent in it to move as it did `before`.
/// Where such a node is depends on every switch since the clip's first frame.
void keepFollowers(Document& document, ClipId clip, const Document& before, ClipId original);

} // namespace sinew::ops
