#include "core/skin/claim_diffusion.h"

#include "core/skin/heat_diffusion.h"

namespace sinew {
namespace {

/// The heat coefficient, over the squared distance to the bone.
constexpr double trustedHold = 5;
/// The same across a gap: so weak that the neighbours decide, yet the system stays definite.
constexpr double acrossGapHold = 1e-4;
/// A skull is bone, and clothes go mostly by the layer under them. Both were fitted with the costs of claims.
constexpr double headFirmness = 2.4;
constexpr double coveringFirmness = 0.22;
/// Between layers, over the squared gap.
constexpr double layerConductance = 0.4;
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
    for (PointIndex point = 0; point < claims.size(); ++point) {
        const Claim& claim = claims[point];
        system.sources.setRow(point, claim.shares);
        system.holds.push_back(body.area(point) *
                               holdOf(claim, bones[claim.bone()].label, pieces[body.pieces().pieceOf[point]]));
    }
    joinLayers(body, claims, pieces, system.conductors);

    return diffused(system, maxInfluences, faintTailShare, progress);
}

} // namespace sinew
