#pragma once

#include "core/ik/control_rig.h"

namespace sinew {

struct ConstraintStep {
    AnyConstraint constraint;
    /// Nodes that hang from what it moves, but have been placed by following something else. Parents first.
    std::vector<int> held;
};

/// An order in which each constraint comes after all that write what it reads. `acting` holds those of one moment, and
/// every node that they name is in the hierarchy. Throws Error for a cycle, naming its members.
std::vector<ConstraintStep> evaluationOrder(const ControlRig& acting, const Hierarchy& hierarchy);

void applyInOrder(std::span<const ConstraintStep> order, const PoseInProgress& state);

} // namespace sinew
