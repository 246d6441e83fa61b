#include "core/skin/bone_claims.h"

#include "core/skin/claim_cost.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sinew {
namespace {

/// Beyond this much over the lowest cost, a clear view is an accident, and the point's neighbours know better.
constexpr double farthestCost = 4.6;
/// A share of a fiftieth is not worth a ray.
constexpr double negligibleCost = 3.9;
constexpr std::size_t mostCandidates = 8;
/// The logarithm of how much firmer a claim is on skin that faces straight away from its bone than on skin edge-on.
constexpr double facingFirmness = 2.2;

struct Candidate {
    double cost = std::numeric_limits<double>::infinity();
    JointSlot slot = 0;
    Vec3 nearest = Vec3::Zero();
    Passage passage;
};

/// The cheapest first. A rough cost picks them out, since the true one is slow.
[[gnu::flatten]] std::vector<Candidate> candidatesFor(const SkinPoint& point, std::span<const FleshedBone> bones) {
    std::vector<std::pair<double, JointSlot>> rough;
    rough.reserve(bones.size());
    for (std::size_t slot = 0; slot < bones.size(); ++slot) {
        const FleshedBone& bone = bones[slot];
        if (!bone.competes())
            continue;
        double least = std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < bone.segments.size(); ++index) {
            const Vec3 offset = point.place - bone.segments[index].nearestTo(point.place);
            const double distance = 2 * offset.norm() - point.normal.dot(offset);
            least = std::min(least, distance * distance / (bone.stretches[index].radius + 0.01));
        }
        rough.emplace_back(least, slot);
    }
    std::vector<Candidate> candidates(std::min(rough.size(), mostCandidates));
    std::ranges::partial_sort(rough, rough.begin() + std::ssize(candidates));
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        const JointSlot slot = rough[rank].second;
        for (std::size_t index = 0; index < bones[slot].segments.size(); ++index)
            if (const double cost = claimCost(point, bones[slot], index); index == 0 || cost < candidates[rank].cost)
                candidates[rank] = {cost, slot, bones[slot].segments[index].nearestTo(point.place)};
    }
    std::ranges::sort(candidates, {}, &Candidate::cost);
    return candidates;
}

/// Casts rays for those that could matter, and drops the rest. Returns the lowest cost of any that crosses no gap.
double lookFrom(std::vector<Candidate>& candidates, const Body& body, PointIndex point) {
    const double limit = candidates.front().cost + farthestCost;
    double best = std::numeric_limits<double>::infinity();
    for (std::size_t rank = 0; rank < candidates.size(); ++rank) {
        Candidate& candidate = candidates[rank];
        if (candidate.cost > std::min(limit, best + negligibleCost)) {
            candidates.resize(rank);
            break;
        }
        candidate.passage = body.passage(candidate.nearest, point);
        candidate.cost += candidate.passage.leavesOtherPiece ? otherPieceCost : 0;
        if (!candidate.passage.crossesGap)
            best = std::min(best, candidate.cost);
    }
    return best;
}

} // namespace

float Claim::shareOf(JointSlot slot) const {
    const auto* found = std::ranges::find(shares, slot, &Influence::slot);
    return found == shares.end() ? 0 : found->weight;
}

void Claim::setShares(std::vector<Influence> influences) {
    normalise(influences, mostShares);
    if (!influences.empty())
        std::fill(std::ranges::copy(influences, shares.begin()).out, shares.end(), Influence{});
}

void Claim::handOver(JointSlot from, JointSlot to, double part) {
    const float handed = static_cast<float>(part) * shareOf(from);
    if (handed <= 0)
        return;
    std::vector<Influence> influences(shares.begin(), shares.end());
    std::ranges::find(influences, from, &Influence::slot)->weight -= handed;
    influences.push_back({to, handed});
    setShares(std::move(influences));
}

Claim claimOf(const Body& body, PointIndex point, std::span<const FleshedBone> bones) {
    const SkinPoint skin(body, point);
    std::vector<Candidate> candidates = candidatesFor(skin, bones);
    const double best = lookFrom(candidates, body, point);
    Claim claim{.acrossGap = std::isinf(best)};
    // To reach the outside of lined clothes is to cross a gap too, but then no bone does better.
    std::erase_if(candidates, [&](const Candidate& each) {
        const bool isOverLining =
            each.cost < best && each.passage.leavesOtherPiece && skin.normal.dot(skin.place - each.nearest) > 0;
        return each.passage.crossesGap && !claim.acrossGap && !isOverLining;
    });
    const Candidate& winner = *std::ranges::min_element(candidates, {}, &Candidate::cost);
    const Vec3 fromBone = skin.place - winner.nearest;
    claim.fromBone = fromBone.cast<float>();
    claim.under = winner.passage.under;
    claim.firmness = static_cast<float>(std::exp(facingFirmness * (skin.normal.dot(fromBone.normalized()) - 1)));
    claim.shares[0] = {winner.slot, 1};
    std::vector<Influence> shares;
    shares.reserve(candidates.size());
    for (const Candidate& candidate : candidates)
        shares.push_back({candidate.slot, static_cast<float>(std::exp(winner.cost - candidate.cost))});
    claim.setShares(std::move(shares));
    return claim;
}

std::vector<Claim> boneClaims(const Body& body, std::span<const FleshedBone> bones, const Progress& progress) {
    std::vector<Claim> claims(body.pointCount());
    constexpr std::size_t batch = 16384;
    for (std::size_t first = 0; first < claims.size(); first += batch) {
        progress.step(first, claims.size());
        tbb::parallel_for(first, std::min(first + batch, claims.size()),
                          [&](std::size_t point) { claims[point] = claimOf(body, point, bones); });
    }
    return claims;
}

} // namespace sinew
