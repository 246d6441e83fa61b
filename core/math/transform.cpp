#include "core/math/transform.h"

#include "core/math/rounding.h"

#include <Eigen/SVD>

namespace sinew {
namespace {

/// The polar factor (Shoemake and Duff, "Matrix Animation and Polar Decomposition", 1992).
Mat3 nearestRotation(const Mat3& axes) {
    const Eigen::JacobiSVD<Mat3> svd(axes, Eigen::ComputeFullU | Eigen::ComputeFullV);
    Mat3 left = svd.matrixU();
    if (left.determinant() * svd.matrixV().determinant() < 0)
        left.col(2) = -left.col(2);
    return left * svd.matrixV().transpose();
}

} // namespace

Affine Transform::matrix() const {
    Affine result = Affine::Identity();
    result.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
    result.translation() = translation;
    return result;
}

Decomposition decompose(const Affine& matrix, const Vec3& scaleHint) {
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
    return std::isnormal(matrix.linear().determinant()) && matrix.inverse().matrix().allFinite();
}

} // namespace sinew
