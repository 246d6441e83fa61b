#pragma once

#include "core/skin/bone_claims.h"

namespace sinew {

/// What plain bone heat draws one point towards.
struct HeatSource {
    std::vector<Influence> shares; ///< Equal, on the nearest bones. None where those cannot be seen.
    double hold = 0;               ///< The heat coefficient, for a unit of area.
};

/// The heat of Baran and Popović (2007) as riggers know it: each joint has one bone, laid as its author laid it, and
/// the nearest takes all. It knows nothing of parts or layers, but on a plain surface it is what artists mostly keep.
class BoneHeat {
public:
    /// Both must outlive it.
    BoneHeat(const Body& body, std::span<const FleshedBone> bones);

    /// How much it counts beside the claims on this body, above 0 and below 1.
    double share() const;
    /// None where the point's claim knows better.
    std::optional<HeatSource> sourceAt(PointIndex point, const Claim& claim) const;

private:
    const Body* body_;
    std::span<const FleshedBone> bones_;
    std::vector<Segment> laid_;
};

} // namespace sinew
