#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct RangeOfMotion {
    std::string name = "Range of motion";
    double angle = 60;      ///< Degrees each way, where a joint has no limits.
    CharacterRef character; ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
