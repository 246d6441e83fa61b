#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct Hide {
    std::vector<NodeRef> nodes;
    bool hidden = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Isolate {
    std::vector<NodeRef> nodes; ///< None shows everything.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Lock {
    std::vector<NodeRef> nodes;
    bool locked = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetVisible {
    std::vector<NodeRef> nodes;
    bool visible = true;
    ClipRef clip; ///< None sets what they are where a clip has no keys.
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
