#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct NameChain {
    std::vector<NodeRef> nodes; ///< Of one character. They are numbered from the top of the tree down.
    std::string name;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
    /// The joints in order, with the names that they would get.
    std::vector<std::pair<NodeId, std::string>> names(const Document& document) const;
};

} // namespace sinew::ops
