#include "core/retarget/leg_clearance.h"

#include "core/contact/series.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew {
namespace {

// In leg lengths.
constexpr double widestStance = 0.2;
constexpr double stanceStep = 0.0125;
/// Trouser legs brush each other, and a sole that is this far down reads as standing on the floor.
constexpr double brushingDepth = 0.012;
constexpr double harmlessSink = 0.002;
/// A stance of a leg's length costs as much as this share of the skin being inside the other leg all the time.
constexpr double stanceCost = 0.08;
constexpr int stanceFrames = 120;
constexpr double steepestToes = 55 * radiansPerDegree;
constexpr double toeStep = 2.5 * radiansPerDegree;
/// In seconds.
constexpr double soleBlur = 0.04;

Vec3 levelLeft(const Walker& walker, std::span<const Affine> worlds) {
    return (worlds[walker.hips].linear() * walker.left).normalized().cwiseProduct(Vec3(1, 0, 1));
}

void moveFoot(const Hierarchy& tree, const Leg& leg, const Vec3& shift, Pose& pose, std::vector<Affine>& worlds) {
    const Vec3 hip = worlds[leg.limb.upper].translation();
    const Affine foot = worlds[leg.limb.end];
    // Never longer than it was, so that no knee snaps straight.
    const Vec3 line = foot.translation() + shift - hip;
    const double length = std::min(line.norm(), (foot.translation() - hip).norm());
    solveTwoBone(tree, leg.limb, {.position = hip + length * line.normalized(), .rotation = rotationOf(foot)}, pose,
                 worlds);
}

/// A smooth series that is nowhere much below the given one.
std::vector<double> envelopeOf(const std::vector<double>& values, const SampledMotion& motion) {
    std::vector<double> smooth = values;
    for (int pass = 0; pass < 6; ++pass) {
        std::ranges::transform(smooth, values, smooth.begin(), std::ranges::max);
        smooth = blurred(smooth, soleBlur * motion.framesPerSecond);
    }
    return smooth;
}

class SoleLifter {
public:
    SoleLifter(SampledMotion& motion, const Leg& leg, std::span<const FleshPoint> sole, double floor)
        : motion_(&motion), leg_(&leg), sole_(sole), floor_(floor - harmlessSink * leg.length) {}

    void bendToes(int toes) {
        const Hierarchy& tree = *motion_->hierarchy;
        const auto hingeIn = [&](std::span<const Affine> worlds) -> Vec3 {
            return (worlds[leg_->limb.end].linear() * leg_->ball.cross(leg_->up)).normalized();
        };
        correct(
            [&](std::span<const Affine> worlds) {
                const Vec3 pivot = worlds[toes].translation();
                std::vector<Vec3> levers;
                for (const FleshPoint& point : sole_)
                    if (tree.inSubtree(point.joint, toes))
                        levers.emplace_back(point.in(worlds)-pivot);
                const auto sinkAt = [&, hinge = hingeIn(worlds)](double angle) {
                    const Vec3 up = fromAxisAngle(hinge, -angle) * Vec3::UnitY();
                    double sink = 0;
                    for (const Vec3& lever : levers)
                        sink = std::max(sink, floor_ - pivot.y() - up.dot(lever));
                    return sink;
                };
                double angle = 0;
                while (angle < steepestToes && sinkAt(angle) > 0 && sinkAt(angle + toeStep) < sinkAt(angle))
                    angle += toeStep;
                return angle;
            },
            [&](double angle, Pose& pose, std::vector<Affine>& worlds) {
                turnInWorld(tree, toes, fromAxisAngle(hingeIn(worlds), angle), pose, worlds);
            });
    }

    void liftFoot() {
        correct(
            [&](std::span<const Affine> worlds) {
                double sink = 0;
                for (const FleshPoint& point : sole_)
                    sink = std::max(sink, floor_ - point.in(worlds).y());
                return sink;
            },
            [&](double sink, Pose& pose, std::vector<Affine>& worlds) {
                moveFoot(*motion_->hierarchy, *leg_, sink * Vec3::UnitY(), pose, worlds);
            });
    }

private:
    void correct(const std::function<double(std::span<const Affine>)>& needed,
                 const std::function<void(double, Pose&, std::vector<Affine>&)>& apply) {
        std::vector<double> amounts(motion_->poses.size());
        for (int frame = 0; frame < motion_->frameCount(); ++frame)
            amounts[frame] = needed(motion_->worldsAt(frame));
        amounts = envelopeOf(amounts, *motion_);
        for (int frame = 0; frame < motion_->frameCount(); ++frame) {
            if (amounts[frame] > floatRounding * leg_->length) {
                std::vector<Affine> worlds = motion_->worldsAt(frame);
                apply(amounts[frame], motion_->poses[frame], worlds);
            }
        }
    }

    SampledMotion* motion_;
    const Leg* leg_;
    std::span<const FleshPoint> sole_;
    double floor_;
};

} // namespace

double neededStance(const SampledMotion& motion, const PersonFlesh& flesh, const Walker& walker) {
    const Hierarchy& tree = *motion.hierarchy;
    std::vector<double> buried(static_cast<std::size_t>(widestStance / stanceStep) + 1);
    double looked = 0;
    for (int frame = 0; frame < motion.frameCount(); frame += 1 + motion.frameCount() / stanceFrames) {
        const std::vector<Affine> worlds = motion.worldsAt(frame);
        const PosedFlesh right(flesh, worlds,
                               [&](int joint) { return tree.inSubtree(joint, walker.legs[1].limb.upper); });
        const Limb& limb = walker.legs[0].limb;
        const double reach = (worlds[limb.end].translation() - worlds[limb.upper].translation()).norm();
        for (const FleshPoint& each : flesh.shins[0]) {
            const Vec3 point = each.in(worlds);
            // Both legs swing out, so one that stands for the two goes twice as far.
            const Vec3 step = 2 * stanceStep * walker.size *
                              std::min((point - worlds[limb.upper].translation()).norm() / reach, 1.0) *
                              levelLeft(walker, worlds);
            for (std::size_t steps = 0; steps < buried.size(); ++steps)
                if (const auto depth = right.depthAt(point + static_cast<double>(steps) * step);
                    depth && depth->metres > brushingDepth * walker.size)
                    ++buried[steps];
            ++looked;
        }
    }
    for (std::size_t steps = 0; steps < buried.size(); ++steps)
        buried[steps] += stanceCost * stanceStep * static_cast<double>(steps) * looked;
    return stanceStep * walker.size * static_cast<double>(std::ranges::min_element(buried) - buried.begin());
}

void widenStance(SampledMotion& motion, const Walker& walker, double metres) {
    for (int frame = 0; frame < motion.frameCount() && metres != 0; ++frame) {
        std::vector<Affine> worlds = motion.worldsAt(frame);
        const Vec3 shift = metres * levelLeft(walker, worlds);
        moveFoot(*motion.hierarchy, walker.legs[0], shift, motion.poses[frame], worlds);
        moveFoot(*motion.hierarchy, walker.legs[1], -shift, motion.poses[frame], worlds);
    }
}

void keepSolesUp(SampledMotion& motion, const PersonFlesh& flesh, const Walker& walker) {
    for (std::size_t side = 0; side < 2; ++side) {
        SoleLifter lifter(motion, walker.legs[side], flesh.soles[side], flesh.floor);
        if (const auto toes = walker.legs[side].toes)
            lifter.bendToes(*toes);
        lifter.liftFoot();
    }
}

} // namespace sinew
