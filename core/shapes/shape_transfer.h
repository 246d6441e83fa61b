#pragma once

#include "core/base/progress.h"
#include "core/mesh/nearest_point.h"
#include "core/mesh/welding.h"

namespace sinew {

/// Carries moves of vertices from one surface to another in the same space: to clothes, to a new version of a mesh,
/// or to its own mirror image. A vertex that lies on one of the source's gets that one's move exactly. Any other gets
/// that of the nearest place, blurred over about its distance from there, so that loose cloth does not tear where the
/// nearest place jumps.
class ShapeTransfer {
public:
    /// Moves fade out between half of `reach` and `reach` from the source.
    ShapeTransfer(const SurfaceView& source, const SurfaceView& target, double reach, const Progress& progress = {});

    /// From a move for each vertex of the source, one for each of the target.
    std::vector<Vec3f> operator()(std::span<const Vec3f> moves) const;

private:
    void blur(std::vector<Vec3f>& moves) const;

    Welding welding_; ///< Of the target.
    IndexLists neighbours_;
    std::vector<std::optional<VertexIndex>> exact_; ///< For each vertex, the source's that it lies on.
    std::vector<NearestPoint> nearest_;             ///< For each point. Its weights sum to the fade.
    std::vector<float> looseness_;                  ///< For each point, the share that its neighbours decide.
};

/// For each vertex of `mesh`, the same one of `copy`, a remodelled copy of it. Another program may have split, joined
/// or renumbered the vertices, so long as the triangles are in their order. None where it is no such copy.
std::optional<std::vector<VertexIndex>> sameVertices(const SurfaceView& mesh, const SurfaceView& copy);

} // namespace sinew
