#pragma once

#include "core/anim/new_keys.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct SetNewKeys {
    std::optional<NewKeys> tangents;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

enum class BufferAction { Keep, Swap, Forget };

struct BufferCurves {
    ClipRef clip;
    std::vector<NodeRef> nodes; ///< None means all that have keys or, for a swap and to forget, a buffer.
    BufferAction action = BufferAction::Keep;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
