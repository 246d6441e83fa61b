#pragma once

#include "core/math/lines.h"
#include "core/rig/lens.h"

#include <QPointF>
#include <QRectF>
#include <QSizeF>

namespace sinew {

/// An orbiting camera. Screen positions are in the widget's logical pixels, from the top left.
class Camera {
public:
    void resize(QSizeF size) { size_ = size.expandedTo({1, 1}); }
    void orbit(QPointF pixels);
    void pan(QPointF pixels);
    /// Below 1 is closer. What is under `towards` stays there.
    void zoom(double factor, QPointF towards);
    void frame(const Box& box);
    void centreOn(const Vec3& point) { target_ = point.allFinite() ? point : target_; }
    /// Looks along an axis without perspective, from the side that `from` points to. Orbiting brings it back.
    void lookFrom(const Vec3& from);
    void setOrthographic(bool on);
    /// Takes the place and the lens of a scene's camera. Its frame fills `filling` of the view's width or height.
    void lookThrough(const Affine& world, const Lens& lens, double filling);
    /// Where that camera's frame lies in the view.
    QRectF frameOf(const Lens& lens, double filling) const;

    /// How far from the target things may lie and still be drawn.
    void setReach(double metres) { reach_ = metres; }

    QSizeF size() const { return size_; }
    bool orthographic() const { return orthographic_; }
    const Vec3& target() const { return target_; }
    double distance() const { return distance_; }
    /// Right, up, and back towards the viewer.
    const Mat3& axes() const { return axes_; }
    /// The world axis that it looks along without perspective, if it does.
    std::optional<Axis> viewAxis() const;
    Vec3 eye() const;
    /// The unit direction from a point to the viewer.
    Vec3 towardsViewer(const Vec3& point) const;
    Mat4 viewProjection() const;

    /// None for a point behind the camera.
    std::optional<QPointF> project(const Vec3& point) const;
    Ray rayAt(QPointF position) const;
    /// What is under `position`, as far from the viewer as `depthOf`.
    Vec3 pointAt(QPointF position, const Vec3& depthOf) const;
    double metresPerPixel(const Vec3& at) const;
    /// The side of the floor's small squares, in metres: a power of ten that suits the zoom.
    double gridStep() const;

private:
    static constexpr double usualHalfView = 0.3;

    double nearest() const;
    void dropLens();
    void setAngles(double yaw, double pitch);
    static Mat3 axesFor(double yaw, double pitch);

    QSizeF size_{1, 1};
    Vec3 target_{0, 0.9, 0};
    double distance_ = 4.5;
    double reach_ = 10;
    double halfView_ = usualHalfView; ///< The tangent of half the vertical field of view.
    std::optional<double> lensNearest_;
    double yaw_ = 0.45;
    double pitch_ = 0.2;
    Mat3 axes_ = axesFor(yaw_, pitch_);
    bool orthographic_ = false;
    bool orthographicUntilOrbit_ = false;
};

} // namespace sinew
