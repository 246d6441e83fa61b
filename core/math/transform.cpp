#include "core/math/transform.h"

#include "core/math/rounding.h"

#include <Eigen/SVD>

namespace sinew {
namespace {

/// The polar factor (Shoemake and Duff, "Matrix Animation and Polar Decomposition", 1992).
[[gnu::noinline]] Mat3 nearestRotation(const Mat3& axes) {
    // Where only a file's rounding is in the way, two steps of the Newton-Schulz iteration leave none.
    if ((axes.transpose() * axes).isIdentity(chainRounding) && axes.determinant() > 0) {
        Mat3 rotation = axes;
        for (int step = 0; step < 2; ++step)
            rotation = rotation * (1.5 * Mat3::Identity() - 0.5 * rotation.transpose() * rotation);
        return rotation;
    }
    const Eigen::JacobiSVD<Mat3> svd(axes, Eigen::ComputeFullU | Eigen::ComputeFullV);
    Mat3 left = svd.matrixU();
    if (left.determinant() * svd.matrixV().determinant() < 0)
        left.col(2) = -left.col(2);
    return left * svd.matrixV().transpose();
}

} // namespace

[[gnu::flatten]] Affine Transform::matrix() const {
    Affine result = Affine::Identity();
    result.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
    result.translation() = translation;
    return result;
}

[[gnu::flatten]] Decomposition decompose(const Affine& matrix, const Vec3& scaleHint) {
    const Mat3 linear = matrix.linear();
    Vec3 signs = scaleHint.unaryExpr([](double factor) { return factor < 0 ? -1.0 : 1.0; });
    if (linear.determinant() * signs.prod() < 0)
        signs.x() = -signs.x();

    Mat3 axes = linear * signs.asDiagonal();
    for (int axis = 0; axis < 3; ++axis)
        axes.col(axis).normalize();
    const Mat3 rotation = (axes.transpose() * axes).isIdentity(zeroLength) ? axes : nearestRotation(axes);
    const Vec3 scale = (rotation.transpose() * linear).diagonal();
    const bool sheared = (rotation * scale.asDiagonal() - linear).norm() > chainRounding * linear.norm();
    return {{matrix.translation(), Quat(rotation).normalized(), scale}, sheared};
}

Affine aboutPivot(const Affine& change, const Vec3& pivot) {
    return Eigen::Translation3d(pivot) * change * Eigen::Translation3d(-pivot);
}

bool invertible(const Affine& matrix) {
    const double determinant = matrix.linear().determinant();
    // No number of the inverse is greater than 6 size³ / determinant, so only an extreme matrix has to be inverted to
    // tell.
    constexpr double farFromOverflow = 1e60;
    if (std::abs(determinant) > 1 / farFromOverflow && matrix.matrix().cwiseAbs().sum() < farFromOverflow)
        return true;
    return std::isnormal(determinant) && matrix.inverse().matrix().allFinite();
}

} // namespace sinew
