#include "core/math/euler.h"

#include "core/math/quaternion.h"

namespace sinew {
namespace {

/// Of the middle angle. Below it, the rounding of a single-precision rotation would decide the outer angles.
constexpr double gimbalLockCosine = 1e-7;

Vec3 unwrapped(const Vec3& angles, const Vec3& previous) {
    return previous + (angles - previous).unaryExpr([](double turn) { return std::remainder(turn, 2 * pi); });
}

Quat aboutAxis(int axis, double angle) {
    return fromAxisAngle(Vec3::Unit(axis), angle);
}

} // namespace

std::array<int, 3> eulerAxes(EulerOrder order) {
    const std::string_view name = eulerOrderNames[static_cast<std::size_t>(order)];
    return {name[0] - 'X', name[1] - 'X', name[2] - 'X'};
}

[[gnu::flatten]] Quat fromEuler(const Vec3& angles, EulerOrder order) {
    const auto [i, j, k] = eulerAxes(order);
    return aboutAxis(k, angles[k]) * aboutAxis(j, angles[j]) * aboutAxis(i, angles[i]);
}

/// One formula for every order, by its parity, after Shoemake, "Euler Angle Conversion" (Graphics Gems IV, 1994).
Vec3 toEuler(const Quat& rotation, EulerOrder order, const Vec3& previous) {
    const auto [i, j, k] = eulerAxes(order);
    const double parity = j == (i + 1) % 3 ? 1 : -1;
    const Mat3 m = rotation.normalized().toRotationMatrix();
    const double middleCosine = std::hypot(m(i, i), m(j, i));

    Vec3 angles;
    angles[j] = std::atan2(-parity * m(k, i), middleCosine);
    if (middleCosine < gimbalLockCosine) {
        // Locked: only the sum or difference of the outer angles counts, so they share the change equally.
        const double coupling = m(k, i) > 0 ? 1 : -1;
        const double combined = std::atan2(-parity * m(j, k), m(j, j));
        const double change = std::remainder(combined - previous[i] - coupling * previous[k], 2 * pi);
        angles[i] = previous[i] + change / 2;
        angles[k] = previous[k] + coupling * change / 2;
        return unwrapped(angles, previous);
    }
    angles[i] = std::atan2(parity * m(k, j), m(k, k));
    angles[k] = std::atan2(parity * m(j, i), m(i, i));

    Vec3 flipped = angles + Vec3::Constant(pi);
    flipped[j] = pi - angles[j];
    angles = unwrapped(angles, previous);
    flipped = unwrapped(flipped, previous);
    return (angles - previous).squaredNorm() <= (flipped - previous).squaredNorm() ? angles : flipped;
}

Vec4 fromEulerRate(const Vec3& angles, const Vec3& rates, EulerOrder order) {
    // Each factor's derivative is half of the same factor half a turn further on.
    Vec4 rate = Vec4::Zero();
    for (int axis = 0; axis < 3; ++axis)
        rate += 0.5 * rates[axis] * fromEuler(angles + pi * Vec3::Unit(axis), order).coeffs();
    return rate;
}

} // namespace sinew
