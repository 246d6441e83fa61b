#include "core/skin/piece_roles.h"

#include <algorithm>
#include <map>

namespace sinew {
namespace {

// Lengths are in heights of the body, and shares are of a piece's area.
constexpr double smallDiagonal = 0.15;
/// A plate of armour, a mask or a pack is no larger. What is larger is cloth.
constexpr double plateDiagonal = 0.3;
/// What one bone claims of a piece around it, or of a plate over it, that follows it alone.
constexpr double segmentShare = 0.8;
constexpr double plateShare = 0.9;
/// A body with this much of its area in segments, not counting the head, is a machine, whose plates are rigid too.
constexpr double machineShare = 0.4;

/// The shares are of the piece's area.
struct Survey {
    Box bounds;
    double area = 0;
    JointSlot mainBone = 0;
    double mainShare = 0;
    double coveringShare = 0;
    double acrossGapShare = 0;
    double oneSidedness = 0; ///< 0 where it surrounds its bones, 1 where it lies to one side of them.
};

Survey surveyOf(const Body& body, std::span<const Claim> claims, PieceIndex piece) {
    Survey survey;
    std::map<JointSlot, double> claimed;
    Vec3 side = Vec3::Zero();
    double total = 0;
    for (const PointIndex point : body.pieces().points[piece]) {
        const Claim& claim = claims[point];
        const double area = body.area(point);
        total += area;
        survey.bounds.extend(body.position(point));
        claimed[claim.bone()] += area;
        side += area * claim.fromBone.cast<double>().normalized();
        if (claim.under && body.pieces().pieceOf[claim.under->points[0]] != piece)
            survey.coveringShare += area;
        if (claim.acrossGap)
            survey.acrossGapShare += area;
    }
    const auto main = std::ranges::max_element(claimed, {}, [](const auto& entry) { return entry.second; });
    survey.area = total;
    survey.mainBone = main->first;
    survey.mainShare = main->second / total;
    survey.coveringShare /= total;
    survey.acrossGapShare /= total;
    survey.oneSidedness = side.norm() / total;
    return survey;
}

/// For each piece, the bones whose view it fills more of than any other piece does.
std::vector<std::vector<JointSlot>> ownBones(const Body& body, std::span<const Claim> claims, std::size_t boneCount) {
    std::vector<std::map<PieceIndex, double>> views(boneCount);
    for (PointIndex point = 0; point < claims.size(); ++point)
        if (const Claim& claim = claims[point]; !claim.acrossGap && !claim.under)
            views[claim.bone()][body.pieces().pieceOf[point]] +=
                body.area(point) / (claim.fromBone.squaredNorm() + body.area(point));
    std::vector<std::vector<JointSlot>> owned(body.pieces().count);
    for (std::size_t slot = 0; slot < boneCount; ++slot) {
        const auto most = std::ranges::max_element(views[slot], {}, [](const auto& entry) { return entry.second; });
        if (most != views[slot].end() && most->second > 1) // steradians
            owned[most->first].push_back(slot);
    }
    return owned;
}

PieceRole roleOf(const Survey& survey, std::span<const JointSlot> owned) {
    const double diagonal = survey.bounds.diagonal().norm();
    const bool covers = survey.coveringShare > 0.5;
    const bool liesBeside = survey.oneSidedness > 0.6;
    if (owned.empty() && (covers || liesBeside)) {
        if (covers && survey.mainShare > plateShare && diagonal < plateDiagonal)
            return PieceRole::Segment;
        if (diagonal < (survey.oneSidedness > 0.85 ? plateDiagonal : smallDiagonal))
            return PieceRole::Accessory;
        return liesBeside ? PieceRole::Loose : PieceRole::Clothing;
    }
    // A head with a jaw bone in it must still bend.
    const bool oneBone = std::ranges::all_of(owned, [&](JointSlot slot) { return slot == survey.mainBone; });
    return oneBone && survey.mainShare > segmentShare ? PieceRole::Segment : PieceRole::Skin;
}

} // namespace

std::vector<PieceAccount> pieceRoles(const Body& body, std::span<const Claim> claims,
                                     std::span<const FleshedBone> bones) {
    const auto owned = ownBones(body, claims, bones.size());
    std::vector<PieceAccount> accounts;
    std::vector<Survey> surveys;
    double machineSurplus = 0;
    for (PieceIndex piece = 0; piece < body.pieces().count; ++piece) {
        const Survey& survey = surveys.emplace_back(surveyOf(body, claims, piece));
        const PieceRole role = roleOf(survey, owned[piece]);
        accounts.push_back({role, survey.mainBone, survey.acrossGapShare > 0.4});
        if (!owned[piece].empty() && bones[survey.mainBone].label.role != JointRole::Head)
            machineSurplus += survey.area * ((role == PieceRole::Segment ? 1 : 0) - machineShare);
    }
    for (PieceIndex piece = 0; piece < surveys.size() && machineSurplus > 0; ++piece)
        if (surveys[piece].mainShare > segmentShare && owned[piece].size() < 2)
            accounts[piece].role = PieceRole::Segment;
    const auto largest =
        std::ranges::max_element(surveys, {}, [](const Survey& each) { return each.bounds.diagonal().norm(); });
    // With nothing else to sit on or to be jointed to, the largest piece is the body.
    const auto holdsBones = [](const PieceAccount& account) {
        return account.role == PieceRole::Skin || account.role == PieceRole::Segment;
    };
    if (const auto count = std::ranges::count_if(accounts, holdsBones); count == 0)
        accounts[largest - surveys.begin()].role = PieceRole::Skin;
    else if (count == 1)
        std::ranges::find_if(accounts, holdsBones)->role = PieceRole::Skin;
    return accounts;
}

} // namespace sinew
