#pragma once

#include "app/session/posed_scene.h"
#include "app/viewport/camera.h"

#include <QCoreApplication>

namespace sinew {

enum class SnapTarget { LimbMiddle, Surface, Vertex, Grid, Nothing };

/// Finds the place in space that the cursor means.
class Snapping {
    Q_DECLARE_TR_FUNCTIONS(sinew::Snapping)

public:
    static QStringList targetNames();
    /// Where the cursor is off the mesh, the point is as far from the viewer as `depthOf`.
    static Vec3 pointAt(const PosedScene& scene, const Camera& camera, QPointF position, SnapTarget target,
                        const Vec3& depthOf);
    static Vec3 onGrid(const Vec3& point, double step);
};

/// The joints that move the skin where it was hit, with their weights, heaviest first. None for a mesh without a skin.
std::vector<std::pair<NodeId, float>> weightsAt(const PosedScene& scene, const RayHit& hit);

/// The joint with most weight on the skin under the cursor; for a mesh without a skin, the mesh's own node.
/// With `meshItself`, always that node. Locked nodes give none.
NodeId nodeOnSurface(const PosedScene& scene, const Camera& camera, QPointF position, bool meshItself = false);

} // namespace sinew
