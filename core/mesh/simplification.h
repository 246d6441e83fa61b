#pragma once

#include "core/mesh/mesh.h"

namespace sinew {

/// A mesh, and where its vertices are in the pose that decides which of them matter.
struct MeshInPose {
    const Mesh* mesh;
    std::vector<Vec3f> positions;
};

/// For each surface, fewer triangles of its own vertices: about `share` of all, spent where the shape needs them, by
/// meshoptimizer's quadric edge collapses. Seams of UVs, colours and materials stay closed, as do those between the
/// surfaces, so fewer may go. A hard edge is no seam: each corner takes the normal there that suits its new triangle.
std::vector<std::vector<Triangle>> simplified(std::span<const MeshInPose> surfaces, double share);

} // namespace sinew
