#pragma once

#include "core/anim/clip.h"
#include "core/rig/pose.h"

#include <functional>

namespace sinew {

/// Frames of a SampledMotion. Both ends belong to it.
struct FrameRange {
    int first = 0;
    int last = 0;

    int count() const { return last - first + 1; }
    bool contains(int frame) const { return frame >= first && frame <= last; }
    bool operator==(const FrameRange&) const = default;
};

/// Poses at a fixed rate. There is at least one.
struct SampledMotion {
    Shared<Hierarchy> hierarchy;
    double framesPerSecond = 30;
    double start = 0; ///< The time of the first pose.
    std::vector<Pose> poses;

    int frameCount() const { return static_cast<int>(poses.size()); }
    double timeOf(int frame) const { return start + frame / framesPerSecond; }
    TimeRange range() const { return {start, timeOf(frameCount() - 1)}; }
    /// The nearest frame that there is.
    int frameAt(double time) const;
    /// At least one.
    int framesIn(double seconds) const;
    /// Between the frames around `time`; the first and last pose hold.
    Pose poseAt(double time) const;
    std::vector<Affine> worldsAt(int frame) const { return forwardKinematics(*hierarchy, poses[frame]); }
    /// These frames alone, starting at time 0.
    SampledMotion part(FrameRange frames) const;
};

NodePose blendNodePoses(const NodePose& from, const NodePose& to, double share);
Pose blendPoses(std::span<const NodePose> from, std::span<const NodePose> to, double share);

/// Samples from the start of the range to the frame nearest its end. Throws Error where that would not fit in memory.
SampledMotion sampleMotion(Shared<Hierarchy> hierarchy, TimeRange range, double framesPerSecond,
                           const std::function<Pose(double time)>& poseAt);

/// A clip with no id or name and a linear key on every frame. What never changes has one key, or none if it is at rest.
Clip toClip(const SampledMotion& motion);

/// One node's world matrix, for less than all of them cost.
Affine worldOf(const Hierarchy& hierarchy, std::span<const NodePose> pose, int index);

} // namespace sinew
