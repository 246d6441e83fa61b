#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// Each keeps these shares of what the level above it has.
struct AddLevels {
    int count = 3;
    double triangles = 0.5;
    double joints = 1;
    int influences = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What is left out stays as it is.
struct SetLevel {
    int level = 1;
    std::optional<double> triangles;
    std::optional<double> joints;
    std::optional<double> influences;
    std::optional<double> screenShare;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteLevel {
    int level = 1;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SupplyLevel {
    std::vector<NodeRef> meshes;
    int level = 1;                 ///< 0 makes them ordinary meshes again.
    std::vector<NodeRef> replaced; ///< None means the character's bound meshes.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
