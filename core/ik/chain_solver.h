#pragma once

#include "core/rig/pose.h"

namespace sinew {

/// Where a node should get to, in world space.
struct Effector {
    int node = 0; ///< Its place in the hierarchy.
    Vec3 position;
    std::optional<Quat> rotation; ///< As `rotationOf` gives it.
};

enum class StepRule { DampedLeastSquares, JacobianTranspose };

struct ChainOptions {
    StepRule rule = StepRule::DampedLeastSquares;
    double tolerance = 1e-7; ///< As a share of the chain's length: what single-precision keys can hold.
};

struct ChainResult {
    double miss = 0; ///< The farthest that an effector stays from its position, in metres.
    int steps = 0;
};

/// Turns `joints`, within their limits, to bring all effectors as near their goals as they can get. Short bones turn
/// less readily than long ones. Changes `pose`, and `worlds` with it.
ChainResult solveChain(const Hierarchy& hierarchy, std::span<const int> joints, std::span<const Effector> effectors,
                       const ChainOptions& options, Pose& pose, std::vector<Affine>& worlds);

} // namespace sinew
