#include "core/flesh/skin_decomposition.h"

#include "core/flesh/dual_quaternions.h"
#include "core/flesh/elastic_flesh.h"
#include "core/flesh/nearby_joints.h"
#include "core/flesh/weight_fit.h"
#include "core/mesh/triangle_geometry.h"

#include <algorithm>
#include <numeric>
#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

namespace sinew {
namespace {

/// Of the flesh's thickness: how far along the skin a joint's weight may spread.
constexpr float spreadShare = 0.6f;
/// Of the flesh's thickness: a change of place that is not worth changing all of a point's weights for.
constexpr float indifferentShare = 0.01f;
/// The same as a share of the diagonal, for an imitation.
constexpr float indifferentInImitation = 5e-4f;
/// Helpers are chosen on a sample of the points. This many leave some dozens even on a wrist.
constexpr std::size_t pointsForChoosing = 3000;
/// Of the error that weights alone leave. A helper that takes off less is not worth its cost in a game.
constexpr double leastHelperGain = 0.001;
/// Of the diagonal. An error counts as a share of the flesh's thickness, but not of less, or fingers would get every
/// helper.
constexpr float thinnestCounted = 0.02f;
/// Turns of the helpers and the weights towards the solved flesh.
constexpr int approachingSteps = 4;
/// Turns of the solve and the fit. In the first third a point may have any number of joints.
constexpr int refiningSteps = 36;
constexpr int imitatingSteps = 12;
constexpr int anyNumber = static_cast<int>(maxJointsInSkin);

/// The fits of all points whose weights have a choice.
class SkinFits {
public:
    SkinFits(const SkinProblem& problem, std::span<const float> reach, std::vector<float> indifference)
        : problem_(&problem), surface_(&problem.surface), batches_(inBatches(problem.poses)),
          nearby_(nearbyJoints(problem.surface, *problem.hierarchy, problem.helpers, reach)),
          indifference_(std::move(indifference)), rows_(problem.surface.rows), drives_(problem, {}) {}

    std::vector<bool> freePoints() const {
        std::vector<bool> free(nearby_.size());
        for (PointIndex point = 0; point < free.size(); ++point)
            free[point] = hasChoice(point);
        return free;
    }

    /// Chooses the helpers and fits every point. `importance` weighs each point's squared error.
    void start(std::span<const LanePoints> targets, std::span<const float> importance, const Progress& progress) {
        std::vector<bool> refused(surface_->held.size());
        for (const HelperCandidate& helper : problem_->helpers)
            refused[helper.joint] = !helper.present;
        if (problem_->mostHelpers > 0)
            chooseHelpers(targets, importance, refused, progress);
        for (std::vector<JointSlot>& joints : nearby_)
            std::erase_if(joints, [&](JointSlot joint) { return refused[joint]; });
        std::vector<HelperCandidate> chosen = problem_->helpers;
        std::erase_if(chosen, [&](const HelperCandidate& helper) { return refused[helper.joint]; });
        drives_ = HelperDrives(*problem_, chosen);
        fits_ = fitsOf(1, progress);
        fitWeights(targets, false);
    }

    /// Takes up the fit, carried on by this share of its last change.
    void advance(float momentum) {
        for (const WeightFit& fit : fits_)
            fit.writeRow(rows_[fit.point()], momentum);
        drives_.pose(batches_, momentum);
    }

    LanePoints played(std::size_t batch) const { return surface_->skinned(batches_[batch], rows_); }

    /// One step for the helpers, and one for the weights.
    void refit(std::span<const LanePoints> targets, std::span<const float> importance, bool limited) {
        drives_.fit(batches_, rows_, targets, importance);
        drives_.pose(batches_);
        fitWeights(targets, limited);
    }

    /// The greatest distance of any point from its target.
    double worstMiss(std::span<const LanePoints> targets) const {
        float worst = 0;
        for (std::size_t batch = 0; batch < batches_.size(); ++batch)
            for (std::size_t point = 0; const LanePoint& place : played(batch)) {
                const LanePoint miss = place - targets[batch][point++];
                worst = std::max(worst, miss.dot(miss).maxCoeff());
            }
        return std::sqrt(worst);
    }

    FittedSkin result() {
        advance(0);
        return {rows_, drives_.drives()};
    }

private:
    void fitWeights(std::span<const LanePoints> targets, bool limited) {
        tbb::parallel_for_each(fits_, [&](WeightFit& fit) {
            const int limit = limited ? surface_->limits[fit.point()] : anyNumber;
            fit.aimAt(targets);
            fit.reduceTo(limit);
            fit.solve(limit);
        });
    }

    bool hasChoice(PointIndex point) const {
        const auto isFree = [&](const Influence& each) { return !surface_->held[each.slot]; };
        return surface_->editable[point] &&
               std::ranges::count_if(surface_->rows[point], isFree) + std::ssize(nearby_[point]) > 1;
    }

    std::vector<WeightFit> fitsOf(std::size_t stride, const Progress& progress) const {
        std::vector<WeightFit> fits;
        for (PointIndex point = 0, seen = 0; point < nearby_.size(); ++point) {
            progress.poll();
            if (hasChoice(point) && seen++ % stride == 0)
                fits.emplace_back(*surface_, batches_, point, nearby_[point], indifference_[point]);
        }
        return fits;
    }

    /// What each refused helper that is near the point would take off its error.
    using Gains = std::vector<std::pair<JointSlot, double>>;

    Gains gainsAt(WeightFit& fit, const std::vector<bool>& refused) const {
        for (const JointSlot joint : nearby_[fit.point()])
            fit.bar(joint, refused[joint]);
        fit.solve(anyNumber);
        Gains gains;
        for (const JointSlot joint : nearby_[fit.point()])
            if (refused[joint])
                gains.emplace_back(joint, fit.gainFrom(joint));
        return gains;
    }

    /// The one with the most gain for each joint that it costs, if that is over `least` and there is room for it.
    const HelperCandidate* bestHelper(std::span<const double> gains, double least, int room) const {
        const HelperCandidate* best = nullptr;
        for (const HelperCandidate& helper : problem_->helpers)
            if (const double gain = (gains[helper.joint] + gains[helper.twin]) / 2;
                gain > least && room >= (helper.twin == helper.joint ? 1 : 2)) {
                best = &helper;
                least = gain;
            }
        return best;
    }

    void chooseHelpers(std::span<const LanePoints> targets, std::span<const float> importance,
                       std::vector<bool>& refused, const Progress& progress) const {
        std::vector<WeightFit> sample =
            fitsOf(1 + std::ranges::count(freePoints(), true) / pointsForChoosing, progress);
        std::vector<Gains> gains(sample.size());
        tbb::parallel_for(std::size_t{0}, sample.size(), [&](std::size_t each) {
            sample[each].aimAt(targets);
            gains[each] = gainsAt(sample[each], refused);
        });
        double least = 0;
        for (const WeightFit& fit : sample)
            least += leastHelperGain * importance[fit.point()] *
                     std::max(fit.error(), std::pow(indifference_[fit.point()], 2));
        for (int room = problem_->mostHelpers; room > 0;) {
            progress.poll();
            std::vector<double> totals(refused.size());
            for (std::size_t each = 0; each < sample.size(); ++each)
                for (const auto& [joint, gain] : gains[each])
                    totals[joint] += importance[sample[each].point()] * gain;
            const HelperCandidate* best = bestHelper(totals, least, room);
            if (best == nullptr)
                return;
            refused[best->joint] = refused[best->twin] = false;
            room -= best->twin == best->joint ? 1 : 2;
            tbb::parallel_for(std::size_t{0}, sample.size(), [&](std::size_t each) {
                if (std::ranges::any_of(gains[each], [&](const auto& gain) { return !refused[gain.first]; }))
                    gains[each] = gainsAt(sample[each], refused);
            });
        }
    }

    const SkinProblem* problem_;
    const BoundSurface* surface_;
    std::vector<PoseBatch> batches_;
    std::vector<std::vector<JointSlot>> nearby_;
    std::vector<float> indifference_;
    std::vector<WeightFit> fits_;
    std::vector<Row> rows_;
    HelperDrives drives_;
};

std::vector<float> scaledBy(std::vector<float> values, float factor) {
    for (float& value : values)
        value *= factor;
    return values;
}

std::vector<float> areasOf(const BoundSurface& surface) {
    const std::vector<double> areas = pointAreas(surface.view());
    return {areas.begin(), areas.end()};
}

} // namespace

FittedSkin fitElasticFlesh(const SkinProblem& problem, const Thickness& thickness, const Progress& progress) {
    const BoundSurface& surface = problem.surface;
    const std::vector<float> across = thickness.atPoints();
    SkinFits fits(problem, scaledBy(across, spreadShare), scaledBy(across, indifferentShare));
    const ElasticFlesh flesh(surface, *problem.hierarchy, thickness, fits.freePoints());
    progress.reach(0.05);
    const std::vector<LanePoints> guides =
        dualQuaternionSkin(surface, problem.poses, std::vector<float>(across.size(), 1));
    std::vector<LanePoints> targets(guides.size());
    progress.reach(0.1);
    tbb::parallel_for(std::size_t{0}, guides.size(),
                      [&](std::size_t batch) { targets[batch] = flesh.relaxed(guides[batch], progress); });
    progress.reach(0.25);

    std::vector<float> importance = areasOf(surface);
    for (std::size_t point = 0; point < importance.size(); ++point)
        importance[point] /= std::pow(std::max(across[point], thinnestCounted), 2);
    fits.start(targets, importance, progress);

    for (int step = 0; step < approachingSteps; ++step) {
        fits.advance(momentumAt(step));
        fits.refit(targets, importance, false);
    }
    const int firstLimited = refiningSteps / 3;
    for (int step = 0; step < refiningSteps; ++step) {
        progress.part(0.35, 1).step(step, refiningSteps);
        fits.advance(momentumAt(step <= firstLimited ? step : step - firstLimited));
        tbb::parallel_for(std::size_t{0}, guides.size(), [&](std::size_t batch) {
            targets[batch] = fits.played(batch);
            flesh.step(guides[batch], targets[batch]);
        });
        fits.refit(targets, flesh.stiffness(), step >= firstLimited);
    }
    return fits.result();
}

ImitatedSkin fitDualQuaternions(const SkinProblem& problem, std::span<const float> shares, const Progress& progress) {
    const BoundSurface& surface = problem.surface;
    const std::size_t count = surface.points.size();
    SkinFits fits(problem, std::vector<float>(count, 0), std::vector<float>(count, indifferentInImitation));
    const std::vector<LanePoints> targets = dualQuaternionSkin(surface, problem.poses, shares);
    const double worstBefore = fits.worstMiss(targets);
    progress.reach(0.3);
    const std::vector<float> importance = areasOf(surface);
    fits.start(targets, importance, progress);
    for (int step = 0; step < imitatingSteps; ++step) {
        progress.part(0.5, 1).step(step, imitatingSteps);
        fits.advance(momentumAt(step));
        fits.refit(targets, importance, step >= imitatingSteps / 3);
    }
    FittedSkin skin = fits.result();
    return {std::move(skin), worstBefore, fits.worstMiss(targets)};
}

} // namespace sinew
