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

std::vector<std::pair<NodeId, float>> weightsAt(const PosedScene& scene, const RayHit& hit) {
    const MeshInstance& instance = scene.meshes()[hit.surface].instance;
    if (!instance.skin)
        return {};
    const Skin& skin = *instance.skin;
    std::vector<Influence> blend;
    for (int corner = 0; corner < 3; ++corner)
        for (const Influence& influence : skin.weights->row(instance.mesh->triangles[hit.triangle][corner]))
            blend.push_back(
                {influence.slot, influence.weight * static_cast<float>(std::max(hit.barycentric[corner], 1e-6))});
    normalise(blend, static_cast<int>(blend.size()));
    std::vector<std::pair<NodeId, float>> weights(blend.size());
    std::ranges::transform(blend, weights.begin(), [&](const Influence& each) {
        return std::pair((*skin.joints)[each.slot].node, each.weight);
    });
    return weights;
}

NodeId nodeOnSurface(const PosedScene& scene, const Camera& camera, QPointF position, bool meshItself) {
    const auto hit = scene.caster()->firstHit(camera.rayAt(position));
    if (!hit)
        return {};
    const auto weights = weightsAt(scene, *hit);
    const NodeId found = meshItself || weights.empty() ? scene.meshes()[hit->surface].node : weights.front().first;
    return scene.hierarchy().node(scene.hierarchy().indexOf(found)).locked ? NodeId() : found;
}

} // namespace sinew
