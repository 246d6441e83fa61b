#include "core/skin/part_claims.h"

#include "core/math/easing.h"
#include "core/skin/jaw_claims.h"
#include "core/skin/owned_pieces.h"
#include "core/skin/skirt_claims.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// A piece is the chains' own where they claim this much of it.
constexpr double chainedPieceShare = 0.35;
/// A chain that has this much of its claims on such pieces gives up the rest. One that grows out of the skin has less.
constexpr double ownClaimsShare = 0.7;
/// Of its first bone's length: how far on either side of its root a chain shares its weight with what it hangs from.
constexpr double rootBlend = 0.3;
/// A piece with no bone in it is hair or a hat where the head claims this much of it.
constexpr double hairShare = 0.3;
/// A bone lies in a piece that this share of its rays meets first.
constexpr double insideView = 0.3;

/// A claim that the parts leave less of than this is theirs.
constexpr double keptByDistance = 0.95;

/// Gives the points' shares on some bones to the other bones there, or else to the next best.
void withdraw(const Body& body, std::span<const PointIndex> points, std::span<const FleshedBone> bones,
              std::span<Claim> claims, const std::function<bool(const FleshedBone&)>& isWithdrawn) {
    std::vector<FleshedBone> others(bones.begin(), bones.end());
    for (FleshedBone& bone : others)
        if (isWithdrawn(bone))
            bone.handicap = FleshedBone::claimsNothing;
    if (std::ranges::none_of(others, &FleshedBone::competes))
        return;
    const auto isLost = [&](const Influence& share) { return share.weight > 0 && !others[share.slot].competes(); };
    for (const PointIndex point : points) {
        Claim& claim = claims[point];
        if (isLost(claim.shares[0])) {
            claim = claimOf(body, point, others);
        } else if (std::ranges::any_of(claim.shares, isLost)) {
            std::vector<Influence> kept;
            std::ranges::remove_copy_if(claim.shares, std::back_inserter(kept), isLost);
            claim.setShares(std::move(kept));
        }
    }
}

std::vector<double> pieceAreas(const Body& body) {
    std::vector<double> areas(body.pieces().count);
    for (PointIndex point = 0; point < body.pointCount(); ++point)
        areas[body.pieces().pieceOf[point]] += body.area(point);
    return areas;
}

void keepChainsToTheirPieces(const Body& body, std::span<const FleshedBone> bones, std::span<Claim> claims) {
    std::map<PartKey, std::map<PieceIndex, double>> claimed;
    std::vector<double> chained(body.pieces().count);
    for (PointIndex point = 0; point < claims.size(); ++point) {
        for (const auto& [slot, share] : claims[point].shares) {
            if (const PartKey& part = bones[slot].label.part; part.kind == PartKind::Chain && share > 0) {
                claimed[part][body.pieces().pieceOf[point]] += share * body.area(point);
                chained[body.pieces().pieceOf[point]] += share * body.area(point);
            }
        }
    }
    const std::vector<double> areas = pieceAreas(body);
    for (const auto& [part, pieces] : claimed) {
        double surplus = 0;
        std::vector<PointIndex> elsewhere;
        for (const auto& [piece, area] : pieces) {
            const bool isOwn = chained[piece] > chainedPieceShare * areas[piece];
            surplus += area * ((isOwn ? 1 : 0) - ownClaimsShare);
            if (!isOwn)
                std::ranges::copy(body.pieces().points[piece], std::back_inserter(elsewhere));
        }
        if (surplus > 0)
            withdraw(body, elsewhere, bones, claims,
                     [chain = part](const FleshedBone& bone) { return bone.label.part == chain; });
    }
}

/// Otherwise the root of a piece of hair would swing out of the scalp.
void fadeIntoParent(const Body& body, const FleshedBone& root, JointSlot slot, std::span<Claim> claims) {
    const Vec3 along = root.segments.front().end - root.joint;
    if (root.parent == Hierarchy::noParent || along.isZero())
        return;
    for (PointIndex point = 0; point < claims.size(); ++point)
        if (claims[point].shareOf(slot) > 0)
            claims[point].handOver(
                slot, static_cast<JointSlot>(root.parent),
                easeInOut(0.5 - (body.position(point) - root.joint).dot(along) / along.squaredNorm() / rootBlend / 2));
}

/// Long hair lies on the back and the shoulders, and follows neither.
void giveHairToHead(const Body& body, std::span<const Bone> given, std::span<const FleshedBone> bones, JointSlot head,
                    std::span<Claim> claims) {
    std::vector<bool> ofHead;
    std::vector<bool> holdsBone(body.pieces().count);
    for (int slot = 0; slot < std::ssize(bones); ++slot) {
        ofHead.push_back(hangsFrom(given, slot, head));
        for (const auto& [piece, share] : bones[slot].view)
            holdsBone[piece] = holdsBone[piece] || (!ofHead.back() && share > insideView);
    }
    for (PieceIndex piece = 0; piece < holdsBone.size(); ++piece) {
        double surplus = 0;
        for (const PointIndex point : body.pieces().points[piece])
            surplus += body.area(point) * ((ofHead[claims[point].bone()] ? 1 : 0) - hairShare);
        if (surplus <= 0 || holdsBone[piece])
            continue;
        for (const PointIndex point : body.pieces().points[piece]) {
            Claim& claim = claims[point];
            std::vector<Influence> shares(claim.shares.begin(), claim.shares.end());
            for (Influence& share : shares)
                share.slot = ofHead[share.slot] ? share.slot : head;
            claim.setShares(std::move(shares));
            claim.acrossGap = false;
            if (claim.under && !ofHead[claims[claim.under->points[0]].bone()])
                claim.under.reset();
        }
    }
}

/// A prop of several joints, such as a bow, bends like any other part.
void giveProp(const Body& body, std::span<FleshedBone> bones, JointSlot slot, std::span<Claim> claims,
              PieceOwners& owners) {
    FleshedBone& prop = bones[slot];
    const auto isOfProp = [&](const FleshedBone& bone) { return bone.label.part == prop.label.part; };
    if (std::ranges::count_if(bones, isOfProp) > 1 || std::ranges::count_if(bones, &FleshedBone::competes) < 2)
        return;
    const std::vector<PieceIndex> pieces = propOf(body, bones, slot, claims);
    for (const PieceIndex piece : pieces)
        owners[piece] = slot;
    // A hat may be of one piece with the head, but a hand's joint with nothing on it is an empty socket.
    const PartKind holder = prop.parent == Hierarchy::noParent ? PartKind::Prop : bones[prop.parent].label.part.kind;
    if (pieces.empty() && holder != PartKind::Arm && holder != PartKind::Hand)
        return;
    std::vector<PointIndex> points(claims.size());
    std::iota(points.begin(), points.end(), 0);
    withdraw(body, points, bones, claims, isOfProp);
    prop.handicap = FleshedBone::claimsNothing;
}

} // namespace

PieceOwners claimByParts(const Body& body, std::span<const Bone> given, std::span<FleshedBone> bones,
                         std::span<Claim> claims) {
    PieceOwners owners;
    const std::vector<Claim> before(claims.begin(), claims.end());
    const auto forEach = [&](const auto& isWanted, const auto& action) {
        for (std::size_t slot = 0; slot < bones.size(); ++slot)
            if (isWanted(bones[slot]))
                action(static_cast<JointSlot>(slot));
    };
    const auto starts = [](PartKind kind) {
        return [kind](const FleshedBone& bone) { return bone.label.part.kind == kind && bone.startsPart; };
    };
    keepChainsToTheirPieces(body, bones, claims);
    forEach(starts(PartKind::Chain), [&](JointSlot slot) { fadeIntoParent(body, bones[slot], slot, claims); });
    forEach(starts(PartKind::Prop), [&](JointSlot slot) { giveProp(body, bones, slot, claims, owners); });
    forEach([](const FleshedBone& bone) { return bone.label.role == JointRole::Head; },
            [&](JointSlot slot) { giveHairToHead(body, given, bones, slot, claims); });
    forEach(starts(PartKind::Eye), [&](JointSlot slot) {
        for (const PieceIndex piece : eyeballAt(body, bones[slot].joint))
            owners[piece] = slot;
    });
    forEach(starts(PartKind::Jaw), [&](JointSlot slot) {
        if (const int head = bones[slot].parent;
            head != Hierarchy::noParent && bones[head].label.part.kind == PartKind::Head)
            owners.merge(splitAtLips(body, given, slot, claims));
    });
    drapeSkirts(body, bones, claims);
    for (PointIndex point = 0; point < claims.size(); ++point) {
        double kept = 0;
        for (const auto& [slot, share] : claims[point].shares)
            kept += std::min(share, before[point].shareOf(slot));
        claims[point].isByPart = claims[point].isByPart || kept < keptByDistance;
    }
    return owners;
}

} // namespace sinew
