#include "core/fit/probe_errors.h"

#include "core/math/rounding.h"

namespace sinew {
namespace {

/// One coordinate of how far each lever's end moves.
auto movement(const auto& levers, const std::pair<Mat3, Vec3>& effect, int axis) {
    const Vec3f row = effect.first.row(axis).cast<float>();
    return levers.col(0) * row[0] + levers.col(1) * row[1] + levers.col(2) * row[2] +
           static_cast<float>(effect.second[axis]);
}

} // namespace

ProbeErrors::ProbeErrors(const Hierarchy& hierarchy, std::span<const Pose> poses,
                         std::span<const std::vector<Vec3>> probes)
    : hierarchy_(&hierarchy), firstProbes_{0}, poses_(hierarchy.size()) {
    for (const std::vector<Vec3>& own : probes)
        firstProbes_.push_back(firstProbes_.back() + 1 + std::ssize(own));
    for (const Pose& pose : poses) {
        const std::vector<Affine> worlds = forwardKinematics(hierarchy, pose);
        const Vec3& origin =
            origins_.emplace_back(worlds.empty() ? Vec3::Zero() : Vec3(worlds[worlds.size() / 2].translation()));
        View::Points& places = places_.emplace_back(firstProbes_.back(), 3);
        for (int node = 0; node < hierarchy.size(); ++node) {
            poses_[node].push_back(pose[node]);
            Eigen::Index row = firstProbes_[node];
            places.row(row) = (worlds[node].translation() - origin).cast<float>();
            for (const Vec3& probe : probes[node])
                places.row(++row) = (worlds[node] * probe - origin).cast<float>();
        }
        errors_.emplace_back(View::Points::Zero(firstProbes_.back(), 3));
    }
}

ProbeErrors::View ProbeErrors::viewFrom(int node, std::span<const double> allowed) const {
    View view;
    view.owner_ = this;
    view.node_ = node;
    view.first_ = firstProbes_[node];
    const Eigen::Index count = firstProbes_[hierarchy_->subtreeEnd(node)] - view.first_;
    Eigen::ArrayXf limits(count);
    for (int below = node; below < hierarchy_->subtreeEnd(node); ++below)
        limits.segment(firstProbes_[below] - view.first_, firstProbes_[below + 1] - firstProbes_[below]) =
            static_cast<float>(allowed[below]);
    view.strictness_ = limits.square().inverse();
    view.frames_.resize(places_.size());
    for (std::size_t frame = 0; frame < places_.size(); ++frame) {
        View::Frame& each = view.frames_[frame];
        each.axes = Mat3::Identity();
        for (int above = hierarchy_->parent(node); above != Hierarchy::noParent; above = hierarchy_->parent(above))
            each.axes = poses_[above][frame].local(hierarchy_->node(above).rest).matrix().linear() * each.axes;
        each.local = poses_[node][frame].local(hierarchy_->node(node).rest).matrix();
        const Mat3 own = each.axes * each.local.linear();
        each.intoOwn = std::isnormal(own.determinant()) ? Mat3(own.inverse()) : Mat3::Zero();
        const auto errors = errors_[frame].middleRows(view.first_, count);
        each.levers = places_[frame].middleRows(view.first_, count) + errors;
        each.levers.rowwise() -= each.levers.row(0).eval();
        each.reach = std::sqrt(each.levers.square().rowwise().sum().maxCoeff());
        each.slack = (limits - errors.square().rowwise().sum().sqrt()).minCoeff();
    }
    return view;
}

std::pair<Mat3, Vec3> ProbeErrors::View::effectOf(int frame, const NodePose& pose) const {
    const Frame& now = frames_[frame];
    const Transform local = pose.local(owner_->hierarchy_->node(node_).rest);
    const Mat3 change = local.rotation.toRotationMatrix() * local.scale.asDiagonal() - now.local.linear();
    return {now.axes * change * now.intoOwn, now.axes * (local.translation - now.local.translation())};
}

double ProbeErrors::View::relativeError(int frame, const NodePose& pose) const {
    const Frame& now = frames_[frame];
    // A node that is scaled to nothing shows no errors, so it has to keep its very pose.
    if (now.intoOwn.isZero(0))
        return pose.scale.isApprox(owner_->poseOf(node_, frame).scale, doubleRounding) ||
                       pose.scale.isZero(doubleRounding)
                   ? 0
                   : 2;
    const auto effect = effectOf(frame, pose);
    if (effect.first.norm() * now.reach + effect.second.norm() < now.slack)
        return 1;
    const auto errors = owner_->errors_[frame].middleRows(first_, strictness_.size());
    const auto square = [&](int axis) { return (errors.col(axis) + movement(now.levers, effect, axis)).square(); };
    return std::sqrt(((square(0) + square(1) + square(2)) * strictness_).maxCoeff());
}

void ProbeErrors::change(const View& view, int frame, const NodePose& pose) {
    const auto effect = view.effectOf(frame, pose);
    for (int axis = 0; axis < 3; ++axis)
        errors_[frame].col(axis).segment(view.first_, view.strictness_.size()) +=
            movement(view.frames_[frame].levers, effect, axis);
    poses_[view.node_][frame] = pose;
}

double ProbeErrors::largest() const {
    float square = 0;
    for (const View::Points& errors : errors_)
        if (errors.size() > 0)
            square = std::max(square, errors.square().rowwise().sum().maxCoeff());
    return std::sqrt(square);
}

} // namespace sinew
