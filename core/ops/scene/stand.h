#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

enum class Facing { PlusZ, MinusZ, PlusX, MinusX };

struct Stand {
    std::optional<double> height;  ///< None keeps it.
    Facing facing = Facing::PlusZ; ///< Which way it faces now.
    bool centre = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
