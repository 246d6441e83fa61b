#include "core/rig/orientation.h"

#include "core/math/transform.h"

namespace sinew {

Mat3 boneAxes(const Vec3& along, const Vec3& towards) {
    const Vec3 y = along.normalized();
    Vec3 x = y.cross(towards.normalized());
    if (x.norm() < 1e-3)
        x = y.cross(std::abs(y.y()) < 0.7 ? Vec3::UnitY() : Vec3::UnitZ());
    x.normalize();
    Mat3 axes;
    axes << x, y, x.cross(y);
    return axes;
}

Affine withAxes(const Affine& world, const Mat3& axes) {
    Transform parts = decompose(world).transform;
    parts.rotation = Quat(axes);
    return parts.matrix();
}

} // namespace sinew
