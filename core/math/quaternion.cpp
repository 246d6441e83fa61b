#include "core/math/quaternion.h"

#include "core/math/rounding.h"
#include "core/math/short_arc.h"

namespace sinew {
namespace {

/// Directions whose cosine is this near to -1 have a cross product that is mostly rounding.
constexpr double oppositeCosineGap = 1e-12;

} // namespace

Quat unitQuaternion(const Vec4& components) {
    const double length = components.norm();
    return length > zeroLength ? Quat(Vec4(components / length)) : Quat::Identity();
}

Quat slerp(const Quat& from, const Quat& to, double fraction) {
    return shortArc::suits(from, to) ? shortArc::between(from, to, fraction).normalized()
                                     : from.slerp(fraction, to).normalized();
}

[[gnu::flatten]] Quat swing(const Vec3& from, const Vec3& to) {
    const Vec3 a = from.normalized();
    const Vec3 b = to.normalized();
    if (a.dot(b) < -1 + oppositeCosineGap)
        return fromAxisAngle(a.unitOrthogonal(), pi);
    const Vec3 axis = a.cross(b);
    return Quat(1 + a.dot(b), axis.x(), axis.y(), axis.z()).normalized();
}

} // namespace sinew
