#pragma once

#include "core/math/types.h"

#include <array>
#include <string_view>

namespace sinew {

/// The first axis named is applied first: XYZ is Rz Ry Rx.
enum class EulerOrder { XYZ, XZY, YXZ, YZX, ZXY, ZYX };

inline constexpr std::array<std::string_view, 6> eulerOrderNames{"XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"};

/// The axes (0 is X) in the order that they are applied.
std::array<int, 3> eulerAxes(EulerOrder order);

/// `angles` holds the turns about X, Y and Z in radians, whatever the order.
/// The result is continuous in the angles, so a full turn gives -1.
Quat fromEuler(const Vec3& angles, EulerOrder order);

/// Of all the angles that give this rotation, those nearest `previous`. That also settles gimbal lock.
Vec3 toEuler(const Quat& rotation, EulerOrder order, const Vec3& previous = Vec3::Zero());

/// The derivative of `fromEuler` as (x, y, z, w), when the angles change at `rates`.
Vec4 fromEulerRate(const Vec3& angles, const Vec3& rates, EulerOrder order);

} // namespace sinew
