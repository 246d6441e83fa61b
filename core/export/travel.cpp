#include "core/export/travel.h"

#include "core/evaluate/clip_times.h"
#include "core/export/engine_skeleton.h"
#include "core/fit/followed_motion.h"
#include "core/ik/control_rig.h"
#include "core/math/quaternion.h"
#include "core/rig/body_parts.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// Of the skeleton's size. A clip that ends nearer to its start stays on the spot. Chosen by hand.
constexpr double leastTravelShare = 0.02;
/// In radians. A clip that ends turned by less keeps its heading. Chosen by hand.
constexpr double leastTurn = 15 * radiansPerDegree;
/// The same two where the clip has a choice of its own: just above the noise of a node that stands still.
constexpr double leastAskedShare = 1e-3;
constexpr double leastAskedTurn = 0.1 * radiansPerDegree;

/// A place on the floor and a heading: (x, radians about Y, z).
using GroundPose = Vec3;

Vec3 onFloor(const Vec3& point) {
    return {point.x(), 0, point.z()};
}

Quat turnFromRest(const Affine& world, const Affine& rest) {
    return rotationOf(world) * rotationOf(rest).conjugate();
}

GroundPose groundPoseOf(const Affine& world, const Affine& rest) {
    const Quat turn = turnFromRest(world, rest);
    const Vec3 shift = world.translation() - rest.translation();
    return {shift.x(), 2 * std::atan2(turn.y(), turn.w()), shift.z()};
}

struct RootTrajectory {
    std::vector<GroundPose> poses; ///< Their headings are continuous.
    bool turns = false;
    bool travels = false;
};

RootTrajectory rootTrajectoryOf(const Clip& clip, const Frame& rest, int index, std::span<const double> times,
                                double size) {
    RootTrajectory trajectory;
    bool upright = true;
    double farthest = 0;
    double widest = 0;
    for (const double time : times) {
        const Affine world = keyedWorld(clip, *rest.hierarchy, index, time);
        GroundPose pose = groundPoseOf(world, rest.worlds[index]);
        if (!trajectory.poses.empty())
            pose.y() = trajectory.poses.back().y() + std::remainder(pose.y() - trajectory.poses.back().y(), 2 * pi);
        trajectory.poses.push_back(pose);
        upright = upright && (turnFromRest(world, rest.worlds[index]) * Vec3::UnitY()).y() > 0.25;
        farthest = std::max(farthest, onFloor(pose - trajectory.poses.front()).norm());
        widest = std::max(widest, std::abs(pose.y() - trajectory.poses.front().y()));
    }
    // A fall or a flip has no heading to speak of, and a pirouette ends as it began.
    const GroundPose net = trajectory.poses.back() - trajectory.poses.front();
    // What the clip itself asks for is taken however little there is of it.
    const auto isAsked = [](std::optional<RootMotion> choice) {
        return choice.value_or(RootMotion::Keep) != RootMotion::Keep;
    };
    const bool turnsAsAsked = isAsked(clip.rootMotion.heading) && widest > leastAskedTurn;
    trajectory.turns = upright && (turnsAsAsked || std::abs(std::remainder(net.y(), 2 * pi)) > leastTurn);
    trajectory.travels = trajectory.turns || onFloor(net).norm() > leastTravelShare * size ||
                         farthest > (isAsked(clip.rootMotion.travel) ? leastAskedShare : 1) * size;
    return trajectory;
}

/// Keeps both ends, and steady motion as it is.
std::vector<GroundPose> smoothed(std::span<const GroundPose> poses, double framesPerSecond) {
    constexpr double seconds = 0.25;
    const auto last = std::ssize(poses) - 1;
    const auto mirrored = [&](std::ptrdiff_t at) -> GroundPose {
        if (at < 0)
            return 2 * poses.front() - poses[-at];
        return at > last ? GroundPose(2 * poses.back() - poses[2 * last - at]) : poses[at];
    };
    const double spread = seconds * framesPerSecond;
    const auto reach = std::min(last, static_cast<std::ptrdiff_t>(3 * spread));
    std::vector<GroundPose> result(poses.size(), GroundPose::Zero());
    for (std::ptrdiff_t at = 0; at <= last; ++at) {
        double sum = 0;
        for (std::ptrdiff_t step = -reach; step <= reach; ++step) {
            const double weight = std::exp(-0.5 * std::pow(static_cast<double>(step) / spread, 2));
            result[at] += weight * mirrored(at + step);
            sum += weight;
        }
        result[at] /= sum;
    }
    return result;
}

double travelRate(const Clip& clip) {
    return std::clamp(clip.framesPerSecond, 10.0, 60.0);
}

/// There are at least two.
std::function<Vec3(double)> straightBetween(std::vector<Vec3> values, std::vector<double> times) {
    return [values = std::move(values), times = std::move(times)](double time) -> Vec3 {
        const auto next = std::upper_bound(times.begin() + 1, times.end() - 1, time) - times.begin();
        const double share = (time - times[next - 1]) / (times[next] - times[next - 1]);
        return values[next - 1] + share * (values[next] - values[next - 1]);
    };
}

std::function<GroundPose(double)> pathOfHips(const Clip& clip, const RootTrajectory& trajectory,
                                             std::vector<double> times) {
    std::vector<GroundPose> poses = smoothed(trajectory.poses, travelRate(clip));
    if (clip.loops && !trajectory.turns) { // a steady speed, which has no kink where the cycle repeats
        poses = {poses.front(), poses.back()};
        times = {times.front(), times.back()};
    }
    return straightBetween(std::move(poses), std::move(times));
}

Travel travelAlong(const std::function<GroundPose(double)>& path, const RootTrajectory& trajectory, const Frame& rest,
                   int carrier, double size) {
    // A pose may well begin a little off centre, and stays so. A take that begins across the room does not.
    GroundPose start = trajectory.poses.front();
    if (onFloor(start).norm() > size / 2)
        start = {0, start.y(), 0};
    Vec3 pivot = onFloor(rest.worlds[carrier].translation());
    if (pivot.norm() < size / 4)
        pivot.setZero();
    const auto shift = [path, start](double time) { return Affine(Eigen::Translation3d(onFloor(path(time) - start))); };
    const auto turn = [path, start, pivot, turns = trajectory.turns](double time) {
        return aboutPivot(Affine(fromAxisAngle(Vec3::UnitY(), turns ? path(time).y() - start.y() : 0)), pivot);
    };
    return {carrier, shift, turn, trajectory.turns};
}

/// None where the height hardly changes.
std::optional<Travel> riseAlong(const std::function<double(double)>& heightAt, const std::vector<double>& times,
                                int carrier, double size) {
    const double start = heightAt(times.front());
    std::vector<Vec3> shifts;
    shifts.reserve(times.size());
    for (const double time : times)
        shifts.emplace_back(0, heightAt(time) - start, 0);
    if (std::ranges::all_of(shifts, [&](const Vec3& shift) { return shift.norm() <= leastAskedShare * size; }))
        return std::nullopt;
    const auto shift = [path = straightBetween(std::move(shifts), times)](double time) {
        return Affine(Eigen::Translation3d(path(time)));
    };
    return Travel{carrier, shift, [](double) { return Affine::Identity(); }, false};
}

} // namespace

std::optional<RootJoints> findRootJoints(const Frame& rest, CharacterId character) {
    const Hierarchy& tree = *rest.hierarchy;
    const std::vector<int> tops = topJoints(tree);
    if (tops.empty())
        return std::nullopt;
    const BodyParts parts(tree, character);
    Box bounds;
    for (int index = 0; index < tree.size(); ++index)
        if (tree.node(index).kind == NodeKind::Joint && tree.node(index).character == parts.character())
            bounds.extend(rest.worlds[index].translation());
    // The legs may fork at a group, which no engine takes for a bone.
    int hips = parts.carrier().value_or(0);
    while (hips < tree.size() && tree.node(hips).kind != NodeKind::Joint)
        ++hips;
    if (hips == tree.size() || bounds.isEmpty())
        return std::nullopt;
    const int root = *std::ranges::find_if(tops, [&](int top) { return tree.inSubtree(hips, top); });
    return RootJoints{hips, root, bounds.sizes().maxCoeff() > 0 ? bounds.sizes().maxCoeff() : 1};
}

std::optional<Travel> findTravel(const Shared<Clip>& clip, const Frame& rest, const RootJoints& rootJoints) {
    const std::vector<double> times = travelTimes(*clip);
    for (int index = 0; index <= rootJoints.hips && times.size() > 1; ++index) {
        if (!rest.hierarchy->inSubtree(rootJoints.hips, index) ||
            clip->track(rest.hierarchy->node(index).id) == nullptr)
            continue;
        const RootTrajectory trajectory = rootTrajectoryOf(*clip, rest, index, times, rootJoints.size);
        if (!trajectory.travels)
            continue;
        if (index == rootJoints.hips)
            return travelAlong(pathOfHips(*clip, trajectory, times), trajectory, rest, index, rootJoints.size);
        const auto exactly = [clip, tree = rest.hierarchy, index, atRest = rest.worlds[index]](double time) {
            return groundPoseOf(keyedWorld(*clip, *tree, index, time), atRest);
        };
        return travelAlong(exactly, trajectory, rest, index, rootJoints.size);
    }
    return std::nullopt;
}

std::optional<Travel> findTravel(const Document& document, Shared<Clip> clip, const Frame& rest,
                                 const RootJoints& rootJoints) {
    Evaluator evaluator;
    for (const Carry& carry : document.controlRig->carries) {
        const Node& node = document.node(carry.node);
        const int index = rest.hierarchy->indexOf(node.id);
        if (!rest.hierarchy->inSubtree(rootJoints.hips, index))
            continue;
        const MotionSource source{
            [&](double time) { return MotionSample{evaluator.evaluate(document, {clip->id, time}).pose}; },
            travelTimes(*clip)};
        const auto keys = sampleMotion(
            source, std::array{Followed{Followed::Kind::Offset, index}, Followed{Followed::Kind::Turn, index}});
        NodeTrack& track = clip.edit().tracks[node.id].edit();
        for (int axis = 0; axis < 3; ++axis)
            track.offset[axis] = componentCurve(keys[0], axis, Interpolation::Linear);
        track.turn = quaternionsOf(keys[1], Interpolation::Linear);
    }
    return findTravel(clip, rest, rootJoints);
}

std::optional<Travel> findRise(const Document& document, const Shared<Clip>& clip, const Frame& rest,
                               const RootJoints& rootJoints) {
    const Hierarchy& tree = *rest.hierarchy;
    const std::vector<double> times = travelTimes(*clip);
    for (int index = 0; index < rootJoints.hips; ++index) {
        if (!tree.inSubtree(rootJoints.hips, index))
            continue;
        const auto height = [&](double time) { return keyedWorld(*clip, tree, index, time).translation().y(); };
        if (auto rise = riseAlong(height, times, index, rootJoints.size))
            return rise;
    }
    Evaluator evaluator;
    const auto lowest = [&](double time) {
        const Frame frame = evaluator.evaluate(document, {clip->id, time});
        double height = frame.worlds[rootJoints.hips].translation().y();
        for (int index = rootJoints.hips; index < tree.subtreeEnd(rootJoints.hips); ++index)
            if (tree.node(index).kind == NodeKind::Joint)
                height = std::min(height, frame.worlds[index].translation().y());
        return height;
    };
    return riseAlong(lowest, times, rootJoints.hips, rootJoints.size);
}

Affine keyedWorld(const Clip& clip, const Hierarchy& hierarchy, int index, double time) {
    Affine world = Affine::Identity();
    for (; index != Hierarchy::noParent; index = hierarchy.parent(index)) {
        const Node& node = hierarchy.node(index);
        const NodeTrack* track = clip.track(node.id);
        world = (track ? track->sample(time, node.rest).local(node.rest) : node.rest).matrix() * world;
    }
    return world;
}

std::vector<double> travelTimes(const Clip& clip) {
    return frameTimes(clip, travelRate(clip));
}

} // namespace sinew
