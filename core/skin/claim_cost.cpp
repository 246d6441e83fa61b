#include "core/skin/claim_cost.h"

#include <algorithm>

namespace sinew {
namespace {

// The coefficients were fitted together, through the diffusion, to the deformation that artists' weights give.
// docs/figures.md has the characters. Lengths are in heights of the body, and directions count by their cosines.

/// The odds fall with this power of the distance, so that mostly near ties are shared.
constexpr double distancePower = 12.7;
/// A limb's fall more slowly, and are the same as others' at this distance.
constexpr double limbPowerLess = 2.8;
constexpr double usualLimbRadius = 0.05;
/// The ribs are nearer to the arm's bone than to the spine, but the flesh under them is not.
constexpr double corePower = 1.9;
/// Skin faces away from its own bone. Beside a bone in a sheet, or outside the skin, that tells less.
constexpr double facingGain = 2.7;
constexpr double buriedFacingGain = 1.7;
constexpr double buriedCost = 1.4;
/// For a bone that lies wholly in the point's piece, and for one that meets it in no direction.
constexpr double ownPieceGain = 4;
constexpr double unseenPieceCost = 2.9;

/// What the way from the bone to the point costs, by the cosine that it makes with the bone.
struct EndCosts {
    double behind = 0.5; ///< Before the joint.
    double past = 1.4;   ///< Beyond the bone's end.
};
constexpr EndCosts spineEndCosts{1.25, 2.8};
/// The buttocks follow the thigh.
constexpr double thighBehind = -0.5;

/// Reached at two radii past the next joint, as the knuckles are past a wrist.
constexpr double overshootCost = 2;
/// The flank under a shoulder stays with the trunk, and so does not pull a web when the arm is raised.
constexpr double flankCost = 1.5;
/// On the stretch from the chest to an arm or a wing.
constexpr double armBranchCost = 1.2;
/// All that lies ahead of the head's joint is skull.
constexpr double skullGain = 1.4;
constexpr double faceCost = 1.6;
constexpr double helperCost = 0.4;
constexpr double chainCost = 2;
constexpr double wingGain = 0.9;

double costOfKind(const PartLabel& label) {
    if (isOfFace(label))
        return faceCost;
    if (label.role == JointRole::Helper)
        return helperCost;
    if (label.part.kind == PartKind::Chain)
        return chainCost;
    return label.part.kind == PartKind::Wing || label.part.kind == PartKind::Fin ? -wingGain : 0;
}

EndCosts endCostsOf(const PartLabel& label) {
    if (label.part.kind == PartKind::Spine)
        return spineEndCosts;
    return label.part.kind == PartKind::Leg && label.role == JointRole::Upper ? EndCosts{.behind = thighBehind}
                                                                              : EndCosts();
}

} // namespace

SkinPoint::SkinPoint(const Body& body, PointIndex point)
    : place(body.position(point)), normal(body.normal(point)),
      core(place - normal * body.depthAlong({place - 1e-4 * normal, -normal}) / 2),
      piece(body.pieces().pieceOf[point]) {}

double claimCost(const SkinPoint& point, const FleshedBone& bone, std::size_t segment) {
    const Segment& line = bone.segments[segment];
    const FleshedBone::Stretch& stretch = bone.stretches[segment];
    const Vec3 offset = point.place - line.nearestTo(point.place);
    const Vec3 way = offset.normalized();
    const Vec3 along = (line.end - line.start).normalized();
    const double ahead = (point.place - line.start).dot(along);

    // The small lengths keep the logarithms finite on the bone itself.
    const double power = distancePower - (isLimb(bone.label.part.kind) ? limbPowerLess : 0);
    double cost = power * std::log((offset.norm() + 0.002) / usualLimbRadius) +
                  corePower * std::log(line.distanceTo(point.core) + 0.01);
    cost += buriedCost * bone.buried - (facingGain + buriedFacingGain * bone.buried) * point.normal.dot(way);
    const double view = bone.viewOf(point.piece);
    cost += view > 0 ? -ownPieceGain * std::sqrt(view) : unseenPieceCost;

    const EndCosts ends = endCostsOf(bone.label);
    cost += ends.behind * std::max(-way.dot(along), 0.0);
    if (bone.end == BoneEnd::Joint)
        cost += ends.past * std::max(way.dot(along), 0.0) +
                overshootCost * std::clamp(offset.dot(along) / stretch.radius - 1, 0.0, 1.0);
    cost += flankCost * way.dot(bone.towardsTrunk) * std::exp(-std::max(ahead, 0.0) / (2 * stretch.radius));
    cost += stretch.leadsToArm ? armBranchCost : 0;
    cost -= bone.label.role == JointRole::Head && ahead > 0 ? skullGain : 0;
    return cost + costOfKind(bone.label) + bone.handicap;
}

} // namespace sinew
