#include "core/flesh/helper_drives.h"

#include "core/math/transform.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <tbb/parallel_for.h>

namespace sinew {
namespace {

/// A joint that turns less this way loses under 1% of its thickness by it.
constexpr double leastDrivingAngle = 17 * radiansPerDegree;
/// A drive goes on growing this far past the furthest pose that it was fitted in.
constexpr double drivenOvershoot = 1.15;
/// Holds a drive towards nothing, as firmly as this share of all poses at its furthest angle would.
constexpr double driveRidge = 0.0005;
/// Of one drive's scale. Three can act at once, and must not turn the helper inside out. A mitre of 130° needs the
/// other.
constexpr double mostShrinking = -0.3;
constexpr double mostSwelling = 1.5;
/// Of the helper's reach. A drive that moves its skin by less is not worth playing.
constexpr double leastDriveEffect = 0.01;

using Vec6 = Eigen::Matrix<double, 6, 1>;
using Mat6 = Eigen::Matrix<double, 6, 6>;

/// The joint's turn from rest in a pose; no pose stands for the bind pose.
Quat turnIn(const SkinProblem& problem, std::span<const Affine> pose, int joint) {
    const auto world = [&](int index) {
        return pose.empty() ? problem.boundWorlds[index] : pose[index] * problem.boundWorlds[index];
    };
    const Transform& rest = problem.hierarchy->node(joint).rest;
    const Affine parent = world(problem.hierarchy->parent(joint));
    if (!invertible(parent))
        return Quat::Identity();
    return rest.rotation.conjugate() * decompose(parent.inverse() * world(joint), rest.scale).transform.rotation;
}

/// Those of one pose, in which the readings have these values. At least half of them are zero.
void addEquations(const Eigen::VectorXd& values, const Mat6& block, const Vec6& pull, Eigen::MatrixXd& normal,
                  Eigen::VectorXd& right) {
    for (Eigen::Index row = 0; row < values.size(); ++row) {
        if (values[row] == 0)
            continue;
        right.segment<6>(6 * row) += values[row] * pull;
        for (Eigen::Index column = 0; column <= row; ++column) // the solver reads only the lower half
            if (values[column] != 0)
                normal.block<6, 6>(6 * row, 6 * column) += values[row] * values[column] * block;
    }
}

std::vector<TurnReading> readingsFor(NodeId joint, const Mat3& axes, std::span<const Quat> turns) {
    std::vector<TurnReading> readings;
    for (int axis = 0; axis < 3; ++axis)
        for (const double way : {1.0, -1.0}) {
            const AngleInput input = TurnReading::about(joint, axes, axis);
            double furthest = 0;
            for (const Quat& turn : turns)
                furthest = std::max(furthest, way * angleOf(input, turn));
            if (furthest > leastDrivingAngle)
                readings.push_back({input, way * drivenOvershoot * furthest});
        }
    return readings;
}

} // namespace

/// For each batch, the way from each point that a helper moves to its target.
struct HelperDrives::Misses {
    std::vector<LanePoints> ways;
    std::vector<PointIndex> placeOf; ///< For each point, where it is in those lists.
};

HelperDrives::HelperDrives(const SkinProblem& problem, std::span<const HelperCandidate> helpers) : problem_(&problem) {
    const Hierarchy& tree = *problem.hierarchy;
    for (const HelperCandidate& candidate : helpers) {
        if (!candidate.driven)
            continue;
        std::vector<Quat> turns;
        turns.reserve(problem.poses.size());
        for (const SkinMatrices& pose : problem.poses)
            turns.push_back(turnIn(problem, pose, candidate.source));
        const Mat3 axes = tree.node(candidate.joint).rest.rotation.toRotationMatrix();
        Helper helper{candidate.joint, problem.boundWorlds[candidate.joint],
                      (problem.boundWorlds[candidate.source].linear() * axes).colwise().normalized(),
                      readingsFor(tree.node(candidate.source).id, axes, turns)};
        helper.bound.linear().colwise().normalize();
        const Quat bound = turnIn(problem, {}, candidate.source);
        helper.values.resize(std::ssize(helper.readings), std::ssize(turns));
        for (Eigen::Index row = 0; row < helper.values.rows(); ++row)
            for (Eigen::Index pose = 0; pose < helper.values.cols(); ++pose)
                helper.values(row, pose) =
                    helper.readings[row].valueAt(turns[pose]) - helper.readings[row].valueAt(bound);
        helper.posed = helper.fitted = helper.earlier = Eigen::MatrixXd::Zero(6, helper.values.rows());
        if (!helper.readings.empty() && invertible(helper.bound))
            helpers_.push_back(std::move(helper));
    }
}

void HelperDrives::pose(std::span<PoseBatch> batches, float momentum) {
    for (Helper& helper : helpers_) {
        helper.posed = helper.fitted + momentum * (helper.fitted - helper.earlier);
        const Affine inwards = helper.bound.inverse();
        for (std::size_t slot = 0; slot < batches.size() * posesInBatch; ++slot) {
            const SkinMatrices& pose = problem_->poses[slot];
            const Vec6 drive = helper.posed.lazyProduct(helper.values.col(static_cast<Eigen::Index>(slot)));
            Affine matrix =
                pose[helper.joint] * helper.bound * Eigen::Scaling(Vec3(drive.tail<3>() + Vec3::Ones())) * inwards;
            matrix.translation() +=
                pose[problem_->hierarchy->parent(helper.joint)].linear() * (helper.offsetAxes * drive.head<3>());
            batches[slot / posesInBatch].set(static_cast<JointSlot>(helper.joint),
                                             static_cast<int>(slot % posesInBatch), matrix);
        }
    }
}

void HelperDrives::fit(std::span<const PoseBatch> batches, std::span<const Row> rows,
                       std::span<const LanePoints> targets, std::span<const float> importance) {
    std::vector<int> helperOf(problem_->boundWorlds.size(), -1);
    for (int each = 0; each < std::ssize(helpers_); ++each)
        helperOf[helpers_[each].joint] = each;
    std::vector<std::vector<Share>> shares(helpers_.size());
    Misses misses{std::vector<LanePoints>(batches.size()), std::vector<PointIndex>(rows.size())};
    std::vector<PointIndex> moved;
    for (PointIndex point = 0; point < rows.size(); ++point) {
        double helped = 0;
        for (const auto& [joint, weight] : rows[point])
            helped += helperOf[joint] >= 0 && weight > 0 ? weight : 0;
        if (helped == 0)
            continue;
        misses.placeOf[point] = static_cast<PointIndex>(moved.size());
        moved.push_back(point);
        for (const auto& [joint, weight] : rows[point])
            if (const double pull = importance[point] * weight; helperOf[joint] >= 0 && pull > 0)
                shares[helperOf[joint]].push_back({point, pull, pull * helped});
    }
    tbb::parallel_for(std::size_t{0}, batches.size(), [&](std::size_t batch) {
        misses.ways[batch].reserve(moved.size());
        for (const PointIndex point : moved)
            misses.ways[batch].push_back(targets[batch][point] -
                                         batches[batch].skinned(rows[point], problem_->surface.points[point]));
    });
    tbb::parallel_for(std::size_t{0}, helpers_.size(),
                      [&](std::size_t each) { fitOne(helpers_[each], shares[each], misses); });
}

void HelperDrives::fitOne(Helper& helper, std::span<const Share> shares, const Misses& misses) const {
    // A point at q in the helper's space moves by A offset + B diag(q) scale, so only moments of q are needed.
    const Affine inwards = helper.bound.inverse();
    double mass = 0;
    Vec3 first = Vec3::Zero();
    Vec3 second = Vec3::Zero();
    std::vector<std::array<LanePoint, 4>> pulls(misses.ways.size()); // the misses times q's coordinates, and times 1
    for (const auto& [point, pull, curvature] : shares) {
        const Vec3 own = inwards * problem_->surface.points[point].cast<double>();
        mass += curvature;
        first += curvature * own;
        second += curvature * own.cwiseAbs2();
        const Vec4f factors = (pull * own.homogeneous()).cast<float>();
        for (std::size_t batch = 0; batch < pulls.size(); ++batch)
            for (int each = 0; each < 4; ++each)
                pulls[batch][each].add(misses.ways[batch][misses.placeOf[point]], factors[each]);
    }
    helper.earlier = helper.fitted;
    if (mass <= 0 || second.sum() <= 0)
        return;
    helper.reach = std::sqrt(second.sum() / mass);
    const Eigen::Index count = helper.values.rows();
    Vec6 ridge;
    ridge << Vec3::Constant(mass), Vec3::Constant(second.sum() / 3);
    const Eigen::VectorXd ridges = (driveRidge * static_cast<double>(helper.values.cols()) * ridge).replicate(count, 1);
    Eigen::MatrixXd normal = ridges.asDiagonal();
    Eigen::VectorXd right = -ridges.cwiseProduct(helper.posed.reshaped());
    for (Eigen::Index slot = 0; slot < helper.values.cols(); ++slot) {
        const SkinMatrices& pose = problem_->poses[slot];
        const Mat3 a = pose[problem_->hierarchy->parent(helper.joint)].linear() * helper.offsetAxes;
        const Mat3 b = pose[helper.joint].linear() * helper.bound.linear();
        const Mat3 mixed = a.transpose() * b * first.asDiagonal();
        Mat6 block;
        block << mass * a.transpose() * a, mixed, mixed.transpose(),
            Mat3(second.cwiseProduct(b.colwise().squaredNorm().transpose()).asDiagonal());
        const auto pulled = [&](int each) {
            return Vec3(pulls[slot / posesInBatch][each].at(static_cast<int>(slot % posesInBatch)).cast<double>());
        };
        Vec6 pull;
        pull << a.transpose() * pulled(3), b.col(0).dot(pulled(0)), b.col(1).dot(pulled(1)), b.col(2).dot(pulled(2));
        addEquations(helper.values.col(slot), block, pull, normal, right);
    }
    const Eigen::VectorXd change = normal.ldlt().solve(right);
    if (!change.allFinite())
        return;
    helper.fitted = helper.posed + change.reshaped(6, count);
    helper.fitted.bottomRows<3>() = helper.fitted.bottomRows<3>().cwiseMax(mostShrinking).cwiseMin(mostSwelling);
}

std::vector<HelperDrive> HelperDrives::drives() const {
    std::vector<HelperDrive> all;
    for (const Helper& helper : helpers_)
        for (Eigen::Index each = 0; each < helper.fitted.cols(); ++each) {
            HelperDrive drive{helper.joint, helper.readings[each], helper.fitted.col(each).head<3>(),
                              helper.fitted.col(each).tail<3>()};
            if (drive.offset.norm() <= leastDriveEffect * helper.reach)
                drive.offset.setZero();
            if (drive.scale.norm() <= leastDriveEffect)
                drive.scale.setZero();
            all.push_back(drive);
        }
    return all;
}

} // namespace sinew
