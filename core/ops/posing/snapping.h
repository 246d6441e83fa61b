#pragma once

#include "core/ops/posing/destination.h"

/// A hand or a foot gets to its place by its IK target or, on FK, by bending its limb.
namespace sinew::ops {

struct SnapNode {
    std::vector<NodeRef> nodes;
    NodeRef to;
    bool position = true;
    bool rotation = true;
    bool keepOffset = false;     ///< Each stays as it is to the other on the first frame.
    std::optional<double> until; ///< None snaps on the destination's frame alone.
    double ease = 0.1;           ///< Seconds before and after a range.
    Destination destination{WriteTo::Pose};

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct HoldInWorld {
    std::vector<NodeRef> nodes;
    ClipRef clip;
    double start = 0;
    double end = 1;
    double ease = 0.1; ///< Seconds after the range.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
