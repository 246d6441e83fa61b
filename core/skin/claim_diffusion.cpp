#include "core/skin/claim_diffusion.h"

#include "core/skin/bone_heat.h"
#include "core/skin/heat_diffusion.h"
#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// The heat coefficient, over the squared distance to the bone.
constexpr double trustedHold = 5;
/// The same across a gap: so weak that the neighbours decide, yet the system stays definite.
constexpr double acrossGapHold = 1e-4;
/// A skull is bone, and clothes go mostly by the layer under them. Both were fitted with the costs of claims.
constexpr double headFirmness = 2.4;
constexpr double coveringFirmness = 0.22;
/// Bone heat would pull tight clothes away from the skin under them.
constexpr double coveringHeat = 0.2;
/// Between layers, over the squared gap.
constexpr double layerConductance = 1;
constexpr float faintTailShare = 0.03f;

double squaredDistance(const Claim& claim) {
    return claim.fromBone.squaredNorm() + 1e-8;
}

/// Weights blend over a length in proportion to the limb's radius.
double holdOf(const Claim& claim, const PartLabel& label, const PieceAccount& piece) {
    const double hold = !claim.acrossGap || piece.mostlyAcrossGaps ? trustedHold : acrossGapHold;
    return hold * claim.firmness * (label.role == JointRole::Head ? headFirmness : 1) *
           (claim.under ? coveringFirmness : 1) / squaredDistance(claim);
}

void joinLayers(const Body& body, std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                std::vector<Conductor>& conductors) {
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const auto& under = claims[point].under;
        const PieceIndex piece = body.pieces().pieceOf[point];
        if (!under || pieces[piece].role == PieceRole::Accessory || pieces[piece].role == PieceRole::Segment)
            continue;
        const PieceIndex lower = body.pieces().pieceOf[under->points[0]];
        if (lower == piece || pieces[lower].role == PieceRole::Accessory)
            continue;
        Vec3 place = Vec3::Zero();
        for (int corner = 0; corner < 3; ++corner)
            place += under->barycentric[corner] * body.position(under->points[corner]);
        // Clothes follow more closely the tighter they are.
        const double gap = (place - body.position(point)).squaredNorm() + 0.01 * squaredDistance(claims[point]);
        for (int corner = 0; corner < 3; ++corner)
            conductors.push_back(
                {point, under->points[corner],
                 layerConductance * std::max(under->barycentric[corner], 0.0f) * body.area(point) / gap});
    }
}

} // namespace

Weights diffusedClaims(const Body& body, std::span<const FleshedBone> bones, std::span<const Claim> claims,
                       std::span<const PieceAccount> pieces, int maxInfluences, const Progress& progress) {
    HeatSystem system{conductorsOf(body.surface()), Weights(claims.size(), Claim::mostShares)};
    const BoneHeat heat(body, bones);
    const double heatShare = heat.share();
    std::vector<std::optional<HeatSource>> heated(claims.size());
    tbb::parallel_for(std::size_t{0}, claims.size(),
                      [&](std::size_t point) { heated[point] = heat.sourceAt(point, claims[point]); });
    std::vector<Influence> shares;
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const Claim& claim = claims[point];
        double hold = holdOf(claim, bones[claim.bone()].label, pieces[body.pieces().pieceOf[point]]);
        shares.assign(claim.shares.begin(), claim.shares.end());
        if (const auto& source = heated[point]) {
            const double heatHold = source->hold * (claim.under ? coveringHeat : 1);
            hold = std::lerp(hold, heatHold, heatShare);
            const auto part = static_cast<float>(heatShare * heatHold / hold);
            for (Influence& share : shares)
                share.weight *= 1 - part;
            for (const Influence& share : source->shares)
                shares.push_back({share.slot, part * share.weight});
            normalise(shares, Claim::mostShares);
        }
        system.sources.setRow(point, shares);
        system.holds.push_back(body.area(point) * hold);
    }
    joinLayers(body, claims, pieces, system.conductors);

    return diffused(system, maxInfluences, faintTailShare, progress);
}

} // namespace sinew
