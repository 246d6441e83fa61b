#include "core/contact/glitches.h"

#include "core/contact/series.h"
#include "core/math/hermite.h"
#include "core/math/quaternion.h"

namespace sinew {
namespace {

/// A jump is a change of step, in leg lengths, beyond what noise and the hardest footfall give together.
constexpr double noise = 0.1;
constexpr double hardestAcceleration = 120;
/// It also stands out this many times from the frames around it.
constexpr double leastContrast = 5;
/// A joint takes part in a jump from this share of the least one.
constexpr double leastPart = 0.15;
/// In seconds.
constexpr double surroundings = 0.15;
constexpr double longestGlitch = 0.1;
constexpr double margin = 0.04;

/// For each node, where its farthest descendant is in its own space.
std::vector<Vec3> leversOf(const Hierarchy& hierarchy, std::span<const Affine> worlds) {
    std::vector<Vec3> levers(hierarchy.size(), Vec3::Zero());
    for (int index = 0; index < hierarchy.size(); ++index) {
        for (int below = index + 1; below < hierarchy.subtreeEnd(index); ++below) {
            const Vec3 lever = worlds[below].translation() - worlds[index].translation();
            if (hierarchy.node(below).kind != NodeKind::Control && lever.norm() > levers[index].norm())
                levers[index] = lever;
        }
        levers[index] = decompose(worlds[index]).transform.rotation.conjugate() * levers[index];
    }
    return levers;
}

/// By how many metres the node changes the step of what hangs from it. The frame is neither the first nor the last.
double ownJump(const SampledMotion& motion, int node, int frame, const Vec3& lever, double parentScale) {
    const NodePose& before = motion.poses[frame - 1][node];
    const NodePose& now = motion.poses[frame][node];
    const NodePose& after = motion.poses[frame + 1][node];
    const Quat change = (now.turn.conjugate() * before.turn) * (now.turn.conjugate() * after.turn);
    return 2 * change.vec().norm() * lever.norm() +
           parentScale * (before.offset - 2 * now.offset + after.offset).norm();
}

/// On each frame, the most that any joint changes its step in the world, where the noise of joints that make up for
/// each other does not show. A point beside each long bone counts too, for a limb that flips about its length.
std::vector<double> worldJumps(const SampledMotion& motion, std::span<const Vec3> levers, double size) {
    const std::vector<Affine> rest = restWorlds(*motion.hierarchy);
    std::vector<std::pair<int, Vec3>> points;
    for (int node = 0; node < motion.hierarchy->size(); ++node) {
        if (motion.hierarchy->node(node).kind != NodeKind::Control)
            points.emplace_back(node, Vec3::Zero());
        if (levers[node].norm() > 0.3 * size && invertible(rest[node]))
            points.emplace_back(node, 0.1 * size * levers[node].unitOrthogonal() / rest[node].linear().col(0).norm());
    }
    std::vector<double> jumps(motion.poses.size());
    std::vector<Vec3> places(points.size(), Vec3::Zero());
    std::vector<Vec3> steps = places;
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        const std::vector<Affine> worlds = motion.worldsAt(frame);
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Vec3 step = worlds[points[index].first] * points[index].second - places[index];
            if (frame > 1)
                jumps[frame - 1] = std::max(jumps[frame - 1], (step - steps[index]).norm());
            places[index] += step;
            steps[index] = step;
        }
    }
    return jumps;
}

void bridge(SampledMotion& motion, int node, FrameRange frames) {
    const int last = motion.frameCount() - 1;
    const int from = frames.first - 1;
    const int to = frames.last + 1;
    if (from < 0 && to > last)
        return;
    using Values = Eigen::Matrix<double, 7, 1>;
    const Quat near = motion.poses[from < 0 ? to : from][node].turn;
    const auto at = [&](int frame) {
        const NodePose& pose = motion.poses[std::clamp(frame, 0, last)][node];
        return Values((Values() << pose.offset, pose.turn.coeffs() * (pose.turn.dot(near) < 0 ? -1 : 1)).finished());
    };
    const int reach = motion.framesIn(margin);
    const Values leaving = (at(from) - at(from - reach)) / reach;
    const Values arriving = (at(to + reach) - at(to)) / reach;
    Hermite<Values> span{static_cast<double>(from), at(from), leaving, static_cast<double>(to), at(to), arriving};
    // At either end of the take, the one sound side is carried on.
    if (from < 0)
        span = {span.t0, span.p1 - (to - from) * arriving, arriving, span.t1, span.p1, arriving};
    else if (to > last)
        span = {span.t0, span.p0, leaving, span.t1, span.p0 + (to - from) * leaving, leaving};
    for (int frame = frames.first; frame <= frames.last; ++frame) {
        const Values values = span.value(frame);
        motion.poses[frame][node].offset = values.head<3>();
        motion.poses[frame][node].turn = unitQuaternion(values.tail<4>());
    }
}

} // namespace

std::vector<double> jumpsOf(const SampledMotion& motion, const Walker& walker) {
    std::vector<double> jumps =
        worldJumps(motion, leversOf(*motion.hierarchy, restWorlds(*motion.hierarchy)), walker.size);
    for (double& jump : jumps)
        jump /= walker.size;
    return jumps;
}

std::vector<Glitch> findGlitches(const SampledMotion& motion, const Walker& walker, double sensitivity) {
    const Hierarchy& hierarchy = *motion.hierarchy;
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    const std::vector<Vec3> levers = leversOf(hierarchy, worlds);
    const double least =
        walker.size * (noise + hardestAcceleration / std::pow(motion.framesPerSecond, 2)) / sensitivity;
    const int around = std::max(motion.framesIn(surroundings), 4);
    const std::vector<double> jumps = worldJumps(motion, levers, walker.size);
    std::vector<std::pair<int, int>> found; // frame and node
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        const auto first = jumps.begin() + std::max(frame - around, 0);
        const auto end = jumps.begin() + std::min(frame + around + 1, motion.frameCount());
        if (jumps[frame] <= least || jumps[frame] * sensitivity <= leastContrast * percentile({first, end}, 0.5))
            continue;
        for (int node = 0; node < hierarchy.size(); ++node)
            if (ownJump(motion, node, frame, levers[node],
                        parentWorld(hierarchy, worlds, node).linear().col(0).norm()) > leastPart * least)
                found.emplace_back(frame, node);
    }
    std::vector<Glitch> glitches;
    const int wider = motion.framesIn(margin);
    for (const auto& [frame, node] : found) {
        const FrameRange frames{std::max(frame - wider, 0), std::min(frame + wider, motion.frameCount() - 1)};
        if (glitches.empty() || frames.first - glitches.back().frames.last > motion.framesIn(longestGlitch))
            glitches.push_back({frames, {}});
        Glitch& glitch = glitches.back();
        glitch.frames.last = frames.last;
        if (const auto place = std::ranges::lower_bound(glitch.nodes, node);
            place == glitch.nodes.end() || *place != node)
            glitch.nodes.insert(place, node);
    }
    return glitches;
}

void mendGlitches(SampledMotion& motion, std::span<const Glitch> glitches) {
    for (const Glitch& glitch : glitches)
        for (const int node : glitch.nodes)
            bridge(motion, node, glitch.frames);
}

bool beginsWithCalibration(const SampledMotion& motion, const Walker& walker) {
    constexpr int framesCompared = 5;
    if (motion.frameCount() <= framesCompared)
        return false;
    std::vector<double> steps;
    std::vector<Affine> before = motion.worldsAt(0);
    for (int frame = 1; frame <= framesCompared; ++frame) {
        std::vector<Affine> now = motion.worldsAt(frame);
        double step = 0;
        for (std::size_t index = 0; index < now.size(); ++index)
            step = std::max(step, (now[index].translation() - before[index].translation()).norm());
        steps.push_back(step);
        before = std::move(now);
    }
    const double usual = percentile({steps.begin() + 1, steps.end()}, 0.7);
    return steps[0] > 0.2 * walker.size && steps[0] > 4 * usual;
}

} // namespace sinew
