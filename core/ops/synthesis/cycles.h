#pragma once

#include "core/cycles/cycle.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct AddCycle {
    CycleKind kind = CycleKind::Walk;
    std::string name; ///< None is the kind's.
    double speed = 1;
    double stride = 1;
    double bounce = 1;
    double sway = 1;
    double lean = 0; ///< Degrees.
    double weight = 1;
    double armSwing = 1;
    ClipRef replace; ///< This clip is made anew, and none is added.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
