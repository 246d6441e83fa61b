#pragma once

#include "core/ops/posing/destination.h"

namespace sinew::ops {

struct KeyPose {
    ClipRef clip;
    double time = 0;
    std::vector<NodeRef> nodes; ///< Keyed as well as those in the held pose.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ResetPose {
    std::vector<NodeRef> nodes;
    Destination destination{WriteTo::Pose};

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DiscardPose {
    static OperationInfo info();
    static Fields fields() { return {}; }
    static void apply(Document& document, const OperationContext& context);
};

struct SetMorph {
    NodeRef node;
    int target = 0;
    double amount = 0;
    ClipRef clip; ///< None sets the amount at rest.
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
