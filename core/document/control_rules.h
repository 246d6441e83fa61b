#pragma once

#include "core/document/part_rules.h"
#include "core/ik/control_rig.h"

namespace sinew {

/// A constraint that has lost a node is pruned, as is a chain whose joints no longer lie on one branch. A cycle at any
/// moment of any clip is invalid. A constraint is copied only with its owner and all that it moves.
extern const PartRules<ControlRig> controlRules;

/// The chain that this node is a control or a joint of. Null where there is none.
const IkChain* chainWith(const ControlRig& rig, const Hierarchy& hierarchy, NodeId node);

/// Its target, and whichever it has of a pole, a heel, a tip, bends and an end of its own.
std::vector<NodeId> controlsOf(const IkChain& chain);

/// Whether the node owns a constraint that has this setting.
bool hasSetting(const ControlRig& rig, NodeId node, Setting setting);

/// What a setting comes to: its curve in the clip if it has keys, else its constraint's own value. `clip` may be null.
double settingAt(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting, double time);

/// For a new chain. Clips that have keys go on playing those.
void turnOnInEmptyClips(Document& document, NodeId target);

/// The parent that a value of `Setting::Parent` stands for. No id is the world.
NodeId chosenParent(const ParentSwitch& parentSwitch, const Node& node, double choice);
/// The inverse. A parent that the node has not followed yet is added to its choices.
double choiceOfParent(ControlRig& rig, const Node& node, NodeId parent);

} // namespace sinew
