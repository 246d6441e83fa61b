#pragma once

#include "core/ops/operation.h"
#include "core/rig/sides.h"

/// These work on the selected vertices or, where there are none, on every visible skinned mesh. All keep to the locks.
namespace sinew::ops {

struct Flood {
    NodeRef joint;
    double weight = 1;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetWeight {
    NodeRef mesh;
    int vertex = 0;
    NodeRef joint;
    double weight = 1;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SmoothWeights {
    int passes = 4;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct PruneWeights {
    double below = 0.02;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct LimitWeights {
    int influences = 4;
    bool everywhere = false; ///< Also on hidden meshes and outside any selected vertices, as an export needs.
    CharacterRef character;  ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MirrorWeights {
    Side from = Side::Left;
    std::optional<double> tolerance; ///< None is a hundredth of the model's size.
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MoveWeights {
    NodeRef from;
    NodeRef to;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
