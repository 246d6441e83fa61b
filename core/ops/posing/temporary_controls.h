#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// The control takes over the node's motion in one clip, and the node follows it there as after Switch Parent.
struct AddTemporaryControl {
    NodeRef node;
    ClipRef clip;
    NodeRef space;             ///< None is the world.
    std::optional<Vec3> pivot; ///< In the world at `time`. None is the node's origin.
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct BakeBack {
    NodeRef control;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct BakeConstraints {
    std::vector<NodeRef> nodes;
    ClipRef clip;
    std::optional<double> tolerance;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// Whether it is a control that serves only for others to follow, so that it can be baked back.
bool isTemporaryControl(const Document& document, NodeId node);

} // namespace sinew::ops
