#pragma once

#include "core/ops/operation.h"
#include "core/ops/posing/destination.h"

namespace sinew::ops {

enum class ReachSolver { Auto, DampedLeastSquares, JacobianTranspose };

/// What dragging a joint does. A node with no chain above it, such as the hips or a control, is simply moved.
struct Reach {
    std::vector<NodeRef> nodes;
    std::vector<Vec3> positions; ///< In the world, one for each node.
    int joints = 0;              ///< How many bend above each; 0 goes up to where the skeleton branches.
    bool keepOrientation = false;
    ReachSolver solver = ReachSolver::Auto; ///< Auto solves an arm or a leg analytically.
    Destination destination{WriteTo::Pose};

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct Pin {
    std::vector<NodeRef> nodes;
    bool pinned = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
