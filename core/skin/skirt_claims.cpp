#include "core/skin/skirt_claims.h"

#include "core/math/easing.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the way from the hip joints to the knees. What joins the legs only above this is a crotch.
constexpr double shortestSkirt = 0.55;
/// Length over width. What is stubbier, and is the very piece that the thighs lie in, is a belly.
constexpr double slenderestBelly = 0.5;
/// Level slabs, to a thigh's length, in which the surface is followed from one leg to the other.
constexpr double slabsPerThigh = 8;
constexpr int slabsAboveHips = 4;

/// What the hips keep of a skirt that the legs have claimed: of a short, wide one, which the legs hardly touch,
constexpr double stubbyHipsShare = 0.7;
/// and of one whose length is at least this share of its width.
constexpr double longHipsShare = 0.05;
constexpr double longSkirt = 0.8;
/// What the thighs take of the shins' claims, so that the hem does not fold at the knee.
constexpr double skirtThighShare = 0.7;

struct Legs {
    std::array<JointSlot, 2> thighs{};
    JointSlot hips = 0;
    Vec3 middle;   ///< Between the hip joints.
    Vec3 sideways; ///< From there to the second of them.
    Vec3 down;     ///< From there to between the knees.

    /// From -1 at the first hip joint to 1 at the second.
    double across(const Vec3& place) const { return (place - middle).dot(sideways) / sideways.squaredNorm(); }
    double drop(const Vec3& place) const { return (place - middle).dot(down) / down.squaredNorm(); }
};

/// None but for two legs under an upright body.
std::optional<Legs> legsOf(std::span<const FleshedBone> bones) {
    std::vector<JointSlot> thighs;
    std::vector<Vec3> knees;
    std::optional<Vec3> head;
    std::optional<JointSlot> hips;
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        const auto& [part, role] = bones[slot].label;
        if (part.kind == PartKind::Leg && role == JointRole::Upper)
            thighs.push_back(static_cast<JointSlot>(slot));
        if (part.kind == PartKind::Leg && role == JointRole::Lower)
            knees.push_back(bones[slot].joint);
        if (role == JointRole::Head)
            head = bones[slot].joint;
        if (role == JointRole::Hips || (!hips && part.kind == PartKind::Spine))
            hips = static_cast<JointSlot>(slot);
    }
    if (thighs.size() != 2 || knees.size() != 2 || !head || !hips)
        return std::nullopt;
    const Vec3 middle = (bones[thighs[0]].joint + bones[thighs[1]].joint) / 2;
    const Legs legs{
        {thighs[0], thighs[1]}, *hips, middle, bones[thighs[1]].joint - middle, (knees[0] + knees[1]) / 2 - middle};
    const bool isUpright = (middle - *head).normalized().dot(legs.down.normalized()) > 0.8;
    return isUpright && !legs.sideways.isZero() ? std::optional(legs) : std::nullopt;
}

/// For each point, how far the cloth that it is on reaches to either side at its level, as `Legs::across`. It is 0
/// where the surface at that level does not join the two legs.
std::vector<double> clothWidths(const Body& body, const Legs& legs, std::span<const FleshedBone> bones,
                                std::span<const Claim> claims) {
    const auto slabOf = [&](PointIndex point) {
        return static_cast<int>(std::floor(std::clamp(legs.drop(body.position(point)), -1.0, 3.0) * slabsPerThigh));
    };
    const auto isOnLegs = [&](PointIndex point) {
        const PartKind kind = bones[claims[point].bone()].label.part.kind;
        return kind == PartKind::Leg || kind == PartKind::Spine;
    };
    std::map<int, std::vector<Triangle>> slabs;
    for (const Triangle& triangle : body.surface().triangles) {
        const auto [top, bottom] = std::minmax({slabOf(triangle[0]), slabOf(triangle[1]), slabOf(triangle[2])});
        for (int slab = std::max(top, -slabsAboveHips); slab <= bottom && std::ranges::all_of(triangle, isOnLegs);
             ++slab)
            slabs[slab].push_back(triangle);
    }
    std::vector<double> widths(body.pointCount());
    for (const auto& [slab, triangles] : slabs) {
        const Pieces rings({body.surface().positions, triangles});
        std::vector<std::pair<double, double>> spans(rings.count);
        for (const Triangle& triangle : triangles) {
            auto& [least, most] = spans[rings.pieceOf[triangle[0]]];
            for (const PointIndex point : triangle) {
                least = std::min(least, legs.across(body.position(point)));
                most = std::max(most, legs.across(body.position(point)));
            }
        }
        for (const Triangle& triangle : triangles)
            for (const PointIndex point : triangle)
                if (const auto [least, most] = spans[rings.pieceOf[point]];
                    slabOf(point) == slab && std::min(-least, most) > 0.8)
                    widths[point] = (most - least) / 2;
    }
    return widths;
}

void drape(Claim& claim, const Legs& legs, std::span<const FleshedBone> bones, double secondSide, double hipsShare) {
    std::vector<Influence> shares;
    const auto toBothSides = [&](JointRole role, double weight) {
        for (std::size_t slot = 0; slot < bones.size(); ++slot)
            for (const int side : {0, 1})
                if (bones[slot].label == PartLabel{bones[legs.thighs.at(side)].label.part, role})
                    shares.push_back({static_cast<JointSlot>(slot),
                                      static_cast<float>(weight * (side == 1 ? secondSide : 1 - secondSide))});
    };
    for (const Influence& share : claim.shares) {
        const FleshedBone& bone = bones[share.slot];
        if (bone.label.part.kind != PartKind::Leg || bone.label.role == JointRole::Girdle) {
            shares.push_back(share);
            continue;
        }
        const double ofLegs = (1 - hipsShare) * share.weight;
        const double ofThighs = legs.drop(bone.joint) < 0.9 ? 1 : skirtThighShare;
        shares.push_back({legs.hips, static_cast<float>(hipsShare * share.weight)});
        toBothSides(JointRole::Upper, ofLegs * ofThighs);
        toBothSides(JointRole::Lower, ofLegs * (1 - ofThighs));
    }
    claim.setShares(std::move(shares));
    claim.under.reset();
    claim.firmness = 1;
    claim.isByPart = true;
}

} // namespace

void drapeSkirts(const Body& body, std::span<const FleshedBone> bones, std::span<Claim> claims) {
    const auto legs = legsOf(bones);
    if (!legs)
        return;
    const std::vector<double> widths = clothWidths(body, *legs, bones, claims);
    std::vector<double> hems(body.pieces().count);
    std::vector<double> widest(hems.size());
    for (PointIndex point = 0; point < claims.size(); ++point) {
        if (const PieceIndex piece = body.pieces().pieceOf[point]; widths[point] > 0) {
            hems[piece] = std::max(hems[piece], legs->drop(body.position(point)));
            widest[piece] = std::max(widest[piece], widths[point]);
        }
    }
    for (PieceIndex piece = 0; piece < hems.size(); ++piece) {
        if (hems[piece] < shortestSkirt)
            continue;
        const double slenderness = hems[piece] * legs->down.norm() / (2 * widest[piece] * legs->sideways.norm());
        if (slenderness < slenderestBelly && bones[legs->thighs[0]].viewOf(piece) > 0.9)
            continue;
        const double hipsShare = std::lerp(stubbyHipsShare, longHipsShare, std::min(slenderness / longSkirt, 1.0));
        for (const PointIndex point : body.pieces().points[piece])
            if (widths[point] > 0)
                drape(claims[point], *legs, bones,
                      easeInOut(0.5 + legs->across(body.position(point)) / widths[point] / 2), hipsShare);
    }
}

} // namespace sinew
