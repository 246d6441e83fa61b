#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct SaveSelection {
    std::string name = "Selection"; ///< A number is added to one that is taken.
    std::vector<NodeRef> nodes;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteSelection {
    std::string name;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
