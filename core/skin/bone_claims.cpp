#include "core/skin/bone_claims.h"

#include "core/math/rounding.h"
#include "core/rig/orientation.h"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace sinew {
namespace {

/// A share falls with this power of the cost, so that only near ties are shared.
constexpr double sharpness = 12;
/// Beyond this many times the lowest cost, a clear view is an accident, and the point's neighbours know better.
constexpr double farthest = 3;
/// A bone inside another piece belongs to that piece first.
constexpr double otherPiecePenalty = 2;
/// A sum of cubed depths, in heights of the body, that shows no ray to have passed through anything.
constexpr double noVolume = 1e-20;

/// The last bone of a chain runs into whatever lies beyond its joint: a head, a hand, or nothing at a tip.
Segment intoWhatLiesBeyond(const Body& body, const Segment& guess) {
    constexpr int rayCount = 128;
    if (guess.end == guess.start)
        return guess;
    const Mat3 axes = boneAxes(guess.end - guess.start);
    Vec3 moment = Vec3::Zero();
    double volume = 1e-30;
    for (int index = 0; index < rayCount; ++index) {
        const double ahead = (index + 0.5) / rayCount;
        const double angle = index * 2 * pi * (2 - std::numbers::phi);
        const double aside = std::sqrt(1 - ahead * ahead);
        const Vec3 direction = axes * Vec3(aside * std::cos(angle), ahead, aside * std::sin(angle));
        const double depth = body.depthAlong({guess.start, direction});
        volume += std::pow(depth, 3);
        moment += 0.75 * std::pow(depth, 4) * direction; // a thin cone's centre is three quarters along it
    }
    // A joint with no solid around it, as on a sheet of cloth, keeps the guess.
    return volume > noVolume ? Segment{guess.start, guess.start + 1.5 * moment / volume} : guess;
}

struct Candidate {
    double cost = std::numeric_limits<double>::infinity();
    JointSlot slot = 0;
    Vec3 nearest = Vec3::Zero();
    bool hidden = false;
};

Candidate candidateOf(const Bone& bone, JointSlot slot, const Vec3& point, const Vec3& normal) {
    Candidate best{.slot = slot};
    for (const Segment& segment : bone.segments) {
        const Vec3 nearest = segment.nearestTo(point);
        // Skin faces away from its own bone: the distance counts once where it does, and up to thrice where not.
        // Facing onwards well past the next joint, as knuckles do past a wrist, earns little.
        const Vec3 offset = point - nearest;
        const Vec3 along = (segment.end - segment.start).normalized();
        const double past = std::max(offset.dot(along) - offset.cross(along).norm(), 0.0);
        const double onwards = bone.endOfChain ? 0 : past * std::max(normal.dot(along), 0.0);
        const double cost = 2 * offset.norm() - normal.dot(offset) + onwards + 1e-9;
        if (cost < best.cost)
            best = {cost, slot, nearest};
    }
    return best;
}

Claim claimOf(const Body& body, PointIndex point, std::span<const Bone> bones, std::span<Candidate> candidates) {
    const auto nearby = candidates.first(std::min<std::size_t>(candidates.size(), 6));
    std::ranges::partial_sort(candidates, candidates.begin() + nearby.size(), {}, &Candidate::cost);

    const double negligible = std::pow(50, 1 / sharpness);
    std::array<std::pair<Candidate, Passage>, 3> best{};
    for (Candidate& candidate : nearby) {
        if (candidate.cost > std::min(farthest * nearby.front().cost, negligible * best[0].first.cost))
            break;
        // A forearm that sees a knuckle only from the wrist has no claim on it, even if the hand's bone is hidden.
        const auto startsThere = [&](const Candidate& nearer) {
            return nearer.hidden && (bones[nearer.slot].joint - candidate.nearest).norm() < doubleRounding;
        };
        if (std::ranges::any_of(nearby, startsThere))
            continue;
        std::pair tried{candidate, body.passage(candidate.nearest, point)};
        candidate.hidden = tried.second.crossesGap;
        if (candidate.hidden)
            continue;
        if (tried.second.leavesOtherPiece)
            tried.first.cost *= otherPiecePenalty;
        for (auto& held : best)
            if (tried.first.cost < held.first.cost)
                std::swap(tried, held);
    }

    Claim claim{.acrossGap = std::isinf(best[0].first.cost)};
    if (claim.acrossGap)
        best[0] = {nearby.front(), body.passage(nearby.front().nearest, point)};
    claim.fromBone = (body.position(point) - best[0].first.nearest).cast<float>();
    claim.under = best[0].second.under;
    float sum = 0;
    for (std::size_t rank = 0; rank < best.size(); ++rank) {
        const Candidate& candidate = best[rank].first;
        claim.shares[rank] = {candidate.slot,
                              static_cast<float>(std::pow(best[0].first.cost / candidate.cost, sharpness))};
        sum += claim.shares[rank].weight;
    }
    for (Influence& share : claim.shares)
        share.weight /= sum;
    return claim;
}

} // namespace

std::vector<Claim> boneClaims(const Body& body, std::span<const Bone> bones, const Progress& progress,
                              double progressShare) {
    std::vector<Bone> fitted(bones.begin(), bones.end());
    for (Bone& bone : fitted)
        if (bone.endOfChain)
            bone.segments.front() = intoWhatLiesBeyond(body, bone.segments.front());

    std::vector<Claim> claims(body.pointCount());
    constexpr std::size_t batch = 16384;
    for (std::size_t first = 0; first < claims.size(); first += batch) {
        progress.reach(progressShare * first / claims.size());
        using Range = tbb::blocked_range<PointIndex>;
        tbb::parallel_for(Range(first, std::min(first + batch, claims.size())), [&](const Range& range) {
            std::vector<Candidate> candidates(bones.size());
            for (PointIndex point = range.begin(); point != range.end(); ++point) {
                for (std::size_t slot = 0; slot < bones.size(); ++slot)
                    candidates[slot] = candidateOf(fitted[slot], slot, body.position(point), body.normal(point));
                claims[point] = claimOf(body, point, bones, candidates);
            }
        });
    }
    return claims;
}

} // namespace sinew
