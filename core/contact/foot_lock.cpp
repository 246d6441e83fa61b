#include "core/contact/foot_lock.h"

#include "core/contact/series.h"
#include "core/math/easing.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

/// In seconds.
constexpr double fadeTime = 0.15;
constexpr double hipsBlur = 0.04;
/// The share of a leg's length from which it eases into being straight.
constexpr double easeFrom = 0.985;
/// In leg lengths.
constexpr double farthestShift = 0.25;
constexpr double deepestCrouch = 0.06;
constexpr double onFloor = 0.1;

/// How far the part of the sole that bears the weight has moved over the ground.
Vec3 slip(const Leg& leg, const Affine& from, const Affine& to) {
    const double ballAboveHeel = (to * leg.ball).y() - leg.ballHeight - (to * leg.heel).y();
    const double onHeel = easeInOut(ballAboveHeel / (0.02 * leg.length) - 0.5);
    const Vec3 pivot = leg.ball + onHeel * (leg.heel - leg.ball);
    const Vec3 moved = to * pivot - from * pivot;
    return {moved.x(), 0, moved.z()};
}

/// How far the leg may be stretched without easing: never less than the motion itself stretches it.
double easyReach(const Leg& leg, double distanceNow) {
    return std::max(distanceNow, easeFrom * leg.length);
}

/// Bends the toes up where their tip would be under the ground.
void liftToes(const Hierarchy& hierarchy, const Leg& leg, int toes, double ground, Pose& pose,
              std::vector<Affine>& worlds) {
    const Affine& foot = worlds[leg.limb.end];
    const Vec3 ahead = foot.linear() * (leg.ball - leg.ball.dot(leg.up) * leg.up);
    // A toe joint near the ankle has most of the foot before it.
    const double length = std::max(0.9 * ahead.norm(), 0.2 * leg.length - ahead.norm());
    const Quat bend = rotationOf(worlds[toes]) * pose[toes].turn * rotationOf(worlds[toes]).conjugate();
    const Vec3 along = bend * (length * ahead.normalized());
    const double least = std::min(ground + leg.ballHeight - worlds[toes].translation().y(), 0.0);
    if (along.y() >= least)
        return;
    const Vec3 hinge = bend * ahead.cross(foot.linear() * leg.up).normalized();
    const double rise = hinge.cross(along).y();
    const double needed =
        pi - std::atan2(rise, -along.y()) - std::acos(std::max(least / std::hypot(rise, along.y()), -1.0));
    // Toes that have passed the vertical trail behind the foot, and are let go.
    const double share = easeInOut(1 + 2 * rise / length);
    turnInWorld(hierarchy, toes, fromAxisAngle(hinge, share * std::min(needed, pi / 2)), pose, worlds);
}

void shiftFoot(const Hierarchy& hierarchy, const Leg& leg, Vec3 shift, double floor, Pose& pose,
               std::vector<Affine>& worlds) {
    const Affine foot = worlds[leg.limb.end];
    shift.y() = std::max(shift.y(), floor - leg.soleHeight(foot));
    if (shift.norm() > doubleRounding * leg.length) {
        const Vec3 hip = worlds[leg.limb.upper].translation();
        const Vec3 line = foot.translation() + shift - hip;
        const double easy = easyReach(leg, (foot.translation() - hip).norm());
        const double slack = std::max(leg.length - easy, 1e-9 * leg.length);
        const double distance =
            line.norm() > easy ? easy + slack * std::tanh((line.norm() - easy) / slack) : line.norm();
        solveTwoBone(hierarchy, leg.limb,
                     {.position = hip + distance * line.normalized(), .rotation = rotationOf(foot)}, pose, worlds);
    }
    if (leg.toes)
        liftToes(hierarchy, leg, *leg.toes, floor, pose, worlds);
}

/// How one foot is to be moved on each frame.
struct FootPlan {
    std::vector<Vec3> shifts;
    std::vector<double> holds; ///< 1 while it is planted, fading to 0.
};

void planContact(const Leg& leg, std::span<const Affine> foot, FrameRange range, double floor, FootPlan& plan) {
    Vec3 shift = Vec3::Zero();
    Vec3 mean = Vec3::Zero();
    double height = 0;
    for (int frame = range.first; frame <= range.last; ++frame) {
        if (frame > range.first)
            shift -= slip(leg, foot[frame - 1], foot[frame]);
        plan.shifts[frame] = shift;
        mean += shift / range.count();
        height += leg.soleHeight(foot[frame]) / range.count();
    }
    const double ground = height < floor + onFloor * leg.length ? floor : height;
    for (int frame = range.first; frame <= range.last; ++frame) {
        Vec3& each = plan.shifts[frame];
        each -= mean;
        // A foot that shuffles through a long contact is let go with it, rather than left behind.
        each *= std::min(1.0, farthestShift * leg.length / std::max(each.norm(), 1e-300));
        each.y() = ground - leg.soleHeight(foot[frame]);
        plan.holds[frame] = 1;
    }
}

FootPlan planFoot(const SampledMotion& motion, const Leg& leg, std::span<const Affine> foot,
                  std::span<const FrameRange> ranges, double floor) {
    FootPlan plan{std::vector<Vec3>(foot.size(), Vec3::Zero()), std::vector<double>(foot.size())};
    for (const FrameRange range : ranges)
        planContact(leg, foot, range, floor, plan);
    const int fade = motion.framesIn(fadeTime) + 1;
    const auto fadeOut = [&](int from, int direction, int length) {
        for (int step = 1; step < length; ++step) {
            const int frame = from + direction * step;
            if (frame < 0 || frame >= motion.frameCount())
                break;
            const double hold = 1 - easeInOut(static_cast<double>(step) / length);
            plan.shifts[frame] += hold * plan.shifts[from];
            plan.holds[frame] += hold;
        }
    };
    for (std::size_t index = 0; index < ranges.size(); ++index) {
        const FrameRange range = ranges[index];
        fadeOut(range.first, -1, index == 0 ? fade : std::min(fade, range.first - ranges[index - 1].last));
        fadeOut(range.last, 1,
                index + 1 == ranges.size() ? fade : std::min(fade, ranges[index + 1].first - range.last));
    }
    return plan;
}

/// How far the hips rise on each frame: with the planted feet, so that the knees keep their bend, and then down as far
/// as it takes for each leg to reach.
std::vector<double> planHips(const SampledMotion& motion, const Walker& walker, std::span<const FootPlan> plans,
                             std::span<const std::vector<Affine>> feet) {
    std::vector<double> rises(motion.poses.size());
    for (int frame = 0; frame < motion.frameCount(); ++frame) {
        double holds = 0;
        for (const FootPlan& plan : plans) {
            rises[frame] += plan.shifts[frame].y();
            holds += plan.holds[frame];
        }
        rises[frame] /= std::max(holds, 1.0);
    }
    rises = blurred(rises, hipsBlur * motion.framesPerSecond);
    std::vector<double> sinks(rises.size());
    const int spread = motion.framesIn(hipsBlur);
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const Leg& leg = walker.legs[index];
        for (int frame = 0; frame < motion.frameCount(); ++frame) {
            if (plans[index].holds[frame] < 1)
                continue;
            const Vec3 now = feet[index][frame].translation() -
                             worldOf(*motion.hierarchy, motion.poses[frame], leg.limb.upper).translation();
            const Vec3 line = now + plans[index].shifts[frame] - rises[frame] * Vec3::UnitY();
            const double level = line.x() * line.x() + line.z() * line.z();
            const double drop = std::sqrt(std::max(std::pow(easyReach(leg, now.norm()), 2) - level, 0.0));
            const double sink = std::min(-line.y() - drop, deepestCrouch * leg.length);
            for (int near = std::max(frame - spread, 0); near <= std::min(frame + spread, motion.frameCount() - 1);
                 ++near)
                sinks[near] = std::max(sinks[near], sink);
        }
    }
    sinks = blurred(sinks, hipsBlur * motion.framesPerSecond);
    for (std::size_t frame = 0; frame < rises.size(); ++frame)
        rises[frame] -= sinks[frame];
    return rises;
}

} // namespace

void lockFeet(SampledMotion& motion, const Walker& walker, const Contacts& contacts, const Progress& progress) {
    std::vector<std::vector<Affine>> feet;
    std::vector<FootPlan> plans;
    for (std::size_t index = 0; index < walker.legs.size(); ++index) {
        feet.push_back(footWorlds(motion, walker.legs[index]));
        plans.push_back(planFoot(motion, walker.legs[index], feet.back(), contacts[index], walker.floor));
    }
    const std::vector<double> rises = planHips(motion, walker, plans, feet);
    const Hierarchy& hierarchy = *motion.hierarchy;
    std::vector<Affine> worlds(hierarchy.size());
    for (int frame = 0; frame < motion.frameCount() && !plans.empty(); ++frame) {
        progress.step(frame, motion.poses.size());
        Pose& pose = motion.poses[frame];
        const Vec3 rise = rises[frame] * Vec3::UnitY();
        if (const Affine space = worldOf(hierarchy, pose, hierarchy.parent(walker.hips)); invertible(space))
            pose[walker.hips].offset += space.linear().inverse() * rise;
        for (std::size_t index = 0; index < plans.size(); ++index) {
            // Only the leg's own matrices are needed, and they are few.
            const Leg& leg = walker.legs[index];
            const int parent = hierarchy.parent(leg.limb.upper);
            if (parent != Hierarchy::noParent)
                worlds[parent] = worldOf(hierarchy, pose, parent);
            updateSubtree(hierarchy, leg.limb.upper, pose, worlds);
            shiftFoot(hierarchy, leg, plans[index].shifts[frame] - plans[index].holds[frame] * rise, walker.floor, pose,
                      worlds);
        }
    }
}

FootLocker::FootLocker(Shared<Hierarchy> hierarchy, Walker walker)
    : hierarchy_(std::move(hierarchy)), walker_(std::move(walker)), feet_(walker_.legs.size()) {}

void FootLocker::apply(Pose& pose, PlantedFeet planted, double seconds) {
    std::vector<Affine> worlds = forwardKinematics(*hierarchy_, pose);
    for (std::size_t index = 0; index < feet_.size(); ++index) {
        const Leg& leg = walker_.legs[index];
        const Affine now = worlds[leg.limb.end];
        Foot& foot = feet_[index];
        const bool isPlanted = index < 32 && (planted >> index & 1U) != 0;
        // A critically damped spring draws the shift to nothing, or a planted sole to the floor.
        const double gap = walker_.floor - leg.soleHeight(now);
        const Vec3 goal(0, isPlanted && -gap < onFloor * leg.length ? gap : 0, 0);
        const double rate = 4 / fadeTime;
        const Vec3 before = foot.shift;
        const Vec3 push = foot.velocity + rate * (before - goal);
        foot.shift = goal + (before - goal + push * seconds) * std::exp(-rate * seconds);
        foot.velocity = (foot.velocity - rate * seconds * push) * std::exp(-rate * seconds);
        if (isPlanted && foot.wasPlanted && foot.last && seconds > 0) {
            Vec3 held = Vec3(before.x(), 0, before.z()) - slip(leg, *foot.last, now);
            held *= std::min(1.0, farthestShift * leg.length / std::max(held.norm(), 1e-300));
            foot.shift = {held.x(), foot.shift.y(), held.z()};
            foot.velocity = {(held.x() - before.x()) / seconds, foot.velocity.y(), (held.z() - before.z()) / seconds};
        }
        foot.last = now;
        foot.wasPlanted = isPlanted;
        shiftFoot(*hierarchy_, leg, foot.shift, walker_.floor, pose, worlds);
    }
}

} // namespace sinew
