#include "app/features/animate/flat_picture.h"

#include <QPainter>

namespace sinew {

FlatPicture::FlatPicture(const Camera& camera, double density)
    : camera_(camera), image_((camera.size() * density).toSize(), QImage::Format_ARGB32_Premultiplied) {
    image_.setDevicePixelRatio(density);
    image_.fill(Qt::transparent);
}

void FlatPicture::draw(const Document& document, const Frame& frame, const QColor& colour) {
    depths_.assign(static_cast<std::size_t>(image_.width()) * image_.height(), std::numeric_limits<float>::max());
    Vertices vertices;
    bool drewMesh = false;
    for (const auto& [node, instance] : *document.meshes) {
        if (!frame.hierarchy->visible(frame.hierarchy->indexOf(node)))
            continue;
        deform(node, instance, frame, vertices);
        drawMesh(vertices.positions, instance.mesh->triangles, colour);
        drewMesh = true;
    }
    if (!drewMesh)
        drawBones(frame, colour);
}

void FlatPicture::drawMesh(std::span<const Vec3f> positions, std::span<const Triangle> triangles,
                           const QColor& colour) {
    const Mat4 projection = camera_.viewProjection();
    const Vec3 eye = camera_.eye();
    std::vector<Vec3f> projected(positions.size());
    std::ranges::transform(positions, projected.begin(), [&](const Vec3f& position) {
        const Vec4 clip = projection * position.cast<double>().homogeneous();
        const double depth =
            clip.w() > 1e-6 ? (eye - position.cast<double>()).dot(camera_.axes().col(2)) : std::nan("");
        return Vec3f(
            Vec3((1 + clip.x() / clip.w()) * image_.width() / 2, (1 - clip.y() / clip.w()) * image_.height() / 2, depth)
                .cast<float>());
    });

    const Vec3f light = (camera_.axes() * Vec3(-0.3, 0.5, 0.8).normalized()).cast<float>();
    for (const Triangle& corners : triangles) {
        const Vec3f normal = (positions[corners[1]] - positions[corners[0]])
                                 .cross(positions[corners[2]] - positions[corners[0]])
                                 .normalized();
        const float lit = colour.alphaF() * (0.4F + 0.6F * std::abs(normal.dot(light)));
        const auto part = [lit](int full) { return static_cast<int>(lit * static_cast<float>(full)); };
        if (normal.allFinite())
            fill(projected[corners[0]], projected[corners[1]], projected[corners[2]],
                 qRgba(part(colour.red()), part(colour.green()), part(colour.blue()), colour.alpha()));
    }
}

void FlatPicture::fill(const Vec3f& a, const Vec3f& b, const Vec3f& c, QRgb colour) {
    const auto edge = [](const Vec3f& from, const Vec3f& to, float x, float y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    };
    const float area = edge(a, b, c.x(), c.y());
    if (!std::isnormal(area) || !(a + b + c).allFinite())
        return;
    const Vec2f size(image_.width(), image_.height());
    const auto pixelAt = [&](const Vec3f& corner) -> Eigen::Vector2i {
        return (corner.head<2>().cwiseMax(0).cwiseMin(size).array() + 0.5F).cast<int>();
    };
    const Eigen::Vector2i first = pixelAt(a.cwiseMin(b).cwiseMin(c));
    const Eigen::Vector2i end = pixelAt(a.cwiseMax(b).cwiseMax(c));
    for (int row = first.y(); row < end.y(); ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image_.scanLine(row));
        for (int column = first.x(); column < end.x(); ++column) {
            const float x = static_cast<float>(column) + 0.5F;
            const float y = static_cast<float>(row) + 0.5F;
            const Vec3f weights = Vec3f(edge(b, c, x, y), edge(c, a, x, y), edge(a, b, x, y)) / area;
            const float depth = weights.dot(Vec3f(a.z(), b.z(), c.z()));
            float& nearest = depths_[static_cast<std::size_t>(row) * image_.width() + column];
            if (weights.minCoeff() >= 0 && depth < nearest) {
                nearest = depth;
                pixels[column] = colour;
            }
        }
    }
}

void FlatPicture::drawBones(const Frame& frame, const QColor& colour) {
    QPainter painter(&image_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 2));
    const Hierarchy& tree = *frame.hierarchy;
    for (int index = 0; index < tree.size(); ++index) {
        const int parent = tree.parent(index);
        if (parent == Hierarchy::noParent || tree.node(index).kind != NodeKind::Joint ||
            tree.node(parent).kind != NodeKind::Joint)
            continue;
        const auto from = camera_.project(frame.worlds[parent].translation());
        const auto to = camera_.project(frame.worlds[index].translation());
        if (from && to)
            painter.drawLine(*from, *to);
    }
}

} // namespace sinew
