#pragma once

#include <Eigen/Geometry>

#include <numbers>

/// Column vectors, right-handed, Y up, metres, seconds, radians.
/// Vertex arrays are single precision; transforms and keys are double.
namespace sinew {

using Vec2f = Eigen::Vector2f;
using Vec3f = Eigen::Vector3f;
using Vec4f = Eigen::Vector4f;
using Vec3 = Eigen::Vector3d;
using Vec4 = Eigen::Vector4d;
using Mat3 = Eigen::Matrix3d;
using Mat4 = Eigen::Matrix4d;
using Quat = Eigen::Quaterniond;
using Affine = Eigen::Affine3d;
using Box = Eigen::AlignedBox3d;

enum class Axis { X, Y, Z };

inline Vec3 unitVector(Axis axis) {
    return Vec3::Unit(static_cast<int>(axis));
}

inline constexpr double pi = std::numbers::pi;
inline constexpr double radiansPerDegree = pi / 180;

} // namespace sinew
