#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ops/operation.h"

namespace sinew::ops {

/// The node that jumps most when the clip starts over, apart from its travel over the ground. None where no jump
/// would be seen.
std::optional<NodeId> nodeJumpingAtSeam(const Document& document, const Shared<Clip>& clip, const Frame& rest);

struct CloseLoop {
    ClipRef clip;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
