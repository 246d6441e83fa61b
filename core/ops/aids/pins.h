#pragma once

#include "core/ops/operation.h"

/// Trails and ghosts that stay in view.
namespace sinew::ops {

struct PinTrail {
    std::vector<NodeRef> nodes;
    Vec3 point = Vec3::Zero();

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct UnpinTrails {
    std::vector<NodeRef> nodes; ///< None means all.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct PinGhost {
    ClipRef clip;
    std::optional<double> time;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct UnpinGhosts {
    std::optional<double> ghost; ///< Counted from 0. None means all.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
