#include "app/tools/snapping.h"

#include <algorithm>

namespace sinew {

QStringList Snapping::targetNames() {
    return {tr("Limb's middle"), tr("Surface"), tr("Vertex"), tr("Grid"), tr("No snapping")};
}

Vec3 Snapping::onGrid(const Vec3& point, double step) {
    return (point / step).array().round() * step;
}

Vec3 Snapping::pointAt(const PosedScene& scene, const Camera& camera, QPointF position, SnapTarget target,
                       const Vec3& depthOf) {
    const Ray ray = camera.rayAt(position);
    Vec3 free = camera.pointAt(position, depthOf);
    if (target == SnapTarget::Nothing)
        return free;
    if (target == SnapTarget::Grid)
        return onGrid(free, camera.gridStep());
    if (target == SnapTarget::LimbMiddle)
        return scene.caster()->middleOfFirstSolid(ray).value_or(free);
    const auto hit = scene.caster()->firstHit(ray);
    if (!hit)
        return free;
    Vec3 point = ray.at(hit->distance);
    if (target == SnapTarget::Surface)
        return point;
    const PosedScene::PosedMesh& mesh = scene.meshes()[hit->surface];
    const auto cornerAt = [&](VertexIndex vertex) { return Vec3(mesh.vertices.positions[vertex].cast<double>()); };
    return cornerAt(std::ranges::min(mesh.instance.mesh->triangles[hit->triangle], {},
                                     [&](VertexIndex vertex) { return (cornerAt(vertex) - point).norm(); }));
}

NodeId nodeOnSurface(const PosedScene& scene, const Camera& camera, QPointF position, bool meshItself) {
    const auto hit = scene.caster()->firstHit(camera.rayAt(position));
    if (!hit)
        return {};
    const PosedScene::PosedMesh& mesh = scene.meshes()[hit->surface];
    NodeId found = mesh.node;
    if (const std::optional<Skin>& skin = mesh.instance.skin; skin && !meshItself) {
        std::vector<Influence> blend;
        for (int corner = 0; corner < 3; ++corner)
            for (const Influence& influence : skin->weights->row(mesh.instance.mesh->triangles[hit->triangle][corner]))
                blend.push_back(
                    {influence.slot, influence.weight * static_cast<float>(std::max(hit->barycentric[corner], 1e-6))});
        normalise(blend, 1);
        found = (*skin->joints)[blend.front().slot].node;
    }
    return scene.hierarchy().node(scene.hierarchy().indexOf(found)).locked ? NodeId() : found;
}

} // namespace sinew
