#pragma once

#include "core/anim/rebase.h"
#include "core/evaluate/evaluator.h"

namespace sinew {

/// Carries poses and motion to the other side of a character whose rest pose is symmetric, whichever way each joint's
/// axes point.
class PoseMirror {
public:
    /// Each character is mirrored in its own plane. With an id, all others stay as they are.
    explicit PoseMirror(const Document& document, CharacterId only = {});

    bool covers(NodeId node) const { return !only_ || characterOf(node) == only_; }
    /// Between the twins of the node's character.
    const Symmetry& planeOf(NodeId node) const { return planes_.at(characterOf(node)); }
    /// The node itself where it has none.
    NodeId twinOf(NodeId node) const;
    /// The twin's pose or track. Curves keep their keys where the twins' axes are mirror images, and are refitted
    /// where they are not.
    NodePose operator()(NodeId from, const NodePose& pose) const { return rebases_.at(from)(pose); }
    NodeTrack operator()(NodeId from, const NodeTrack& track) const;
    /// The same for a node that is no mirror image at rest, or that follows one. `ofSpace` is the reflection in the
    /// world, at rest, that leaves what carries the node as it is, and `ofNode` the one that does so for the node.
    NodeTrack operator()(NodeId from, const NodeTrack& track, const Affine& ofSpace, const Affine& ofNode) const;

    const Frame& rest() const { return rest_; }

private:
    CharacterId characterOf(NodeId node) const {
        return rest_.hierarchy->node(rest_.hierarchy->indexOf(node)).character;
    }

    Frame rest_;
    CharacterId only_;
    std::map<NodeId, NodeId> twins_;
    std::map<CharacterId, Symmetry> planes_;
    std::map<NodeId, Rebase> rebases_;
};

} // namespace sinew
