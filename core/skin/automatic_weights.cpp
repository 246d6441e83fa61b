#include "core/skin/automatic_weights.h"

#include "core/mesh/stitching.h"
#include "core/skin/binding_check.h"
#include "core/skin/carried_pieces.h"
#include "core/skin/claim_diffusion.h"
#include "core/skin/coarse_proxy.h"
#include "core/skin/part_claims.h"
#include "core/skin/weak_claims.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace sinew {
namespace {

/// In heights of the body.
constexpr float widestSeam = 5e-4f;
/// Of the body's area. A bone that moves so much far skin, or tears so much, has an absurd share.
constexpr double absurdFarSkin = 0.002;
constexpr double absurdStretched = 0.002;
/// What such a bone's claims cost on the second try: as much as being a quarter farther away.
constexpr double retryHandicap = 2.5;
/// Beyond these, about every other bone got skin that its artist gave to another: see docs/figures.md.
constexpr double doubtfulContest = 0.004;
constexpr double doubtfulOutOfSight = 0.03;

std::vector<Bone> moved(std::span<const Bone> given, const Affine& change) {
    std::vector<Bone> bones(given.begin(), given.end());
    for (Bone& bone : bones) {
        bone.joint = change * bone.joint;
        for (Segment& segment : bone.segments)
            segment = {change * segment.start, change * segment.end};
    }
    return bones;
}

struct Attempt {
    AutomaticWeights result;
    double absurdity = 0; ///< The sum over the doubts of how many times over the line each is.
    std::vector<ClaimWeakness> weaknesses;
};

void addDoubts(std::span<const BoneTrial> trials, Attempt& attempt) {
    std::vector<std::pair<double, Doubt>> doubts;
    for (std::size_t slot = 0; slot < trials.size(); ++slot) {
        const double far = trials[slot].farSkin / absurdFarSkin;
        const double stretched = trials[slot].stretched / absurdStretched;
        if (std::max(far, stretched) > 1)
            doubts.emplace_back(std::max(far, stretched), Doubt{far > 1 ? Doubt::Kind::FarSkin : Doubt::Kind::Stretch,
                                                                static_cast<JointSlot>(slot)});
    }
    std::ranges::stable_sort(doubts, std::greater(), &std::pair<double, Doubt>::first);
    for (const auto& [severity, doubt] : doubts) {
        attempt.absurdity += severity;
        attempt.result.doubts.push_back(doubt);
    }
}

/// A second try would not mend these, so they are only named, the worst first, and each pair of rivals once.
AutomaticWeights withWeakClaims(Attempt attempt) {
    std::multimap<double, Doubt, std::greater<>> ranked;
    for (std::size_t slot = 0; slot < attempt.weaknesses.size(); ++slot) {
        const ClaimWeakness& weakness = attempt.weaknesses[slot];
        const double contest = weakness.contested / doubtfulContest;
        const double outOfSight = weakness.outOfSight / doubtfulOutOfSight;
        if (std::max(contest, outOfSight) > 1)
            ranked.emplace(std::max(contest, outOfSight),
                           Doubt{contest > 1 ? Doubt::Kind::Contested : Doubt::Kind::OutOfSight,
                                 static_cast<JointSlot>(slot), weakness.rival});
    }
    std::vector<Doubt>& doubts = attempt.result.doubts;
    for (const Doubt& doubt : ranked | std::views::values) {
        const auto repeats = [&](const Doubt& other) {
            return other.bone == doubt.bone || (other.kind == Doubt::Kind::Contested && doubt.kind == other.kind &&
                                                other.bone == doubt.rival && other.rival == doubt.bone);
        };
        if (std::ranges::none_of(doubts, repeats))
            doubts.push_back(doubt);
    }
    return std::move(attempt.result);
}

Attempt attemptWith(const Body& body, std::span<const Bone> given, std::span<const JointSlot> suspects,
                    int maxInfluences, const Progress& progress) {
    const TwistShares twists(given);
    std::vector<FleshedBone> bones = fleshedBones(body, twists);
    for (const JointSlot slot : suspects)
        bones[slot].handicap += retryHandicap;
    std::vector<Claim> claims = boneClaims(body, bones, progress.part(0, 0.4));
    const PieceOwners owners = claimByParts(body, given, bones, claims);
    std::vector<PieceAccount> pieces = pieceRoles(body, claims, bones);
    for (const auto& [piece, owner] : owners)
        pieces[piece] = {.role = PieceRole::Segment,
                         .mainBone = owner,
                         .carriesOthers = bones[owner].label.part.kind != PartKind::Eye};

    Attempt attempt{{diffusedClaims(body, bones, claims, pieces, maxInfluences, progress.part(0.4, 0.95))}};
    AutomaticWeights& result = attempt.result;
    twists.share(body.surface().positions, result.weights);
    result.islands = fixRigidPieces(body, pieces, result.weights, progress);
    std::vector<PieceAccount> settled = pieces;
    for (const PointIndex island : result.islands) // they have a warning of their own
        settled[body.pieces().pieceOf[island]].role = PieceRole::Segment;
    attempt.weaknesses = weaknessesOf(body, bones, claims, settled, result.weights);

    std::vector<bool> exempt;
    exempt.reserve(claims.size());
    for (PointIndex point = 0; point < claims.size(); ++point)
        exempt.push_back(claims[point].isByPart || pieces[body.pieces().pieceOf[point]].role != PieceRole::Skin);
    addDoubts(tryBends(body, bones, result.weights, exempt), attempt);
    for (std::size_t slot = 0; slot < bones.size(); ++slot)
        if (bones[slot].label.part.kind == PartKind::Eye && bones[slot].startsPart && !bones[slot].competes() &&
            std::ranges::count(owners | std::views::values, slot) == 0)
            result.doubts.push_back({Doubt::Kind::NoEyeball, static_cast<JointSlot>(slot)});
    return attempt;
}

/// A second try is for the bones whose shares were absurd: it ends them by the skin, and lets them claim less.
AutomaticWeights weightsOf(const Body& body, std::span<const Bone> given, int maxInfluences, const Progress& progress) {
    Attempt first = attemptWith(body, given, {}, maxInfluences, progress.part(0, 0.8));
    std::vector<Bone> revised(given.begin(), given.end());
    std::vector<JointSlot> suspects;
    std::vector<Doubt> strayTips;
    for (const auto& [kind, slot, rival] : first.result.doubts) {
        Bone& bone = revised[slot];
        if (kind == Doubt::Kind::FarSkin)
            suspects.push_back(slot);
        if (kind != Doubt::Kind::NoEyeball && bone.end == BoneEnd::Tip) {
            bone.end = BoneEnd::Guess;
            strayTips.push_back({Doubt::Kind::StrayTip, slot});
        }
    }
    if (suspects.empty() && strayTips.empty())
        return withWeakClaims(std::move(first));
    Attempt second = attemptWith(body, revised, suspects, maxInfluences, progress.part(0.8, 1));
    if (second.absurdity > first.absurdity / 2)
        return withWeakClaims(std::move(first));
    second.result.doubts.insert(second.result.doubts.begin(), strayTips.begin(), strayTips.end());
    return withWeakClaims(std::move(second));
}

/// The surface is welded already, so only the points that stitching moves can join others.
Welding withSeamsClosed(const SurfaceView& surface) {
    const std::vector<Vec3f> stitched = stitchedPoints(surface, widestSeam);
    const auto placeOf = [&](std::size_t point) {
        return std::array{stitched[point].x(), stitched[point].y(), stitched[point].z()};
    };
    std::map<std::array<float, 3>, std::optional<PointIndex>> seams;
    for (std::size_t point = 0; point < stitched.size(); ++point)
        if (stitched[point] != surface.positions[point])
            seams.try_emplace(placeOf(point));
    Welding closed;
    for (std::size_t point = 0; point < stitched.size(); ++point) {
        auto joined = static_cast<PointIndex>(closed.points.size());
        if (const auto seam = seams.find(placeOf(point)); seam != seams.end())
            seam->second = joined = seam->second.value_or(joined);
        if (joined == closed.points.size())
            closed.points.push_back(stitched[point]);
        closed.pointOf.push_back(joined);
    }
    for (const auto& [a, b, c] : surface.triangles)
        if (const Triangle merged{closed.pointOf[a], closed.pointOf[b], closed.pointOf[c]};
            merged[0] != merged[1] && merged[1] != merged[2] && merged[2] != merged[0])
            closed.triangles.push_back(merged);
    return closed;
}

/// The solve grows faster than the mesh, and weights hold no detail that so many points could not carry.
AutomaticWeights weightsOfAnyDensity(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                     const Progress& progress) {
    constexpr std::size_t mostPointsSolved = 60'000;
    constexpr float cellSize = 1.0f / 200; // in heights of the body
    if (surface.points.size() <= mostPointsSolved)
        return weightsOf({surface.points, surface.triangles}, bones, maxInfluences, progress);
    const CoarseProxy proxy(surface, cellSize);
    const Welding& coarse = proxy.surface();
    const AutomaticWeights found = weightsOf({coarse.points, coarse.triangles}, bones, maxInfluences, progress);
    AutomaticWeights result{.weights = proxy.refine(found.weights), .doubts = found.doubts};
    std::set<PointIndex> islands(found.islands.begin(), found.islands.end());
    for (PointIndex point = 0; point < surface.points.size(); ++point)
        if (islands.erase(coarse.pointOf[point]) > 0)
            result.islands.push_back(point);
    return result;
}

} // namespace

AutomaticWeights automaticWeights(const Welding& surface, std::span<const Bone> bones, int maxInfluences,
                                  const Progress& progress) {
    AutomaticWeights result{Weights(surface.points.size(), maxInfluences)};
    if (surface.points.empty())
        return result;
    const Affine change = toUnitSize(surface);
    const std::vector<Vec3f> points = movedPoints(surface.points, change);
    const Welding closed = withSeamsClosed({points, surface.triangles});

    const AutomaticWeights ofClosed = weightsOfAnyDensity(closed, moved(bones, change), maxInfluences, progress);
    std::set<PointIndex> islands(ofClosed.islands.begin(), ofClosed.islands.end());
    for (PointIndex point = 0; point < points.size(); ++point) {
        result.weights.setRow(point, ofClosed.weights.row(closed.pointOf[point]));
        if (islands.erase(closed.pointOf[point]) > 0)
            result.islands.push_back(point);
    }
    result.doubts = ofClosed.doubts;
    progress.reach(1);
    return result;
}

} // namespace sinew
