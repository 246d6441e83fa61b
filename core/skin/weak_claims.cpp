#include "core/skin/weak_claims.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr std::size_t weaknessSamples = 5000;
/// A smaller share of a claim is no rival's.
constexpr float leastRivalShare = 0.02f;

/// How far a place would part from itself, on two bones, if each joint between them turned by a radian at random.
double partingAt(const Vec3& place, std::span<const FleshedBone> bones, int first, int second) {
    std::vector<int> between;
    for (int bone = first; bone != Hierarchy::noParent; bone = bones[bone].parent)
        between.push_back(bone);
    for (int bone = second; bone != Hierarchy::noParent; bone = bones[bone].parent)
        if (std::erase(between, bone) == 0)
            between.push_back(bone);
    double squares = 0;
    for (const int bone : between)
        squares += (place - bones[bone].joint).squaredNorm();
    return between.size() < 2 ? 0 : std::sqrt(squares);
}

} // namespace

std::vector<ClaimWeakness> weaknessesOf(const Body& body, std::span<const FleshedBone> bones,
                                        std::span<const Claim> claims, std::span<const PieceAccount> pieces,
                                        const Weights& weights) {
    std::vector<ClaimWeakness> weaknesses(bones.size());
    std::vector<std::map<JointSlot, double>> rivals(bones.size());
    double total = 0;
    for (PointIndex point = 0; point < body.pointCount(); point += 1 + body.pointCount() / weaknessSamples) {
        const double area = body.area(point);
        const JointSlot own = weights.row(point).front().slot;
        total += area;
        if (claims[point].isByPart || pieces[body.pieces().pieceOf[point]].role == PieceRole::Segment)
            continue;
        weaknesses[own].outOfSight += claims[point].acrossGap ? area : 0;
        for (const auto& [slot, share] : claims[point].shares)
            if (share > leastRivalShare && slot != own && bones[own].label.role != JointRole::Twist)
                rivals[own][slot] += area * share * partingAt(body.position(point), bones, own, slot);
    }
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        ClaimWeakness& weakness = weaknesses[slot];
        weakness.outOfSight /= total;
        double most = 0;
        for (const auto& [rival, parting] : rivals[slot]) {
            weakness.contested += parting / total;
            if (parting > most) {
                most = parting;
                weakness.rival = rival;
            }
        }
    }
    return weaknesses;
}

} // namespace sinew
