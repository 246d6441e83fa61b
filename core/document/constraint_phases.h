#pragma once

#include "core/anim/clip.h"
#include "core/ik/constraint_order.h"

namespace sinew {

/// A stretch of a clip in which the same constraints act, and every node follows the same parent.
struct ConstraintPhase {
    double start = 0;
    ControlRig
        acting; ///< Each switch is narrowed to its one parent. Every phase of a clip has the same nodes' switches.
    std::vector<ConstraintStep> order;
};

/// At least one, in order of time. The first also holds before its start, and the last for ever.
/// Throws Error for a cycle, naming its members and, unless the rig has it by itself, the clip and the frame.
std::vector<ConstraintPhase> constraintPhases(const ControlRig& rig, const Hierarchy& hierarchy, const Clip& clip);

/// The place of the one that holds at this time.
std::size_t phaseAt(std::span<const ConstraintPhase> phases, double time);

} // namespace sinew
