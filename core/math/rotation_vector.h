#pragma once

#include "core/math/rounding.h"
#include "core/math/types.h"

namespace sinew {

/// The axis times the angle in radians, taken the short way.
inline Vec3 rotationVector(const Quat& turn) {
    const Eigen::AngleAxisd whole(turn);
    return whole.angle() * whole.axis();
}

inline Quat fromRotationVector(const Vec3& vector) {
    const double angle = vector.norm();
    return angle < zeroLength ? Quat::Identity() : Quat(Eigen::AngleAxisd(angle, vector / angle));
}

} // namespace sinew
