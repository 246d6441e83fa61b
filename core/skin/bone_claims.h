#pragma once

#include "core/base/progress.h"
#include "core/skin/fleshed_bones.h"
#include "core/skin/weights.h"

namespace sinew {

/// Which bones one point of a body belongs to, before any smoothing.
struct Claim {
    static constexpr int mostShares = 6;

    std::array<Influence, mostShares> shares{}; ///< Heaviest first; they sum to 1.
    Vec3f fromBone = Vec3f::Zero();             ///< To the point, from the nearest place on the bone that won it.
    bool acrossGap = false;                     ///< No bone near the point reaches it through the body.
    bool isByPart = false;                      ///< It was decided by what the part is, and not by distance.
    float firmness = 1;                         ///< How it holds against its neighbours, beside the usual.
    std::optional<SurfacePlace> under;          ///< The layer that lies between that bone and the point.

    JointSlot bone() const { return shares[0].slot; }
    float shareOf(JointSlot slot) const;
    /// They are normalised. Where none is positive, nothing changes.
    void setShares(std::vector<Influence> influences);
    /// Hands this much, from 0 to 1, of one bone's share to another.
    void handOver(JointSlot from, JointSlot to, double part);
};

/// Bones share the point by `claimCost`, and lose where the way to it is across a gap. Some bone competes.
Claim claimOf(const Body& body, PointIndex point, std::span<const FleshedBone> bones);

/// That for each point.
std::vector<Claim> boneClaims(const Body& body, std::span<const FleshedBone> bones, const Progress& progress);

} // namespace sinew
