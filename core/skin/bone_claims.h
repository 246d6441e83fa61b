#pragma once

#include "core/base/progress.h"
#include "core/skin/body.h"
#include "core/skin/bones.h"
#include "core/skin/weights.h"

namespace sinew {

/// Which bones one point of a body belongs to, before any smoothing.
struct Claim {
    std::array<Influence, 3> shares{}; ///< Heaviest first; they sum to 1.
    Vec3f fromBone = Vec3f::Zero();    ///< To the point, from the nearest place on the first bone.
    bool acrossGap = false;            ///< No bone near the point reaches it through the body.
    std::optional<SurfacePlace> under; ///< The layer that lies between the first bone and the point.

    JointSlot bone() const { return shares[0].slot; }
};

/// A claim for each point. Bones compete by distance and by how squarely the skin faces away from them, and lose
/// where the way to the point is across a gap. `bones` is not empty. Progress goes from 0 to `progressShare`.
std::vector<Claim> boneClaims(const Body& body, std::span<const Bone> bones, const Progress& progress,
                              double progressShare);

} // namespace sinew
