#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct SetSymmetry {
    bool live = true;
    std::optional<Axis> axis;     ///< None keeps it.
    std::optional<double> offset; ///< None finds it: between the existing twins, else in the middle of the meshes.
    CharacterRef character;       ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Mirror {
    std::vector<NodeRef> nodes;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
