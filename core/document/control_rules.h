#pragma once

#include "core/document/document.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// Without the constraints that have lost a node, or whose joints no longer lie on one branch. A parent that is gone
/// becomes the world, so that keys go on counting the others alike.
ControlRig withoutMissing(ControlRig rig, const Document& document);

/// Throws Error for a damaged constraint, and for a cycle, naming its members.
void requireValid(const ControlRig& rig, const Document& document);

/// The chain that this node is a control or a joint of. Null where there is none.
const IkChain* chainWith(const ControlRig& rig, const Hierarchy& hierarchy, NodeId node);

/// Its target, and whichever it has of a pole, a heel and a tip.
std::vector<NodeId> controlsOf(const IkChain& chain);

/// The constraint of one kind on this node. Null where there is none.
template <class Constraint>
const Constraint* constraintOn(const std::vector<Constraint>& constraints, NodeId node) {
    const auto found = std::ranges::find(constraints, node, &Constraint::node);
    return found == constraints.end() ? nullptr : &*found;
}

/// What a setting comes to: its curve in the clip if it has keys, else its constraint's own value. `clip` may be null.
double settingAt(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting, double time);

/// For a new chain. Clips that have keys go on playing those.
void turnOnInEmptyClips(Document& document, NodeId target);

/// The parent that a value of `Setting::Parent` stands for. No id is the world.
NodeId chosenParent(const ParentSwitch& parentSwitch, const Node& node, double choice);
/// The inverse. A parent that the node has not followed yet is added to its choices.
double choiceOfParent(ControlRig& rig, const Node& node, NodeId parent);

} // namespace sinew
