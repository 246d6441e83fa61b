#pragma once

#include "core/rig/pose.h"

namespace sinew {

/// Keeps track of how far points on a skeleton are from where they were, while its poses are changed a node at a time.
/// Errors are measured in the world on points that stand for the skin, as in Frechette's Animation Compression Library.
class ProbeErrors {
public:
    /// `probes` has, for each node, points in its own space; its origin is one too. The hierarchy must outlive this.
    ProbeErrors(const Hierarchy& hierarchy, std::span<const Pose> poses, std::span<const std::vector<Vec3>> probes);

    /// The points under one node, ready for trying many poses of it. Any change to another node ends its use.
    class View {
    public:
        /// The worst error with this pose, as a share of what is allowed. Below 1 it is only an upper bound.
        double relativeError(int frame, const NodePose& pose) const;

    private:
        friend class ProbeErrors;
        using Points = Eigen::Array<float, Eigen::Dynamic, 3>;
        struct Frame {
            Mat3 axes; ///< Of the parent.
            Affine local;
            Mat3 intoOwn;
            Points levers; ///< From the node, in the world.
            double reach = 0;
            double slack = 0; ///< The least that any point may still move.
        };
        /// What the pose does to a lever, and to the node's origin.
        std::pair<Mat3, Vec3> effectOf(int frame, const NodePose& pose) const;

        const ProbeErrors* owner_ = nullptr;
        int node_ = 0;
        Eigen::Index first_ = 0;
        Eigen::ArrayXf strictness_; ///< One over the square of what each point is allowed.
        std::vector<Frame> frames_;
    };

    /// `allowed` is in metres, for the points of each node.
    View viewFrom(int node, std::span<const double> allowed) const;
    const NodePose& poseOf(int node, int frame) const { return poses_[node][frame]; }
    /// Once for each frame, and then the view is used up.
    void change(const View& view, int frame, const NodePose& pose);
    /// In metres.
    double largest() const;

private:
    const Hierarchy* hierarchy_;
    std::vector<Eigen::Index> firstProbes_;    ///< For each node, and one past the last.
    std::vector<std::vector<NodePose>> poses_; ///< By node, then by frame.
    std::vector<Vec3> origins_;                ///< Single precision is relative to these, so travel costs no accuracy.
    std::vector<View::Points> places_;
    std::vector<View::Points> errors_;
};

} // namespace sinew
