#pragma once

#include "app/viewport/camera.h"
#include "core/evaluate/evaluator.h"

#include <QImage>

namespace sinew {

/// Poses drawn in plain shaded colours without OpenGL, for ghosts and thumbnails.
class FlatPicture {
public:
    /// Transparent, with `density` pixels to each of the camera's.
    FlatPicture(const Camera& camera, double density);

    /// Replaces whatever is there with the visible meshes or, where there are none, with the bones.
    void draw(const Document& document, const Frame& frame, const QColor& colour);
    const QImage& image() const { return image_; }

private:
    void drawMesh(std::span<const Vec3f> positions, std::span<const Triangle> triangles, const QColor& colour);
    void drawBones(const Frame& frame, const QColor& colour);
    /// The corners are in pixels, with their depth.
    void fill(const Vec3f& a, const Vec3f& b, const Vec3f& c, QRgb colour);

    Camera camera_;
    QImage image_;
    std::vector<float> depths_;
};

} // namespace sinew
