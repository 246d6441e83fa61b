#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct RenameNode {
    NodeRef node;
    std::string name;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Reparent {
    std::vector<NodeRef> nodes;
    NodeRef parent; ///< None makes them roots.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Hide {
    std::vector<NodeRef> nodes;
    bool hidden = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteNodes {
    std::vector<NodeRef> nodes;
    bool withChildren = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
