#include "core/rig/humanoid.h"

#include "core/rig/pose.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of 8 degrees. Characters are built along an axis, so a facing this near to one is taken for it.
constexpr double axisSnapCosine = 0.99;

using enum HumanPart;

void takeTrunk(const Hierarchy& hierarchy, const BodyParts& parts, Humanoid& humanoid) {
    const auto hips = parts.joint({PartKind::Spine}, JointRole::Hips);
    humanoid.set(Hips, hips);
    humanoid.set(Neck, parts.joint({PartKind::Head}, JointRole::Link));
    humanoid.set(Head, parts.joint({PartKind::Head}, JointRole::Head));

    std::vector<int> spine = parts.joints({PartKind::Spine}, JointRole::Link);
    std::erase_if(spine, [&](int joint) { return !hips || !hierarchy.inSubtree(joint, *hips); });
    if (!spine.empty())
        humanoid.set(Spine, spine[0]);
    if (spine.size() > 1)
        humanoid.set(Chest, spine[spine.size() / 2]);
    if (spine.size() > 2)
        humanoid.set(UpperChest, spine.back());
}

void takeSide(const BodyParts& parts, Side side, Humanoid& humanoid) {
    const auto take = [&](HumanPart part, PartKind kind, JointRole role) {
        humanoid.set(onSide(part, side), parts.joint({kind, side}, role));
    };
    take(LeftShoulder, PartKind::Arm, JointRole::Girdle);
    take(LeftUpperArm, PartKind::Arm, JointRole::Upper);
    take(LeftLowerArm, PartKind::Arm, JointRole::Lower);
    take(LeftHand, PartKind::Arm, JointRole::End);
    take(LeftUpperLeg, PartKind::Leg, JointRole::Upper);
    take(LeftLowerLeg, PartKind::Leg, JointRole::Lower);
    take(LeftFoot, PartKind::Leg, JointRole::End);
    take(LeftToes, PartKind::Leg, JointRole::Toes);
    for (int finger = 0; finger < 5; ++finger) {
        const std::vector<int> joints = parts.joints({PartKind::Hand, side}, fingerRole(finger));
        for (int joint = 0; joint < 3 && joint < std::ssize(joints); ++joint)
            humanoid.set(fingerPart(side, finger, joint), joints[joint]);
    }
}

} // namespace

Vec3 spanOf(const Humanoid& humanoid, std::span<const Affine> worlds, HumanPart leftFrom, HumanPart leftTo) {
    Vec3 sum = Vec3::Zero();
    for (const Side side : {Side::Left, Side::Right}) {
        const auto from = humanoid[onSide(leftFrom, side)];
        const auto to = humanoid[onSide(leftTo, side)];
        if (!from || !to)
            return Vec3::Zero();
        sum += worlds[*to].translation() - worlds[*from].translation();
    }
    return sum / 2;
}

bool hasLevelTrunk(const Humanoid& humanoid, std::span<const Affine> worlds) {
    const Vec3 trunk = spanOf(humanoid, worlds, LeftUpperLeg, LeftUpperArm);
    const Vec3 legs = spanOf(humanoid, worlds, LeftUpperLeg, LeftFoot);
    return std::abs(trunk.y()) < 0.4 * trunk.norm() && -legs.y() > 0.7 * legs.norm();
}

void findFacing(Humanoid& humanoid, std::span<const Affine> worlds) {
    const Vec3 trunk = spanOf(humanoid, worlds, LeftUpperLeg, LeftUpperArm);
    humanoid.up = Vec3::UnitY();
    if (Eigen::Index axis = 0; trunk.y() < 0.4 * trunk.norm()) {
        trunk.cwiseAbs().maxCoeff(&axis);
        humanoid.up = Vec3::Unit(axis) * (trunk[axis] < 0 ? -1 : 1);
    }
    Vec3 left = Vec3::Zero();
    for (const HumanPart part : {LeftUpperLeg, LeftUpperArm}) {
        const auto leftJoint = humanoid[part];
        const auto rightJoint = humanoid[onSide(part, Side::Right)];
        if (leftJoint && rightJoint)
            left += worlds[*leftJoint].translation() - worlds[*rightJoint].translation();
    }
    const Vec3 forward = left.cross(humanoid.up);
    const Vec3 usual = humanoid.up.z() == 0 ? Vec3::UnitZ() : Vec3::UnitY();
    humanoid.forward = forward.norm() > 0 ? Vec3(forward.normalized()) : usual;
    // A measured body is a little lopsided, but was meant to face along an axis.
    if (Eigen::Index axis = 0; humanoid.forward.cwiseAbs().maxCoeff(&axis) > axisSnapCosine)
        humanoid.forward = Vec3::Unit(axis) * (humanoid.forward[axis] < 0 ? -1 : 1);
}

Humanoid humanoidOf(const Hierarchy& hierarchy, const BodyParts& parts) {
    const auto has = [&](PartKind kind) { return !parts.ofKind(kind).empty(); };
    const std::size_t legs = parts.ofKind(PartKind::Leg).size();
    if (legs > 2 || (!has(PartKind::Arm) && (legs == 0 || has(PartKind::Wing) || has(PartKind::Tail))))
        return {};

    Humanoid humanoid;
    takeTrunk(hierarchy, parts, humanoid);
    takeSide(parts, Side::Left, humanoid);
    takeSide(parts, Side::Right, humanoid);
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    if (has(PartKind::Tail) && hasLevelTrunk(humanoid, worlds))
        return {};
    findFacing(humanoid, worlds);
    return humanoid;
}

} // namespace sinew
