#include "app/viewport/camera.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr double nearPlaneShare = 0.01;

} // namespace

Mat3 Camera::axesFor(double yaw, double pitch) {
    return (Eigen::AngleAxisd(yaw, Vec3::UnitY()) * Eigen::AngleAxisd(-pitch, Vec3::UnitX())).toRotationMatrix();
}

void Camera::setAngles(double yaw, double pitch) {
    yaw_ = yaw;
    pitch_ = std::clamp(pitch, -pi / 2, pi / 2);
    axes_ = axesFor(yaw_, pitch_);
}

void Camera::orbit(QPointF pixels) {
    constexpr double radiansPerPixel = 0.007;
    setAngles(yaw_ - radiansPerPixel * pixels.x(), pitch_ + radiansPerPixel * pixels.y());
    if (orthographicUntilOrbit_)
        setOrthographic(false);
}

void Camera::pan(QPointF pixels) {
    target_ += metresPerPixel(target_) * (axes_ * Vec3(-pixels.x(), pixels.y(), 0));
}

void Camera::zoom(double factor, QPointF towards) {
    const double distance = std::clamp(distance_ * factor, 1e-4, 1e7);
    const Vec3 fixed = pointAt(towards, target_);
    target_ = fixed + (target_ - fixed) * distance / distance_;
    distance_ = distance;
}

void Camera::frame(const Box& box) {
    if (box.isEmpty())
        return;
    dropLens();
    target_ = box.center();
    const Vec3 half = axes_.transpose().cwiseAbs() * box.sizes() / 2;
    const double needed =
        1.12 * std::max(half.y(), half.x() * size_.height() / size_.width()) / halfView_ + 0.6 * half.z();
    if (needed > 1e-5) // a single point is only centred
        distance_ = std::min(needed, 1e7);
}

double Camera::nearest() const {
    return std::min(lensNearest_.value_or(HUGE_VAL), nearPlaneShare * distance_);
}

void Camera::dropLens() {
    halfView_ = usualHalfView;
    lensNearest_.reset();
    setAngles(yaw_, pitch_);
}

QRectF Camera::frameOf(const Lens& lens, double filling) const {
    QRectF frame(
        {},
        QSizeF(lens.aspect.value_or(size_.width() / size_.height()), 1).scaled(filling * size_, Qt::KeepAspectRatio));
    frame.moveCenter(QRectF({}, size_).center());
    return frame;
}

void Camera::lookThrough(const Affine& world, const Lens& lens, double filling) {
    if (!world.matrix().allFinite())
        return;
    axes_ = rotationOf(world).toRotationMatrix();
    yaw_ = std::atan2(axes_(0, 2), axes_(2, 2));
    pitch_ = std::asin(std::clamp(axes_(1, 2), -1.0, 1.0));
    const double margin = size_.height() / std::max(frameOf(lens, filling).height(), 1e-3);
    halfView_ = lens.height ? usualHalfView : margin * std::tan(lens.fieldOfView / 2);
    setOrthographic(lens.height.has_value());
    // Only its share of the distance cuts away what is near, and the floor is drawn around the target.
    distance_ =
        lens.height ? margin * *lens.height / 2 / halfView_ : std::max(reach_ / 4, lens.nearest / nearPlaneShare);
    lensNearest_ = std::max(lens.nearest, 1e-4);
    target_ = world.translation() - distance_ * axes_.col(2);
}

void Camera::lookFrom(const Vec3& from) {
    dropLens();
    setAngles(std::atan2(from.x(), from.z() + 0.0), std::asin(from.y()));
    orthographicUntilOrbit_ = orthographicUntilOrbit_ || !orthographic_;
    orthographic_ = true;
}

void Camera::setOrthographic(bool on) {
    orthographic_ = on;
    orthographicUntilOrbit_ = false;
}

std::optional<Axis> Camera::viewAxis() const {
    Eigen::Index axis = 0;
    const bool aligned = axes_.col(2).cwiseAbs().maxCoeff(&axis) > 1 - 1e-9;
    return aligned && orthographic_ ? std::optional(static_cast<Axis>(axis)) : std::nullopt;
}

Vec3 Camera::eye() const {
    // Without perspective it stands outside everything, so that zooming in cuts nothing away.
    return target_ + (orthographic_ ? distance_ + reach_ : distance_) * axes_.col(2);
}

Vec3 Camera::towardsViewer(const Vec3& point) const {
    return orthographic_ ? Vec3(axes_.col(2)) : (eye() - point).normalized();
}

Mat4 Camera::viewProjection() const {
    Affine view = Affine::Identity();
    view.linear() = axes_.transpose();
    view.translation() = -(axes_.transpose() * eye());
    const double near = nearest();
    const double far = 12 * distance_ + 2 * reach_;
    const double upScale = 1 / (halfView_ * (orthographic_ ? distance_ : 1));
    Mat4 projection = Vec4(upScale * size_.height() / size_.width(), upScale, 0, 0).asDiagonal();
    if (orthographic_)
        projection.bottomRightCorner<2, 2>() << -2 / far, -1, 0, 1;
    else
        projection.bottomRightCorner<2, 2>() << (far + near) / (near - far), 2 * far * near / (near - far), -1, 0;
    return projection * view.matrix();
}

double Camera::metresPerPixel(const Vec3& at) const {
    const double depth = orthographic_ ? distance_ : std::max(axes_.col(2).dot(eye() - at), nearest());
    return 2 * halfView_ * depth / size_.height();
}

std::optional<QPointF> Camera::project(const Vec3& point) const {
    const Vec3 seen = axes_.transpose() * (point - eye());
    if (!seen.allFinite() || (!orthographic_ && -seen.z() < nearest()))
        return std::nullopt;
    const double scale = 1 / metresPerPixel(point);
    constexpr double farthestPixel = 3e4; // beyond this, QPainter's coordinates overflow
    const QPointF offset(seen.x() * scale, -seen.y() * scale);
    return QPointF(size_.width() / 2, size_.height() / 2) +
           offset * std::min(1.0, farthestPixel / offset.manhattanLength());
}

Vec3 Camera::pointAt(QPointF position, const Vec3& depthOf) const {
    const double scale = metresPerPixel(depthOf);
    return eye() + axes_ * Vec3(scale * (position.x() - size_.width() / 2), scale * (size_.height() / 2 - position.y()),
                                axes_.col(2).dot(depthOf - eye()));
}

Ray Camera::rayAt(QPointF position) const {
    if (orthographic_)
        return {pointAt(position, eye()), -axes_.col(2)};
    return {eye(), (pointAt(position, target_) - eye()).normalized()};
}

double Camera::gridStep() const {
    return std::pow(10, std::floor(std::log10(distance_ / 1.1)) - 1);
}

} // namespace sinew
