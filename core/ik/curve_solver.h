#pragma once

#include "core/rig/pose.h"

namespace sinew {

/// Where a joint of the run should get to, in world space.
struct CurvePoint {
    std::size_t place = 0; ///< In the run.
    Vec3 position;
};

struct CurveGoal {
    std::vector<CurvePoint> points; ///< In order along the run. The last is for its end, and none is for its root.
    std::optional<Quat> rotation;   ///< Of the end. The curve arrives that way, and the run shares the twist.
    double stretch = 0;             ///< From 0, where the bones keep their lengths, to 1, where they span the curve.
};

/// Lays a run of joints, each the parent of the next, along a curve through the goal's points. The curve is the run as
/// it is posed plus a Hermite spline of displacements, so the shape between the points survives, and points that are
/// where their joints are change nothing. Changes `pose`, and `worlds` with it.
void solveCurve(const Hierarchy& hierarchy, std::span<const int> run, const CurveGoal& goal, Pose& pose,
                std::vector<Affine>& worlds);

} // namespace sinew
