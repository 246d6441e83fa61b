#pragma once

#include "core/evaluate/evaluator.h"

#include <set>

/// What is given in a node's own space: its bone's tip, its shape, its collider, the tip of its spring, its centre as a
/// ball, the grips of balls that it holds and the axis that it aims with.
namespace sinew {

struct Collider;

/// `change` is from the old space to the new, and may be a reflection.
Collider inNewSpace(Collider collider, const Affine& change);
ControlShape inNewSpace(ControlShape shape, const Affine& change);

/// Leaves them where they were in the world, for a node whose space has changed. `change` is from the old to the new.
void keepAttachments(Document& document, NodeId node, const Affine& change);

/// The same for those of the `placed` joints whose axes have turned while their bones have stayed. `worlds` has every
/// node's new matrix. What is on a joint with a rigid mesh turns with that mesh.
void keepAttachmentsOfTurnedJoints(Document& document, const Frame& before,
                                   const std::unordered_map<NodeId, Affine>& worlds, const std::set<NodeId>& placed);

} // namespace sinew
