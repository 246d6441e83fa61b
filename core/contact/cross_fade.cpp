#include "core/contact/cross_fade.h"

#include "core/contact/pose_features.h"
#include "core/math/easing.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// What a second of lost motion costs, so that of equal joins the longest wins.
constexpr double lossCost = 0.02;

/// The highest node over the hips that does not stay where it begins, so that root motion stays on the root.
int carrierOf(const SampledMotion& first, const SampledMotion& second, int hips) {
    int carrier = hips;
    for (int above = hips; above != Hierarchy::noParent; above = first.hierarchy->parent(above))
        for (const SampledMotion* motion : {&first, &second})
            if (!(first.poses.front()[above].offset - motion->poses.back()[above].offset).isZero(doubleRounding))
                carrier = above;
    return carrier;
}

/// The hips go straight from one place to the other, however differently the nodes above them stand.
Pose blendInWorld(const Hierarchy& hierarchy, int hips, const Pose& from, const Pose& to, double share) {
    const auto placeIn = [&](const Pose& pose) {
        const Affine world = worldOf(hierarchy, pose, hips);
        return Transform{world.translation(), rotationOf(world)};
    };
    const Transform one = placeIn(from);
    const Transform other = placeIn(to);
    const Transform wanted{one.translation + share * (other.translation - one.translation),
                           slerp(one.rotation, other.rotation, share)};
    Pose pose = blendPoses(from, to, share);
    moveRigidly(hierarchy, hips, wanted.matrix() * placeIn(pose).matrix().inverse(), pose);
    return pose;
}

} // namespace

CrossFade crossFade(const SampledMotion& first, const SampledMotion& second, const Walker& walker, double seconds,
                    double search) {
    const int length = std::min({first.framesIn(seconds), first.frameCount() - 1, second.frameCount() - 1});
    const int reach = first.framesIn(search) - 1;
    const int latest = first.frameCount() - 1 - length;
    const int step = 1 + reach / 200;
    const PoseFeatures from(first, walker);
    const PoseFeatures to(second, walker);
    int leave = latest;
    int enter = 0;
    double lowest = std::numeric_limits<double>::max();
    for (int one = latest; one >= std::max(latest - reach, 0); one -= step) {
        for (int other = 0; other <= std::min(reach, second.frameCount() - 1 - length); other += step) {
            double cost = lossCost * (latest - one + other) / first.framesPerSecond;
            for (const int along : {0, length / 2, length})
                cost += from.distance(one + along, to, other + along) / 3;
            if (cost < lowest)
                std::tie(leave, enter, lowest) = std::tuple(one, other, cost);
        }
    }

    const Affine change = from.path[leave + length / 2].matrix() * to.path[enter + length / 2].matrix().inverse();
    const int carrier = carrierOf(first, second, walker.hips);
    CrossFade result{first.part({0, leave + length}), {leave, leave + length}, enter};
    for (int frame = 0; enter + frame < second.frameCount(); ++frame) {
        Pose pose = second.poses[enter + frame];
        moveRigidly(*first.hierarchy, carrier, change, pose);
        if (frame > length)
            result.motion.poses.push_back(std::move(pose));
        else
            result.motion.poses[leave + frame] = blendInWorld(*first.hierarchy, walker.hips, first.poses[leave + frame],
                                                              pose, easeInOut((frame + 0.5) / (length + 1)));
    }
    return result;
}

} // namespace sinew
