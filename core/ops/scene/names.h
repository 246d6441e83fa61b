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

struct BatchRename {
    std::vector<NodeRef> nodes;
    std::string pattern = "*"; ///< `*` stands for the old name, and a run of `#` for a count in tree order.
    std::string find;
    std::string replace;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
