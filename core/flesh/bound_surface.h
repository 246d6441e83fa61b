#pragma once

#include "core/flesh/pose_batch.h"
#include "core/mesh/ray_caster.h"
#include "core/skin/weight_field.h"

#include <vector>

namespace sinew {

/// A welded skin in its bind pose, about the origin and with a diagonal of 1. Its joints are places in a hierarchy.
struct BoundSurface {
    std::vector<Vec3f> points;
    std::vector<Triangle> triangles;
    std::vector<Row> rows;      ///< For each point, as are the next two.
    std::vector<int> limits;    ///< The most influences that it may have.
    std::vector<bool> editable; ///< Whether its weights may change.
    std::vector<bool> held;     ///< For each joint, whether its weights stay as they are.

    SurfaceView view() const { return {points, triangles}; }

    /// With these weights in place of its own.
    LanePoints skinned(const PoseBatch& batch, std::span<const Row> weights) const {
        LanePoints result;
        result.reserve(points.size());
        for (std::size_t point = 0; point < points.size(); ++point)
            result.push_back(batch.skinned(weights[point], points[point]));
        return result;
    }
};

} // namespace sinew
