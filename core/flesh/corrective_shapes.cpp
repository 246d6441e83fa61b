#include "core/flesh/corrective_shapes.h"

#include "core/flesh/dual_quaternions.h"
#include "core/flesh/elastic_flesh.h"

#include <algorithm>
#include <numeric>

namespace sinew {
namespace {

/// A joint that turns less loses under 4% of its thickness.
constexpr double leastCorrectedTurn = 30 * radiansPerDegree;
/// Of the worst pose's distortion. A pose with less is not worth a shape.
constexpr float leastCorrectedShare = 0.01f;
/// Of the diagonal; 0.4 mm on a person. Every move is shortened by this, so that a shape ends smoothly and stays
/// sparse.
constexpr float leastCorrectingMove = 2e-4f;
/// Where blending flattens the skin to this share, only half of a move is made up for: all would be a spike.
constexpr double flattenedBlend = 0.15;

/// The places of the poses, worst first, with each one's twin after it.
std::vector<std::size_t> worstPoses(std::span<const ExtremePose> extremes, std::vector<float> distortions, int most) {
    std::vector<std::size_t> chosen;
    const float least = leastCorrectedShare * std::ranges::max(distortions);
    while (std::ssize(chosen) < most) {
        const std::size_t worst = std::ranges::max_element(distortions) - distortions.begin();
        if (distortions[worst] <= least)
            break;
        std::vector<std::size_t> pair{worst};
        distortions[worst] = 0;
        // The twin's two ways about the same axis may be swapped, and its worse one is the mirror image.
        for (std::size_t each = 0; each < extremes.size(); ++each)
            if (const ExtremePose& other = extremes[each];
                other.range.joint == extremes[worst].twin && other.twin != other.range.joint &&
                other.axis == extremes[worst].axis && distortions[each] > (pair.size() > 1 ? distortions[pair[1]] : 0))
                pair = {worst, each};
        distortions[pair.back()] = 0;
        if (std::ssize(chosen) + std::ssize(pair) <= most)
            chosen.insert(chosen.end(), pair.begin(), pair.end());
    }
    return chosen;
}

/// The move in the bind pose that skinning turns into this one, by damped least squares.
Vec3f beforeSkinning(const Vec3f& move, const Row& row, const SkinMatrices& pose) {
    if (move.norm() <= leastCorrectingMove)
        return Vec3f::Zero();
    Mat3 blend = Mat3::Zero();
    for (const auto& [joint, weight] : row)
        blend += weight * pose[joint].linear();
    const Vec3 wanted = ((1 - leastCorrectingMove / move.norm()) * move).cast<double>();
    const Mat3 normal = blend.transpose() * blend + flattenedBlend * flattenedBlend * Mat3::Identity();
    return (normal.inverse() * (blend.transpose() * wanted)).cast<float>();
}

} // namespace

std::vector<ExtremePose> extremePoses(const JointRanges& ranges, std::span<const int> twins) {
    std::vector<ExtremePose> extremes;
    for (const JointRange& range : ranges.all())
        for (int axis = 0; axis < 3; ++axis)
            for (const double angle : {range.most[axis], range.least[axis]})
                if (std::abs(angle) >= leastCorrectedTurn)
                    extremes.push_back({range, axis, angle, twins[range.joint]});
    return extremes;
}

std::vector<Corrective> fitCorrectives(const SkinProblem& problem, std::span<const ExtremePose> extremes, int most,
                                       const Progress& progress) {
    if (extremes.empty())
        return {};
    const BoundSurface& surface = problem.surface;
    // What follows one joint alone is rigid, and stays so.
    std::vector<bool> free = surface.editable;
    for (std::size_t point = 0; point < free.size(); ++point)
        free[point] = free[point] && surface.rows[point].size() > 1;
    const ElasticFlesh flesh(surface, *problem.hierarchy, Thickness(surface.view(), progress.part(0, 0.2)), free);
    std::vector<float> distortions;
    for (const PoseBatch& batch : inBatches(problem.poses)) {
        progress.part(0.2, 0.5).step(distortions.size(), extremes.size());
        const Lanes each = flesh.distortion(surface.skinned(batch, surface.rows));
        distortions.insert(distortions.end(), each.begin(), each.end());
    }
    distortions.resize(extremes.size());

    std::vector<Corrective> correctives;
    std::vector<SkinMatrices> poses;
    for (const std::size_t pose : worstPoses(extremes, std::move(distortions), most)) {
        correctives.push_back({pose});
        poses.push_back(problem.poses[pose]);
    }
    const std::vector<PoseBatch> batches = inBatches(poses);
    const std::vector<LanePoints> guides = dualQuaternionSkin(surface, poses, std::vector<float>(free.size(), 1));
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        const LanePoints wanted = flesh.relaxed(guides[batch], progress.part(0.5, 1).step(batch, batches.size()));
        const LanePoints played = surface.skinned(batches[batch], surface.rows);
        for (std::size_t each = batch * posesInBatch; each < std::min((batch + 1) * posesInBatch, poses.size()); ++each)
            for (std::size_t point = 0; point < free.size(); ++point)
                correctives[each].moves.push_back(
                    free[point]
                        ? beforeSkinning((wanted[point] - played[point]).at(static_cast<int>(each % posesInBatch)),
                                         surface.rows[point], poses[each])
                        : Vec3f::Zero());
    }
    return correctives;
}

} // namespace sinew
