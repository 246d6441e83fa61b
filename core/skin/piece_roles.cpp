#include "core/skin/piece_roles.h"

#include <algorithm>
#include <map>

namespace sinew {
namespace {

constexpr double smallDiagonal = 0.2;

/// The shares are of the piece's area.
struct Survey {
    Box bounds;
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
    const bool small = survey.bounds.diagonal().norm() < smallDiagonal;
    if (owned.empty() && survey.oneSidedness > 0.6)
        return small ? PieceRole::Accessory : PieceRole::Loose;
    if (owned.empty() && survey.coveringShare > 0.5)
        return small ? PieceRole::Accessory : PieceRole::Clothing;
    // A head with a jaw bone in it must still bend.
    const bool oneBone = std::ranges::all_of(owned, [&](JointSlot slot) { return slot == survey.mainBone; });
    return oneBone && survey.mainShare > 0.8 ? PieceRole::Segment : PieceRole::Skin;
}

} // namespace

std::vector<PieceAccount> pieceRoles(const Body& body, std::span<const Claim> claims, std::size_t boneCount) {
    const auto owned = ownBones(body, claims, boneCount);
    std::vector<PieceAccount> accounts;
    std::vector<double> sizes;
    for (PieceIndex piece = 0; piece < body.pieces().count; ++piece) {
        const Survey survey = surveyOf(body, claims, piece);
        accounts.push_back({roleOf(survey, owned[piece]), survey.mainBone, survey.acrossGapShare > 0.4});
        sizes.push_back(survey.bounds.diagonal().norm());
    }
    // With nothing else to sit on or to be jointed to, the largest piece is the body.
    const auto holdsBones = [](const PieceAccount& account) {
        return account.role == PieceRole::Skin || account.role == PieceRole::Segment;
    };
    if (const auto count = std::ranges::count_if(accounts, holdsBones); count == 0)
        accounts[std::ranges::max_element(sizes) - sizes.begin()].role = PieceRole::Skin;
    else if (count == 1)
        std::ranges::find_if(accounts, holdsBones)->role = PieceRole::Skin;
    return accounts;
}

} // namespace sinew
