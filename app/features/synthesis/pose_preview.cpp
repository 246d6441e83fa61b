#include "app/features/synthesis/pose_preview.h"

namespace sinew {
namespace {

void centreOn(Viewport& viewport, const Vec3& point) {
    viewport.moveCamera([&](Camera& camera) { camera.centreOn(point); });
}

} // namespace

void previewPose(Session& session, Viewport& viewport, const synthesis::PoseDatabase& database, Pose pose,
                 const Vec3& place) {
    Document shown = session.committed();
    if (!session.clip())
        session.setClip(shown.clips.front()->id);
    Shared<Clip>& chosen =
        *std::ranges::find(shown.clips, session.clip()->id, [](const auto& clip) { return clip->id; });
    Clip still{chosen->id, chosen->name, chosen->framesPerSecond, chosen->start, chosen->end};
    still.tracks = toClip({database.hierarchy, chosen->framesPerSecond, chosen->start, {std::move(pose)}}).tracks;
    chosen = std::move(still);
    shown.physics = Document().physics; // it would be simulated afresh for every pose
    session.preview(std::move(shown));
    centreOn(viewport, place + Vec3(0, database.walker.floor + database.walker.size, 0));
}

void endPosePreview(Session& session, Viewport& viewport) {
    session.endPreview();
    if (const Box bounds = session.scene().bounds(); !bounds.isEmpty())
        centreOn(viewport, bounds.center());
}

void showFloor(Viewport& viewport, const Box& box) {
    viewport.moveCamera([&](Camera& camera) {
        constexpr double leastTilt = 0.45; // the sine of the angle down
        for (int step = 0; step < 100 && camera.axes()(1, 2) < leastTilt; ++step)
            camera.orbit({0, 5});
        Camera framed = camera;
        framed.frame(box);
        if (framed.distance() > camera.distance())
            camera = framed;
    });
}

std::optional<Vec3> floorAt(const Camera& camera, QPointF position) {
    const std::optional<Vec3> point = camera.rayAt(position).onPlane(Vec3::Zero(), Vec3::UnitY());
    if (!point || (*point - camera.target()).norm() > 10 * camera.distance())
        return std::nullopt;
    return Vec3(point->x(), 0, point->z());
}

void paintFloorLine(QPainter& painter, const Camera& camera, std::span<const Vec3> points) {
    QPolygonF line;
    for (const Vec3& point : points) {
        if (const auto position = camera.project(point))
            line << *position;
        else
            painter.drawPolyline(std::exchange(line, {}));
    }
    painter.drawPolyline(line);
}

void paintFloorArrow(QPainter& painter, const Camera& camera, const FloorPlace& place, double length) {
    const Affine matrix = place.matrix() * Eigen::Scaling(length);
    paintFloorLine(painter, camera,
                   std::array<Vec3, 3>{matrix * Vec3(-0.6, 0, -1), place.position, matrix * Vec3(0.6, 0, -1)});
}

} // namespace sinew
