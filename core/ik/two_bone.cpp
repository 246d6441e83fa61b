#include "core/ik/two_bone.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

/// Sines of a limb's bend. Below the first, about 12°, the plane that it happens to lie in says little about the way
/// that it should fold: many legs stand a little knock-kneed.
constexpr double slightBend = 0.2;
constexpr double clearBend = 0.4;

Vec3 across(const Vec3& vector, const Vec3& unitAxis) {
    return vector - vector.dot(unitAxis) * unitAxis;
}

[[gnu::flatten]] Affine restBetween(const Hierarchy& hierarchy, int above, int below) {
    if (below == above)
        return Affine::Identity();
    Affine product = hierarchy.node(below).rest.matrix();
    for (int index = hierarchy.parent(below); index != above; index = hierarchy.parent(index))
        product.matrix() = Mat4(hierarchy.node(index).rest.matrix().matrix() * product.matrix());
    return product;
}

/// The one axis that the limits let the joint turn far about, pointing so that it turns that way.
std::optional<Vec3> hingeOfLimits(const JointLimits& limits) {
    const Vec3 lean = limits.most + limits.least;
    Eigen::Index axis = 0;
    return lean.cwiseAbs().maxCoeff(&axis) > 0.5 ? std::optional<Vec3>(Vec3::Unit(axis) * (lean[axis] > 0 ? 1 : -1))
                                                 : std::nullopt;
}

/// Where the toes point at rest; else +Z.
Vec3 toeDirection(const Hierarchy& hierarchy, int foot, const Mat3& footAxes) {
    for (const int child : hierarchy.children(foot)) {
        const Vec3 step = footAxes * hierarchy.node(child).rest.translation;
        if (const Vec3 level = across(step, Vec3::UnitY());
            level.norm() > 0.3 * step.norm() && hierarchy.node(child).kind == NodeKind::Joint)
            return level.normalized();
    }
    return Vec3::UnitZ();
}

/// The axis about which the lower bone folds away from the upper, in the upper joint's space.
[[gnu::noinline]] Vec3 restHinge(const Hierarchy& hierarchy, const Limb& limb) {
    const Affine middle = restBetween(hierarchy, limb.upper, limb.middle);
    const auto& limits = hierarchy.node(limb.middle).limits;
    if (const auto axis = limits ? hingeOfLimits(*limits) : std::nullopt)
        return middle.linear() * *axis;

    const Mat3 world = restBetween(hierarchy, Hierarchy::noParent, limb.upper).linear();
    const Vec3 along = (world * middle.translation()).normalized();
    const Affine end = restBetween(hierarchy, limb.middle, limb.end);
    const Vec3 lower = world * (middle.linear() * end.translation());
    Vec3 bend = -across(lower.normalized(), along);
    if (along.y() < -0.9 && hierarchy.children(limb.end).size() < 3 && bend.norm() < clearBend) {
        const Vec3 forwards = toeDirection(hierarchy, limb.end, world * middle.linear() * end.linear());
        bend = bend.dot(forwards) < -slightBend ? Vec3(-forwards) : forwards;
    } else if (bend.norm() < slightBend / 4) {
        bend = std::abs(along.z()) > 0.9 ? Vec3(Vec3::UnitY()) : Vec3(-Vec3::UnitZ());
    }
    return world.determinant() * world.inverse() * bend.cross(along);
}

/// At right angles to the upper bone.
Vec3 hingeInWorld(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds) {
    const Vec3 along = (worlds[limb.middle].translation() - worlds[limb.upper].translation()).normalized();
    const Vec3 lower = (worlds[limb.end].translation() - worlds[limb.middle].translation()).normalized();

    // The plane of the pose takes over gradually as the limb bends, so that nothing jumps near straight.
    const Vec3 posed = along.cross(lower);
    const bool isFolded = along.dot(lower) < 0 && posed.norm() > floatRounding;
    const double trust = isFolded ? 1 : std::clamp((posed.norm() - slightBend) / (clearBend - slightBend), 0.0, 1.0);
    if (trust == 1)
        return posed.normalized();
    const Mat3 axes = worlds[limb.upper].linear();
    const Vec3 atRest = across(axes.determinant() * axes * restHinge(hierarchy, limb), along).normalized();
    const Vec3 hinge = trust * posed.normalized() + (1 - trust) * atRest;
    return hinge.norm() > floatRounding ? Vec3(hinge.normalized()) : along.unitOrthogonal();
}

/// A limb that is bent a little the wrong way stays so at that length, and passes through straight as it shortens.
double keepingHyperextension(double wanted, double now) {
    return now >= 0 || now < -clearBend ? wanted : std::clamp(2 * wanted + 3 * now, -wanted, wanted);
}

/// Axes with X along `along` and Z along `hinge`, which are at right angles.
Mat3 planeAxes(const Vec3& along, const Vec3& hinge) {
    Mat3 axes;
    axes << along, hinge.cross(along), hinge;
    return axes;
}

} // namespace

// The law of cosines, as for the planar two-link arm in Craig, Introduction to Robotics, chapter 4.
LinkAngles twoLinkAngles(double firstLength, double secondLength, double x, double y) {
    const double cosine = (x * x + y * y - firstLength * firstLength - secondLength * secondLength) /
                          std::max(2 * firstLength * secondLength, std::numeric_limits<double>::min());
    const double second = std::acos(std::clamp(cosine, -1.0, 1.0));
    return {std::atan2(y, x) -
                std::atan2(secondLength * std::sin(second), firstLength + secondLength * std::cos(second)),
            second};
}

double softenedDistance(double distance, double reach, double softness) {
    const double band = softness * reach;
    const double into = distance - (reach - band);
    if (band <= 0 || into <= 0)
        return distance;
    return into >= 2 * band ? reach : distance - into * into / (4 * band);
}

double unsoftenedDistance(double distance, double reach, double softness) {
    const double band = softness * reach;
    return distance <= reach - band ? distance : reach + band - 2 * std::sqrt(band * std::max(reach - distance, 0.0));
}

Vec3 bendDirection(const Hierarchy& hierarchy, const Limb& limb, std::span<const Affine> worlds) {
    const Vec3 line = worlds[limb.end].translation() - worlds[limb.upper].translation();
    return line.cross(hingeInWorld(hierarchy, limb, worlds)).normalized();
}

[[gnu::flatten]] void solveTwoBone(const Hierarchy& hierarchy, const Limb& limb, const LimbGoal& goal, Pose& pose,
                                   std::vector<Affine>& worlds) {
    const Vec3 root = worlds[limb.upper].translation();
    const Vec3 upper = worlds[limb.middle].translation() - root;
    const double upperLength = upper.norm();
    const double lowerLength = (worlds[limb.end].translation() - worlds[limb.middle].translation()).norm();
    const double reach = upperLength + lowerLength;
    if (std::min(upperLength, lowerLength) <= doubleRounding * reach || !invertible(worlds[limb.upper]) ||
        !invertible(worlds[limb.middle]))
        return;

    const Vec3 hinge = hingeInWorld(hierarchy, limb, worlds);
    const Vec3 line = worlds[limb.end].translation() - root;
    const Vec3 from =
        line.norm() > doubleRounding * reach ? Vec3(line.normalized()) : Vec3(hinge.cross(upper).normalized());
    const double distance = (goal.position - root).norm();
    const Vec3 to = distance > doubleRounding * reach ? Vec3((goal.position - root) / distance) : from;

    Vec3 newHinge = across(swing(from, to) * hinge, to).normalized();
    if (const Vec3 side = across(goal.pole.value_or(root) - root, to); side.norm() > floatRounding * reach)
        newHinge = side.cross(to).normalized();

    // Only the angle about the hinge changes, so whatever the lower bone leans out of the plane is kept.
    const Vec3 lower = worlds[limb.end].translation() - worlds[limb.middle].translation();
    const Vec3 inPlane = across(lower, hinge);
    const double eased = softenedDistance(distance, reach, goal.softness);
    const double level = std::sqrt(std::max(eased * eased - std::pow(lower.dot(hinge), 2), 0.0));
    const double now = std::atan2(upper.cross(inPlane).dot(hinge), upper.dot(inPlane));
    const double wanted = twoLinkAngles(upperLength, inPlane.norm(), level, 0).second;
    turnInWorld(hierarchy, limb.middle, fromAxisAngle(hinge, keepingHyperextension(wanted, now) - now), pose, worlds);

    const Vec3 bent = worlds[limb.end].translation() - root;
    const Vec3 along = across(bent, hinge).norm() > doubleRounding * reach ? Vec3(bent.normalized())
                                                                           : Vec3(hinge.cross(upper).normalized());
    const Mat3 turn = planeAxes(to, newHinge) * planeAxes(along, across(hinge, along).normalized()).transpose();
    turnInWorld(hierarchy, limb.upper, Quat(turn).normalized(), pose, worlds);
    if (goal.rotation)
        setWorldRotation(hierarchy, limb.end, *goal.rotation, pose, worlds);
}

} // namespace sinew
