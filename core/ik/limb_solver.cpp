#include "core/ik/limb_solver.h"

#include "core/ik/joint_limits.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <complex>

namespace sinew {
namespace {

/// Radians: how far a knee and a hock fold, in a zigzag and where both fold the same way, as an insect's do.
constexpr double deepestZigzag = 2.7;
constexpr double deepestArch = 1.9;
/// The sine of a bend below which a hock has no side of its own, and folds against the knee.
constexpr double straightHock = 0.05;

double angleBetween(const Vec3& first, const Vec3& second) {
    return std::atan2(first.cross(second).norm(), first.dot(second));
}

/// Turns the hock by its share of a change of the limb's length. One number folds it and the knee in a flat model of
/// the limb, so that they straighten together, and is found by bisection.
void foldHock(const Hierarchy& hierarchy, const Limb& limb, int hock, double longerBy, Pose& pose,
              std::vector<Affine>& worlds) {
    const Vec3 upper = worlds[limb.middle].translation() - worlds[limb.upper].translation();
    const Vec3 lower = worlds[hock].translation() - worlds[limb.middle].translation();
    const Vec3 last = worlds[limb.end].translation() - worlds[hock].translation();
    const Vec3 kneeAxis = bendDirection(hierarchy, limb, worlds).cross(upper + lower + last).normalized();
    const Vec3 axis = (lower.normalized().cross(last.normalized()) - straightHock * kneeAxis).normalized();
    const bool zigzags = axis.dot(kneeAxis) < 0;
    const auto folded = [&](double now, double fold) {
        return fold <= 1 ? fold * now : std::lerp(now, std::max(now, zigzags ? deepestZigzag : deepestArch), fold - 1);
    };
    const double atKnee = angleBetween(upper, lower);
    const double atHock = angleBetween(lower, last);
    const auto lengthAt = [&](double fold) {
        return std::abs(std::polar(upper.norm(), -folded(atKnee, fold)) + lower.norm() +
                        std::polar(last.norm(), (zigzags ? -1 : 1) * folded(atHock, fold)));
    };
    const double wanted = lengthAt(1) + longerBy;
    double straighter = longerBy > 0 ? 0 : 1;
    double deeper = straighter + 1;
    while (deeper - straighter > floatRounding) {
        const double middle = (straighter + deeper) / 2;
        (lengthAt(middle) > wanted ? straighter : deeper) = middle;
    }
    if (!axis.isZero())
        turnInWorld(hierarchy, hock, fromAxisAngle(axis, folded(atHock, straighter) - atHock), pose, worlds);
}

/// No change within the slack, all of it beyond twice that, and a ramp between.
double beyondSlack(double change, double slack) {
    return std::copysign(std::clamp(2 * (std::abs(change) - slack), 0.0, std::abs(change)), change);
}

/// What the knee may not do shortens the way to the goal; the limb still points at it as nearly as its root may.
void holdLimbToLimits(const Hierarchy& hierarchy, const Limb& limb, const Vec3& goal, Pose& pose,
                      std::vector<Affine>& worlds) {
    const Vec3 root = worlds[limb.upper].translation();
    if (holdToLimits(hierarchy, limb.middle, pose, worlds))
        if (const Vec3 line = worlds[limb.end].translation() - root;
            line.norm() > doubleRounding && (goal - root).norm() > doubleRounding)
            turnInWorld(hierarchy, limb.upper, swing(line, goal - root), pose, worlds);
    holdToLimits(hierarchy, limb.upper, pose, worlds);
}

} // namespace

double reachOf(const Limb& limb, std::optional<int> hock, std::span<const Affine> worlds) {
    const auto between = [&](int from, int to) {
        return (worlds[to].translation() - worlds[from].translation()).norm();
    };
    const int last = hock.value_or(limb.middle);
    return between(limb.upper, limb.middle) + between(limb.middle, last) + between(last, limb.end);
}

std::vector<int> stretchedNodes(const Hierarchy& hierarchy, const Limb& limb) {
    std::vector<int> nodes;
    for (int index = limb.upper + 1; index < hierarchy.subtreeEnd(limb.upper); ++index) {
        const auto& label = hierarchy.node(index).part;
        const bool twists = label && label->role == JointRole::Twist && !hierarchy.inSubtree(index, limb.end);
        if (twists || hierarchy.inSubtree(limb.end, index))
            nodes.push_back(index);
    }
    return nodes;
}

void solveLimb(const Hierarchy& hierarchy, const Limb& limb, LimbGoal goal, const LimbOptions& options, Pose& pose,
               std::vector<Affine>& worlds) {
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 toGoal = goal.position - root;
    double reach = reachOf(limb, options.hock, worlds);
    if (options.stretch > 0 && toGoal.norm() > reach && reach > doubleRounding) {
        const double longerBy = options.stretch * (toGoal.norm() / reach - 1);
        for (const int index : stretchedNodes(hierarchy, limb))
            pose[index].offset += longerBy * (hierarchy.node(index).rest.translation + pose[index].offset);
        updateSubtree(hierarchy, limb.upper, pose, worlds);
        reach *= 1 + longerBy;
    }
    const double posed = (worlds[limb.end].translation() - root).norm();
    const double change = beyondSlack(softenedDistance(toGoal.norm(), reach, goal.softness) - posed, limbSlack * reach);
    if (options.hock && change != 0) {
        foldHock(hierarchy, limb, *options.hock, change, pose, worlds);
        if (options.keepsLimits)
            holdToLimits(hierarchy, *options.hock, pose, worlds);
    }
    goal.position = root + (posed + change) * toGoal.normalized();
    solveTwoBone(hierarchy, limb, {.position = goal.position, .pole = goal.pole}, pose, worlds);
    if (options.keepsLimits)
        holdLimbToLimits(hierarchy, limb, goal.position, pose, worlds);
    if (!goal.rotation)
        return;
    setWorldRotation(hierarchy, limb.end, *goal.rotation, pose, worlds);
    if (options.keepsLimits)
        holdToLimits(hierarchy, limb.end, pose, worlds);
}

} // namespace sinew
