#include "core/retarget/turn_transfer.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/recognition.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

using enum HumanPart;

/// The part of a turn that is about the unit axis, from -π to π.
double twistAbout(const Quat& turn, const Vec3& axis) {
    return std::remainder(2 * std::atan2(turn.vec().dot(axis), turn.w()), 2 * pi);
}

} // namespace

TurnTransfer::TurnTransfer(const SkeletonShape& target, int carrier, const JointMap& map,
                           std::span<const Affine> reference, const Quat& sourceBody, const Quat& targetBody,
                           const Quat& turnWorld)
    : target_(&target), turnWorld_(turnWorld), changes_(map.size(), Quat::Identity()), isSet_(map.size()) {
    const Hierarchy& hierarchy = *target.hierarchy;
    for (int joint = 0; joint < hierarchy.size(); ++joint) {
        const Affine space = parentWorld(hierarchy, target.worlds, joint) * hierarchy.node(joint).rest.rotation;
        axes_.emplace_back(rotationOf(space), space.linear().determinant() < 0);
        const auto source = map[joint];
        if (!source || (joint != carrier && hierarchy.inSubtree(carrier, joint)))
            continue;
        driven_.push_back(
            {joint, *source, rotationOf(reference[*source]).conjugate() * sourceBody * targetBody.conjugate()});
        if (joint != carrier && hierarchy.inSubtree(joint, carrier))
            findBetween(map, joint);
    }
}

void TurnTransfer::findBetween(const JointMap& map, int joint) {
    const Hierarchy& hierarchy = *target_->hierarchy;
    int above = hierarchy.parent(joint);
    // A fork has several joints to lead to, and follows none of them.
    while (above != Hierarchy::noParent && !map[above] && hierarchy.subtreeEnd(above) == hierarchy.subtreeEnd(joint) &&
           target_->childBones(above).size() == 1)
        above = hierarchy.parent(above);
    if (above == Hierarchy::noParent || !map[above])
        return;
    const std::vector<int> path = pathDown(hierarchy, above, joint);
    for (std::size_t link = 0; link + 1 < path.size(); ++link)
        between_.push_back(
            {path[link], above, joint, static_cast<double>(link + 1) / static_cast<double>(path.size())});
}

void TurnTransfer::matchParts(const HumanPair& people, const Anatomy& source, const Anatomy& target,
                              std::span<const Affine> reference, std::span<const NodeId> leftAlone) {
    for (Driven& driven : driven_) {
        // A joint that is no part, such as a fourth finger joint, goes as the part above it.
        std::optional<HumanPart> nearest;
        int depth = -1;
        for (const HumanPart part : allHumanParts()) {
            const int joint = people.target[part].value_or(-1);
            if (joint > depth && people.source[part] && target_->hierarchy->inSubtree(driven.joint, joint))
                std::tie(nearest, depth) = std::pair(part, joint);
        }
        if (nearest)
            driven.fromSource =
                rotationOf(reference[driven.source]).conjugate() * source[*nearest] * target[*nearest].conjugate();
    }
    // Only the spine and the neck bend all along; what lies within a limb or before it is rigid.
    const int hips = people.target[Hips].value_or(0);
    std::erase_if(between_, [&](const Between& each) {
        const auto leadsTo = [&](HumanPart part) {
            return target_->hierarchy->inSubtree(people.target[part].value_or(hips), each.below);
        };
        return !leadsTo(Head) && !(leadsTo(LeftUpperArm) && leadsTo(RightUpperArm));
    });
    for (const HumanPart upper : {LeftUpperArm, RightUpperArm, LeftUpperLeg, RightUpperLeg})
        matchLimb(people, upper, leftAlone);
}

void TurnTransfer::matchLimb(const HumanPair& people, HumanPart upper, std::span<const NodeId> leftAlone) {
    std::array<Vec3, 2> bones;
    std::array<int, 3> joints{};
    for (int link = 0; link < 2; ++link) {
        const auto next = static_cast<HumanPart>(static_cast<int>(upper) + link + 1);
        const auto end = people.target[next];
        joints[link] = people.target[parentOf(next).value_or(upper)].value_or(0);
        const auto driven = std::ranges::find(driven_, joints[link], &Driven::joint);
        if (!end || !people.source[next] || driven == driven_.end() ||
            !target_->hierarchy->inSubtree(*end, joints[link]) || target_->place(*end) == target_->place(joints[link]))
            return;
        joints[link + 1] = *end;
        bones[link] = driven->bone = (target_->place(*end) - target_->place(joints[link])).normalized();
        driven->aimAt = people.source[next];
    }
    limbs_.push_back({{joints[0], joints[1], joints[2]},
                      bones[0],
                      bones[1],
                      twistJointsOf(joints[0], joints[1], leftAlone),
                      twistJointsOf(joints[1], joints[2], leftAlone)});
}

std::vector<TurnTransfer::TwistJoint> TurnTransfer::twistJointsOf(int joint, int next,
                                                                  std::span<const NodeId> leftAlone) const {
    const Hierarchy& hierarchy = *target_->hierarchy;
    const Vec3 bone = target_->place(next) - target_->place(joint);
    const PartLabels labels = labelsOf(hierarchy, target_->character);
    std::vector<TwistJoint> found;
    for (int each = joint + 1; each < hierarchy.subtreeEnd(joint); ++each) {
        const Vec3 place = target_->place(each) - target_->place(joint);
        const double along = place.dot(bone) / bone.squaredNorm();
        const bool isOnBone = (place - along * bone).norm() < 0.05 * bone.norm() && along > -0.05 && along < 1.05;
        if (isOnBone && target_->isBone[each] && !hierarchy.inSubtree(each, next) &&
            !hasRole(labels[each], JointRole::Tip))
            found.push_back(
                {each, std::ranges::count(leftAlone, hierarchy.node(each).id) > 0 ? -1 : std::clamp(along, 0.0, 1.0)});
    }
    return found;
}

void TurnTransfer::set(int joint, const Quat& change) {
    changes_[joint] = change;
    isSet_[joint] = true;
}

Quat TurnTransfer::inheritedBy(int joint) const {
    int above = target_->hierarchy->parent(joint);
    while (above != Hierarchy::noParent && !isSet_[above])
        above = target_->hierarchy->parent(above);
    return above == Hierarchy::noParent ? Quat::Identity() : changes_[above];
}

void TurnTransfer::spreadTwist(TwistedLimb& twisted) {
    const auto& [upper, middle, end] = twisted.limb;
    const Quat swung =
        swing(changes_[upper] * twisted.lowerBone, changes_[middle] * twisted.lowerBone) * changes_[upper];
    // A wrist may pass half a turn for a moment, and must not flip the forearm when it does.
    const double twist = twistAbout(swung.conjugate() * changes_[end], twisted.lowerBone);
    const double continued = twisted.twist + std::remainder(twist - twisted.twist, 2 * pi);
    twisted.twist = std::abs(continued) < 1.4 * pi ? continued : twist;
    // With no joints for it, the skin takes half of the twist at each end of the bone.
    set(middle, swung * fromAxisAngle(twisted.lowerBone, twisted.lowerJoints.empty() ? twisted.twist / 2 : 0));
    for (const auto& [joint, along] : twisted.lowerJoints)
        if (along >= 0)
            set(joint, swung * fromAxisAngle(twisted.lowerBone, along * twisted.twist));

    // Twist means nothing for a limb that has swung right round, so it fades out on the way there.
    const Quat turn = inheritedBy(upper).conjugate() * changes_[upper];
    const double meaning = std::min(1.0, 2 * std::hypot(turn.w(), turn.vec().dot(twisted.upperBone)));
    const double upperTwist = meaning * twistAbout(turn, twisted.upperBone);
    for (const auto& [joint, along] : twisted.upperJoints)
        if (along >= 0 && !target_->hierarchy->inSubtree(middle, joint))
            set(joint, changes_[upper] * fromAxisAngle(twisted.upperBone, (along - 1) * upperTwist));
}

void TurnTransfer::apply(std::span<const Affine> source, Pose& pose) {
    for (const Driven& driven : driven_) {
        Quat change = turnWorld_ * rotationOf(source[driven.source]) * driven.fromSource;
        if (driven.aimAt)
            if (const Vec3 bone = source[*driven.aimAt].translation() - source[driven.source].translation();
                !bone.isZero(zeroLength))
                change = swing(change * driven.bone, turnWorld_ * bone) * change;
        set(driven.joint, change);
    }
    for (const auto& [joint, above, below, share] : between_)
        set(joint, slerp(changes_[above], changes_[below], share));
    for (TwistedLimb& limb : limbs_)
        spreadTwist(limb);
    for (int joint = 0; joint < std::ssize(pose); ++joint) {
        if (!isSet_[joint])
            continue;
        const auto& [axes, mirrors] = axes_[joint];
        const Quat turn = (axes.conjugate() * inheritedBy(joint).conjugate() * changes_[joint] * axes).normalized();
        pose[joint].turn = mirrors ? Quat(turn.w(), turn.x(), -turn.y(), -turn.z()) : turn;
    }
}

} // namespace sinew
