#include "core/skin/bone_heat.h"

#include <algorithm>

namespace sinew {
namespace {

/// The heat coefficient, over the squared distance to the bone.
constexpr double heatHold = 4;
/// Bones that are nearest at one joint are equally near, but for rounding.
constexpr double tiedDistance = 1.0002;
/// Of 8 degrees: a child this near a bone's axis is where the bone ends.
constexpr double onAxisCosine = 0.99;
/// Of 72 degrees: an end that was fitted to the skin within this of the axis is turned onto it.
constexpr double fittedEndCosine = 0.3;

/// The counts of pieces at which heat and claims count the same. The more a body is dressed and assembled, the more
/// its artist has painted, and people are painted more than beasts. Both were fitted: see docs/figures.md.
constexpr double evenPiecesOfPerson = 2.5;
constexpr double evenPiecesOfBeast = 25;

/// With a smaller share of a point's claim, hair, a prop or a joint of the face does not take it by being nearest,
constexpr double leastClaimedShare = 0.03;
/// nor does an upper arm, which is nearer to the ribs than the spine is.
constexpr double leastArmShare = 0.5;

Segment laidSegment(const FleshedBone& bone) {
    Vec3 way = Vec3::Zero();
    for (const Segment& segment : bone.segments)
        way += (segment.end - segment.start) / bone.segments.size();
    if (!bone.axis)
        return {bone.joint, bone.joint + way};
    const Vec3& axis = *bone.axis;
    if (bone.end != BoneEnd::Joint)
        return {bone.joint, bone.joint + (axis.dot(way.normalized()) > fittedEndCosine ? way.norm() * axis : way)};
    // With no child on its axis, a bone is taken to be as long as the way to the nearest.
    double length = std::numeric_limits<double>::infinity();
    double bestCosine = onAxisCosine;
    for (const Segment& segment : bone.segments)
        length = std::min(length, (segment.end - segment.start).norm());
    for (const Segment& segment : bone.segments) {
        if (const Vec3 along = segment.end - segment.start; axis.dot(along.normalized()) > bestCosine) {
            bestCosine = axis.dot(along.normalized());
            length = along.norm();
        }
    }
    return {bone.joint, bone.joint + length * axis};
}

double leastShareFor(const FleshedBone& bone) {
    if (!bone.towardsTrunk.isZero())
        return leastArmShare;
    const PartKind kind = bone.label.part.kind;
    const bool keepsToItsOwn = kind == PartKind::Chain || kind == PartKind::Prop || isOfFace(bone.label);
    return keepsToItsOwn || bone.handicap > 0 ? leastClaimedShare : 0;
}

} // namespace

BoneHeat::BoneHeat(const Body& body, std::span<const FleshedBone> bones) : body_(&body), bones_(bones) {
    std::ranges::transform(bones, std::back_inserter(laid_), laidSegment);
}

double BoneHeat::share() const {
    const double even = hasArms(bones_) ? evenPiecesOfPerson : evenPiecesOfBeast;
    return even / (even + std::max<double>(body_->pieces().count, 1));
}

std::optional<HeatSource> BoneHeat::sourceAt(PointIndex point, const Claim& claim) const {
    if (claim.isByPart)
        return std::nullopt;
    const Vec3 place = body_->position(point);
    const Vec3 normal = body_->normal(point);
    std::vector<std::pair<double, JointSlot>> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t slot = 0; slot < bones_.size(); ++slot) {
        const Vec3 offset = place - laid_[slot].nearestTo(place);
        if (!bones_[slot].competes() || offset.squaredNorm() > std::pow(tiedDistance * least, 2))
            continue;
        // A bone is farther the less the skin faces away from it. The small numbers keep that finite and positive.
        const double distance = offset.norm() * 2.001 / (1.001 + normal.dot(offset.normalized())) + 1e-6;
        least = std::min(least, distance);
        nearest.emplace_back(distance, slot);
    }
    HeatSource source;
    bool isOverruled = false;
    for (const auto& [distance, slot] : nearest) {
        if (distance > tiedDistance * least)
            continue;
        if (claim.shareOf(slot) < leastShareFor(bones_[slot]))
            isOverruled = true;
        else if (!body_->passage(laid_[slot].nearestTo(place), point).crossesGap)
            source.shares.push_back({slot, 1});
    }
    if (isOverruled && source.shares.empty())
        return std::nullopt;
    source.hold = heatHold * static_cast<double>(source.shares.size()) / (least * least);
    normalise(source.shares, Claim::mostShares);
    return source;
}

} // namespace sinew
