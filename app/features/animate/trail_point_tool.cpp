#include "app/features/animate/trail_point_tool.h"

#include "app/viewport/skeleton_overlay.h"
#include "app/widgets/theme.h"
#include "core/ops/aids/pins.h"

namespace sinew {

std::optional<TrailPointTool::Spot> TrailPointTool::spotAt(QPointF position) const {
    const PosedScene& scene = session().scene();
    const auto carrierOf = [](const PosedScene::PosedMesh& posed, std::size_t vertex) {
        const std::optional<Skin>& skin = posed.instance.skin;
        return skin ? (*skin->joints)[skin->weights->row(vertex).front().slot].node : posed.node;
    };
    const Ray ray = camera().rayAt(position);
    if (const auto hit = scene.caster()->firstHit(ray)) {
        const PosedScene::PosedMesh& posed = scene.meshes()[hit->surface];
        Eigen::Index corner = 0;
        hit->barycentric.maxCoeff(&corner);
        return Spot{carrierOf(posed, posed.instance.mesh->triangles[hit->triangle][corner]), ray.at(hit->distance)};
    }
    std::optional<Spot> nearest;
    double reach = 12;
    for (const PosedScene::PosedMesh& posed : scene.meshes()) {
        for (std::size_t vertex = 0; vertex < posed.vertices.positions.size(); ++vertex) {
            const Vec3 place = posed.vertices.positions[vertex].cast<double>();
            const auto seen = camera().project(place);
            if (const double distance = seen ? QLineF(*seen, position).length() : reach; distance < reach) {
                nearest = Spot{carrierOf(posed, vertex), place};
                reach = distance;
            }
        }
    }
    return nearest;
}

bool TrailPointTool::press(const Pointer& pointer) {
    const auto spot = pointer.button == Qt::LeftButton ? spotAt(pointer.position) : std::nullopt;
    if (spot && session().perform(
                    ops::PinTrail{{spot->node}, session().scene().frame().world(spot->node).inverse() * spot->place}))
        emit finished();
    return spot.has_value();
}

void TrailPointTool::move(const Pointer& pointer) {
    hovered_ = spotAt(pointer.position);
}

void TrailPointTool::paint(QPainter& painter) const {
    if (const auto place = hovered_ ? camera().project(hovered_->place) : std::nullopt)
        paintJoint(painter, *place, theme::accent, 5);
}

} // namespace sinew
