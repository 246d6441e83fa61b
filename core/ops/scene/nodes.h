#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct Reparent {
    std::vector<NodeRef> nodes;
    NodeRef parent; ///< None makes them roots.
    bool keepMotion = true;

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

struct Duplicate {
    std::vector<NodeRef> nodes;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddGroup {
    std::vector<NodeRef> nodes; ///< They go under it.
    std::string name = "group";

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddSocket {
    NodeRef joint;
    std::string name; ///< Empty names it after the joint.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
