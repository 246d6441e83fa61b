#pragma once

#include "core/skin/fleshed_bones.h"

namespace sinew {

/// A point of a body's surface, as the bones that compete for it see it.
struct SkinPoint {
    SkinPoint(const Body& body, PointIndex point);

    Vec3 place;
    Vec3 normal;
    Vec3 core; ///< Halfway through the solid under it.
    PieceIndex piece;
};

/// How unlike one stretch of a bone is to move the point: the negative logarithm of its odds against other bones.
double claimCost(const SkinPoint& point, const FleshedBone& bone, std::size_t segment);

/// What is added where the way from the bone comes out of another piece, to which the bone belongs first.
inline constexpr double otherPieceCost = 1.8;

} // namespace sinew
