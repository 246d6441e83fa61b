#include "app/features/capture/clay_picture.h"

#include <ranges>

namespace sinew {
namespace {

/// Fills triangles by their edge functions, with a depth buffer: Pineda, "A Parallel Algorithm for Polygon
/// Rasterization" (1988).
class ClayCanvas {
public:
    explicit ClayCanvas(QSize size)
        : image_(size, QImage::Format_ARGB32_Premultiplied),
          depths_(static_cast<std::size_t>(size.width()) * size.height(), std::numeric_limits<float>::lowest()) {
        image_.fill(Qt::transparent);
    }

    /// Each column is a corner, and each has a brightness from 0 to 1.
    void fill(const Eigen::Matrix3f& corners, const Vec3f& lights) {
        Eigen::Matrix3f flat = corners;
        flat.row(2).setOnes();
        if (!std::isnormal(flat.determinant()))
            return;
        const Eigen::Matrix3f toShares = flat.inverse();
        const auto span = [&](int axis, int extent) {
            const auto within = [&](float place) {
                return static_cast<int>(std::clamp(std::ceil(place), 0.0f, static_cast<float>(extent)));
            };
            return std::views::iota(within(corners.row(axis).minCoeff()), within(corners.row(axis).maxCoeff()));
        };
        for (const int y : span(1, image_.height())) {
            for (const int x : span(0, image_.width())) {
                const Vec3f shares = toShares * Vec3f(static_cast<float>(x), static_cast<float>(y), 1);
                float& depth = depths_[static_cast<std::size_t>(y) * image_.width() + x];
                if (shares.minCoeff() < -1e-4f || corners.row(2).dot(shares) < depth)
                    continue;
                depth = corners.row(2).dot(shares);
                const int grey = static_cast<int>(60 + 110 * std::clamp(lights.dot(shares), 0.0f, 1.0f));
                image_.setPixel(x, y, qRgb(grey + 6, grey, grey - 4));
            }
        }
    }

    const QImage& image() const { return image_; }

private:
    QImage image_;
    std::vector<float> depths_;
};

} // namespace

QImage clayPicture(const Document& document, CharacterId character, const Frame& frame, const Affine& toPixels,
                   QSize size) {
    ClayCanvas canvas(size);
    const Eigen::Affine3f project = toPixels.cast<float>();
    const Vec3f light = (toPixels.linear().transpose() * Vec3(-0.3, -0.5, 0.8)).normalized().cast<float>();
    Vertices vertices;
    for (const auto& [node, instance] : *document.meshes) {
        if (const auto index = frame.hierarchy->find(node);
            !index || document.node(node).character != character || !frame.hierarchy->visible(*index))
            continue;
        deform(node, instance, frame, vertices);
        for (Vec3f& position : vertices.positions)
            position = project * position;
        for (const Triangle& triangle : instance.mesh->triangles) {
            Eigen::Matrix3f corners;
            Vec3f lights;
            for (int corner = 0; corner < 3; ++corner) {
                corners.col(corner) = vertices.positions[triangle[corner]];
                lights[corner] = vertices.normals[triangle[corner]].normalized().dot(light);
            }
            canvas.fill(corners, lights);
        }
    }
    return canvas.image();
}

} // namespace sinew
