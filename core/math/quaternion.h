#pragma once

#include "core/math/types.h"

namespace sinew {

/// `axis` has unit length.
inline Quat fromAxisAngle(const Vec3& axis, double angle) {
    return Quat(Eigen::AngleAxisd(angle, axis));
}

/// The rotation that (x, y, z, w) stands for; no rotation where it has no length.
Quat unitQuaternion(const Vec4& components);

/// Turns from `from` to `to` at constant speed on the short path. The result is on `from`'s side of the sphere.
Quat slerp(const Quat& from, const Quat& to, double fraction);

/// The turn about no third axis that takes direction `from` to `to`. Neither may be zero.
Quat swing(const Vec3& from, const Vec3& to);

} // namespace sinew
