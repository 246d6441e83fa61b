#include "core/contact/sampled_motion.h"

#include "core/base/error.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

/// Nodes times frames: about 3 GB.
constexpr double mostSamples = 3e7;

/// Gathers the keys of one value. It stores none while the value stays as it began.
template <class KeyType>
struct KeyRun {
    std::vector<KeyType> keys;

    void add(const SampledMotion& motion, int frame, const KeyType& key, bool isAsFirst) {
        if (keys.size() == 1 && isAsFirst)
            return;
        if (keys.size() == 1) {
            keys.reserve(motion.poses.size());
            for (int held = 1; held < frame; ++held) {
                keys.push_back(keys[0]);
                keys.back().time = motion.timeOf(held);
            }
        }
        keys.push_back(key);
    }
};

class TrackBuilder {
public:
    void add(const SampledMotion& motion, int frame, const NodePose& pose) {
        const double time = motion.timeOf(frame);
        for (int axis = 0; axis < 6; ++axis) {
            const double value = axis < 3 ? pose.offset[axis] : pose.scale[axis - 3];
            KeyRun<Key>& run = numbers_[axis];
            run.add(motion, frame, {.time = time, .value = value, .interpolation = Interpolation::Linear},
                    frame > 0 && std::abs(value - run.keys[0].value) < doubleRounding);
        }
        Quat turn = pose.turn;
        if (turn.dot(frame > 0 ? turns_.keys.back().value : Quat::Identity()) < 0)
            turn.coeffs() *= -1;
        turns_.add(motion, frame, {time, turn}, frame > 0 && turn.isApprox(turns_.keys[0].value, doubleRounding));
    }

    NodeTrack finish(const Transform& rest) {
        NodeTrack track;
        for (int axis = 0; axis < 6; ++axis) {
            std::vector<Key>& keys = numbers_[axis].keys;
            const double atRest = axis < 3 ? 0 : rest.scale[axis - 3];
            if (keys.size() > 1 || std::abs(keys[0].value - atRest) >= doubleRounding)
                (axis < 3 ? track.offset : track.scale)[axis % 3] = Curve(std::move(keys));
        }
        if (turns_.keys.size() > 1 || turns_.keys[0].value.vec().norm() >= doubleRounding)
            track.turn = QuaternionTrack{.keys = std::move(turns_.keys)};
        return track;
    }

private:
    std::array<KeyRun<Key>, 6> numbers_; ///< The offset, then the scale.
    KeyRun<QuaternionKey> turns_;
};

} // namespace

int SampledMotion::frameAt(double time) const {
    return static_cast<int>(std::clamp(std::round((time - start) * framesPerSecond), 0.0, frameCount() - 1.0));
}

int SampledMotion::framesIn(double seconds) const {
    return static_cast<int>(std::clamp(std::round(seconds * framesPerSecond), 1.0, mostSamples));
}

Pose SampledMotion::poseAt(double time) const {
    const double place = std::clamp((time - start) * framesPerSecond, 0.0, frameCount() - 1.0);
    const int before = static_cast<int>(place);
    return place == before ? poses[before] : blendPoses(poses[before], poses[before + 1], place - before);
}

SampledMotion SampledMotion::part(FrameRange frames) const {
    return {hierarchy, framesPerSecond, 0, {poses.begin() + frames.first, poses.begin() + frames.last + 1}};
}

NodePose blendNodePoses(const NodePose& from, const NodePose& to, double share) {
    return {from.offset + share * (to.offset - from.offset), slerp(from.turn, to.turn, share),
            from.scale + share * (to.scale - from.scale)};
}

Pose blendPoses(std::span<const NodePose> from, std::span<const NodePose> to, double share) {
    Pose pose(from.size());
    for (std::size_t index = 0; index < pose.size(); ++index)
        pose[index] = blendNodePoses(from[index], to[index], share);
    return pose;
}

SampledMotion sampleMotion(Shared<Hierarchy> hierarchy, TimeRange range, double framesPerSecond,
                           const std::function<Pose(double)>& poseAt) {
    const double frames = std::round(range.length() * framesPerSecond) + 1;
    if (!(frames * std::max(hierarchy->size(), 1) <= mostSamples))
        throw Error(Message::tr("%1 s at %2 frames a second is too much motion to work on at once. Trim it, or use a "
                                "lower rate.")
                        .arg(range.length(), framesPerSecond));
    SampledMotion motion{std::move(hierarchy), framesPerSecond, range.start};
    motion.poses.reserve(static_cast<std::size_t>(frames));
    for (int frame = 0; frame < frames; ++frame)
        motion.poses.push_back(poseAt(std::min(motion.timeOf(frame), range.end)));
    return motion;
}

Clip toClip(const SampledMotion& motion) {
    std::vector<TrackBuilder> builders(motion.hierarchy->size());
    for (int frame = 0; frame < motion.frameCount(); ++frame)
        for (std::size_t index = 0; index < builders.size(); ++index)
            builders[index].add(motion, frame, motion.poses[frame][index]);
    Clip clip{.framesPerSecond = motion.framesPerSecond, .start = motion.start, .end = motion.range().end};
    for (int index = 0; index < motion.hierarchy->size(); ++index) {
        const Node& node = motion.hierarchy->node(index);
        if (NodeTrack track = builders[index].finish(node.rest); !track.empty())
            clip.tracks.emplace(node.id, std::move(track));
    }
    return clip;
}

Affine worldOf(const Hierarchy& hierarchy, std::span<const NodePose> pose, int index) {
    Affine world = Affine::Identity();
    for (; index != Hierarchy::noParent; index = hierarchy.parent(index))
        world = pose[index].local(hierarchy.node(index).rest).matrix() * world;
    return world;
}

} // namespace sinew
