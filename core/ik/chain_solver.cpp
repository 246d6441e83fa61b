#include "core/ik/chain_solver.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <Eigen/Cholesky>

#include <algorithm>

namespace sinew {
namespace {

/// A share of the tolerance. A step that gains less has met a goal that is out of reach.
constexpr double stalledShare = 1e-4;

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A joint without limits turns about the world's axes, which have no gimbal lock; one with limits by its own angles.
struct FreeJoint {
    int index = 0;
    double weight = 1; ///< How readily it turns.
    Vec3 angles = Vec3::Zero();
};

/// Damped least squares and the Jacobian transpose with its step length, after Buss, "Introduction to inverse
/// kinematics with Jacobian transpose, pseudoinverse and damped least squares methods", 2004.
class Solver {
public:
    Solver(const Hierarchy& hierarchy, std::span<const int> joints, std::span<const Effector> effectors, Pose& pose,
           std::vector<Affine>& worlds)
        : hierarchy_(&hierarchy), effectors_(effectors), pose_(&pose), worlds_(&worlds) {
        for (const int index : joints)
            if (invertible(worlds[index]))
                joints_.push_back({index});
        std::ranges::sort(joints_, {}, &FreeJoint::index);
        measure();
    }

    double length() const { return length_; }
    double residual() const { return errors().norm(); }

    double miss() const {
        double farthest = 0;
        for (const Effector& effector : effectors_)
            farthest = std::max(farthest, (effector.position - positionOf(effector.node)).norm());
        return farthest;
    }

    /// Turns every joint a little. A straight chain has no first-order way to get shorter.
    void perturb(double angle) {
        VectorXd step(3 * joints_.size());
        for (Eigen::Index freedom = 0; freedom < step.size(); ++freedom)
            step[freedom] = angle * std::cos(static_cast<double>(freedom * freedom)); // any irregular pattern will do
        readAngles();
        take(step);
    }

    /// Returns the number of steps.
    int descend(StepRule rule, double tolerance) {
        const int mostSteps = rule == StepRule::DampedLeastSquares ? 200 : 2000;
        readAngles();
        VectorXd error = errors();
        int steps = 0;
        for (; steps < mostSteps && error.norm() > tolerance && !joints_.empty(); ++steps) {
            const double before = error.norm();
            takeByLineSearch(stepFor(rule, error), error);
            if (before - error.norm() < stalledShare * tolerance)
                break;
        }
        return steps;
    }

private:
    Vec3 positionOf(int index) const { return (*worlds_)[index].translation(); }

    void measure() {
        double longest = 0;
        std::vector<double> bones(joints_.size());
        for (const Effector& effector : effectors_) {
            double sum = 0;
            Vec3 below = positionOf(effector.node);
            for (auto place = std::ssize(joints_) - 1; place >= 0; --place) {
                if (!hierarchy_->inSubtree(effector.node, joints_[place].index))
                    continue;
                const double bone = (positionOf(joints_[place].index) - below).norm();
                below = positionOf(joints_[place].index);
                bones[place] = std::max(bones[place], bone);
                longest = std::max(longest, bone);
                sum += bone;
            }
            length_ = std::max(length_, sum);
        }
        length_ = length_ > 0 ? length_ : 1;
        for (std::size_t place = 0; place < joints_.size(); ++place)
            joints_[place].weight = bones[place] > floatRounding * length_ ? std::max(bones[place] / longest, 0.3) : 1;
    }

    void readAngles() {
        for (FreeJoint& joint : joints_)
            if (const Node& node = hierarchy_->node(joint.index); node.limits)
                joint.angles = toEuler((*pose_)[joint.index].turn, node.rotationOrder,
                                       (node.limits->least + node.limits->most) / 2);
        take(VectorXd::Zero(3 * std::ssize(joints_)));
    }

    /// A radian of orientation counts as much as this many metres of position.
    double lever() const { return 0.3 * length_; }

    VectorXd errors() const {
        VectorXd all = VectorXd::Zero(6 * std::ssize(effectors_));
        for (Eigen::Index row = 0; const Effector& effector : effectors_) {
            all.segment<3>(row) = effector.position - positionOf(effector.node);
            if (effector.rotation) {
                const Eigen::AngleAxisd turn(*effector.rotation * rotationOf((*worlds_)[effector.node]).conjugate());
                all.segment<3>(row + 3) = lever() * turn.angle() * turn.axis();
            }
            row += 6;
        }
        return all;
    }

    /// A column for each of the joint's three freedoms: what it turns about in the world.
    Mat3 axesOf(const FreeJoint& joint) const {
        const Node& node = hierarchy_->node(joint.index);
        if (!node.limits)
            return Mat3::Identity();
        Mat3 space = parentWorld(*hierarchy_, *worlds_, joint.index).linear() * node.rest.rotation.toRotationMatrix();
        const double handedness = space.determinant() < 0 ? -1 : 1;
        const std::array<int, 3> order = eulerAxes(node.rotationOrder);
        Mat3 axes;
        for (const int axis : {order[2], order[1], order[0]}) {
            axes.col(axis) = handedness * space.col(axis).normalized();
            space = space * fromAxisAngle(Vec3::Unit(axis), joint.angles[axis]).toRotationMatrix();
        }
        return axes;
    }

    MatrixXd jacobian() const {
        MatrixXd all = MatrixXd::Zero(6 * std::ssize(effectors_), 3 * std::ssize(joints_));
        for (Eigen::Index column = 0; const FreeJoint& joint : joints_) {
            const Mat3 axes = joint.weight * axesOf(joint);
            for (Eigen::Index row = 0; const Effector& effector : effectors_) {
                if (hierarchy_->inSubtree(effector.node, joint.index)) {
                    all.block<3, 3>(row, column) =
                        axes.colwise().cross(positionOf(effector.node) - positionOf(joint.index));
                    if (effector.rotation)
                        all.block<3, 3>(row + 3, column) = lever() * axes;
                }
                row += 6;
            }
            column += 3;
        }
        return all;
    }

    VectorXd unboundedStep(StepRule rule, const MatrixXd& slopes, const VectorXd& error) const {
        if (rule == StepRule::JacobianTranspose) {
            const VectorXd gradient = slopes.transpose().lazyProduct(error);
            const VectorXd effect = slopes.lazyProduct(gradient);
            return gradient * (error.dot(effect) / std::max(effect.squaredNorm(), std::numeric_limits<double>::min()));
        }
        // Damping that grows with the error keeps a far goal from shaking the chain, and vanishes near a reachable
        // one. Compare Sugihara, "Solvability-unconcerned inverse kinematics by the Levenberg-Marquardt method", 2011.
        MatrixXd normal = slopes.lazyProduct(slopes.transpose());
        normal.diagonal().array() += length_ * (0.25 * error.norm() + doubleRounding * length_);
        return slopes.transpose().lazyProduct(VectorXd(normal.llt().solve(error)));
    }

    /// Leaves out the freedoms that would push against a limit, so that the others make up for them.
    VectorXd stepFor(StepRule rule, const VectorXd& error) const {
        MatrixXd slopes = jacobian();
        for (;;) {
            VectorXd step = unboundedStep(rule, slopes, error);
            bool blocked = false;
            for (Eigen::Index column = 0; column < step.size(); ++column) {
                const FreeJoint& joint = joints_[column / 3];
                const auto& limits = hierarchy_->node(joint.index).limits;
                const double angle = joint.angles[column % 3];
                if (limits && ((step[column] < 0 && angle <= limits->least[column % 3]) ||
                               (step[column] > 0 && angle >= limits->most[column % 3]))) {
                    slopes.col(column).setZero();
                    blocked = true;
                }
                step[column] *= joint.weight;
            }
            if (!blocked)
                return step;
        }
    }

    void take(const VectorXd& step) {
        // From the tip, since each turn was worked out about the axes as they stood before any other.
        for (auto place = std::ssize(joints_) - 1; place >= 0; --place) {
            FreeJoint& joint = joints_[place];
            const Node& node = hierarchy_->node(joint.index);
            const Vec3 turn = step.segment<3>(3 * place);
            Quat& own = (*pose_)[joint.index].turn;
            if (node.limits) {
                joint.angles = (joint.angles + turn).cwiseMax(node.limits->least).cwiseMin(node.limits->most);
                own = fromEuler(joint.angles, node.rotationOrder);
            } else if (turn.norm() > 0) {
                own = turnedInWorld(own, node.rest, parentWorld(*hierarchy_, *worlds_, joint.index),
                                    fromAxisAngle(turn.normalized(), turn.norm()));
            }
        }
        int done = 0;
        for (const FreeJoint& joint : joints_) {
            if (joint.index >= done) {
                updateSubtree(*hierarchy_, joint.index, *pose_, *worlds_);
                done = hierarchy_->subtreeEnd(joint.index);
            }
        }
    }

    /// Halves the step for as long as that helps. A step that merely does no harm can swing from side to side for ever.
    void takeByLineSearch(const VectorXd& step, VectorXd& error) {
        const std::vector<FreeJoint> jointsBefore = joints_;
        const Pose poseBefore = *pose_;
        const auto takeShare = [&](double share) {
            joints_ = jointsBefore;
            *pose_ = poseBefore;
            take(share * step);
            return errors();
        };
        double best = 0;
        for (int halvings = 0; halvings < 12; ++halvings) {
            const double share = std::ldexp(1, -halvings);
            VectorXd now = takeShare(share);
            const double remains = now.norm() / error.norm();
            if (remains < 1) {
                error = std::move(now);
                best = share;
            } else if (best > 0) {
                break;
            }
            if (remains < 0.5)
                return;
        }
        takeShare(best);
    }

    const Hierarchy* hierarchy_;
    std::span<const Effector> effectors_;
    Pose* pose_;
    std::vector<Affine>* worlds_;
    std::vector<FreeJoint> joints_;
    double length_ = 0;
};

} // namespace

ChainResult solveChain(const Hierarchy& hierarchy, std::span<const int> joints, std::span<const Effector> effectors,
                       const ChainOptions& options, Pose& pose, std::vector<Affine>& worlds) {
    Solver solver(hierarchy, joints, effectors, pose, worlds);
    const double tolerance = options.tolerance * solver.length();
    if (solver.residual() <= tolerance)
        return {solver.miss()};
    solver.perturb(0.02 * std::min(solver.residual() / solver.length(), 0.2));
    const int steps = solver.descend(options.rule, tolerance);
    return {solver.miss(), steps};
}

} // namespace sinew
