#pragma once

#include "core/anim/curve.h"
#include "core/math/euler.h"

#include <variant>

namespace sinew {

/// Curves for X, Y and Z.
using VectorTrack = std::array<Curve, 3>;

Vec3 sample(const VectorTrack& track, double time, const Vec3& unkeyed);
bool hasKeys(const VectorTrack& track);

/// Angles in radians, for keying by hand.
struct EulerTrack {
    EulerOrder order = EulerOrder::XYZ;
    VectorTrack angles;

    bool operator==(const EulerTrack&) const = default;
};

struct QuaternionKey {
    double time = 0;
    Quat value = Quat::Identity(); ///< Unit length.
    Vec4 inSlope = Vec4::Zero();   ///< Of (x, y, z, w), per second. Only cubic tracks use the slopes.
    Vec4 outSlope = Vec4::Zero();

    bool operator==(const QuaternionKey&) const = default;
};

/// Holds imports and bakes exactly. It plays as glTF does: Linear is slerp on the short path, and Cubic works on
/// the components with no short-path rule.
struct QuaternionTrack {
    Interpolation interpolation = Interpolation::Linear;
    std::vector<QuaternionKey> keys; ///< Times rise strictly.

    bool operator==(const QuaternionTrack&) const = default;
};

using RotationTrack = std::variant<EulerTrack, QuaternionTrack>;

/// No rotation where the track has no keys.
Quat sample(const EulerTrack& track, double time);
Quat sample(const QuaternionTrack& track, double time);
Quat sample(const RotationTrack& track, double time);
bool hasKeys(const RotationTrack& track);

} // namespace sinew
