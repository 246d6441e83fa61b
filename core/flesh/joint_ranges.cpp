#include "core/flesh/joint_ranges.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/orientation.h"
#include "core/rig/tips.h"

#include <algorithm>

namespace sinew {
namespace {

/// A knee or an elbow that is bent by more than this shows which way it folds. Less may be a knock knee.
constexpr double tellingBend = 20 * radiansPerDegree;
/// Of 40°. A trunk that leans further is a bird's or a dinosaur's, whose limbs do not move as a person's.
constexpr double uprightCosine = 0.77;
/// No joint is taken further, since half of a turn of 180° is not one rotation.
constexpr double furthestTurn = 135 * radiansPerDegree;

/// The skeleton in the base pose, in the world.
struct Stance {
    const BodyParts* parts;
    std::span<const Affine> worlds;
    std::vector<Vec3> ends;
    Vec3 left = Vec3::Zero();
    Vec3 forward = Vec3::UnitZ();
    bool upright = true;

    Vec3 place(int joint) const { return worlds[joint].translation(); }
};

Stance stanceOf(const Hierarchy& hierarchy, const BodyParts& parts, std::span<const Affine> worlds) {
    Stance stance{&parts, worlds, boneEnds(hierarchy, worlds)};
    for (const auto& [key, joints] : parts.all())
        if (const auto twin = parts.all().find({key.kind, Side::Right, key.number});
            key.side == Side::Left && twin != parts.all().end())
            stance.left += stance.place(joints.back()) - stance.place(twin->second.back());
    stance.left.y() = 0;
    stance.left = stance.left.norm() > floatRounding ? stance.left.normalized() : Vec3::UnitX();
    stance.forward = stance.left.cross(Vec3::UnitY());
    const auto hips = parts.carrier();
    const auto head = parts.joint({PartKind::Head}, JointRole::Head);
    stance.upright = parts.ofKind(PartKind::Leg).size() <= 2 &&
                     (!hips || !head || (stance.place(*head) - stance.place(*hips)).normalized().y() > uprightCosine);
    return stance;
}

/// With axes in the world. The main bend takes the bone towards `towards`; angles are in degrees.
JointRange rangeAbout(const Vec3& bone, const Vec3& towards, const Vec3& least, const Vec3& most) {
    const Mat3 frame = boneAxes(bone, towards);
    JointRange range{.least = least * radiansPerDegree, .most = most * radiansPerDegree};
    range.axes << frame.col(0), frame.col(2), frame.col(1);
    return range;
}

/// The bend across the main one is stated as one that takes the bone towards `outwards`.
JointRange openingTo(JointRange range, const Vec3& outwards) {
    if (range.axes.col(1).cross(range.axes.col(2)).dot(outwards) < 0)
        range.axes.col(1) *= -1;
    return range;
}

JointRange hingeRange(const Stance& stance, const PartKey& limb, int joint, const Vec3& bone) {
    const auto upper = stance.parts->joint(limb, JointRole::Upper);
    const Vec3 arriving = upper ? Vec3((stance.place(joint) - stance.place(*upper)).normalized()) : bone;
    const double bend = std::acos(std::clamp(arriving.dot(bone), -1.0, 1.0));
    const bool isArm = limb.kind == PartKind::Arm;
    const double twist = isArm ? 30 : 10;
    if (bend > tellingBend) {
        const double done = bend / radiansPerDegree;
        return rangeAbout(bone, -arriving, {-done, -8, -twist}, {std::max(135 - done, 15.0), 8, twist});
    }
    if (!stance.upright)
        return rangeAbout(bone, stance.forward, {-90, -8, -twist}, {90, 8, twist});
    return rangeAbout(bone, isArm ? stance.forward : Vec3(-stance.forward), {-5, -8, -twist}, {135, 8, twist});
}

/// A person's figures are rounded from the usual tables of joint motion; an animal's are a gallop's.
JointRange limbRange(const Stance& stance, const PartLabel& label, int joint, const Vec3& bone) {
    const bool isArm = label.part.kind == PartKind::Arm;
    const Vec3 outwards = label.part.side == Side::Right ? Vec3(-stance.left) : stance.left;
    const auto even = [&](const Vec3& most) { return rangeAbout(bone, stance.forward, -most, most); };
    if (label.role == JointRole::Lower)
        return hingeRange(stance, label.part, joint, bone);
    if (label.role == JointRole::End)
        return isArm ? even({45, 70, 100}) : rangeAbout(bone, Vec3::UnitY(), {-50, -25, -25}, {50, 25, 25});
    if (!isArm && !stance.upright)
        return even({70, 35, 20});
    if (!isArm)
        return openingTo(rangeAbout(bone, stance.forward, {-35, -15, -35}, {115, 45, 35}), outwards);
    // Whether it was modelled in a T or an A, an arm goes from hanging down to nearly straight up.
    const double raised = std::asin(std::clamp(bone.y(), -1.0, 1.0)) / radiansPerDegree;
    return openingTo(rangeAbout(bone, stance.forward, {-40, std::min(-75 - raised, -10.0), -80},
                                {100, std::clamp(75 - raised, 10.0, 125.0), 80}),
                     Vec3::UnitY() + outwards / 10);
}

/// In degrees, each way: the two bends and the twist.
Vec3 usualTurns(const Stance& stance, const PartLabel& label) {
    if (label.role == JointRole::Girdle)
        return label.part.kind == PartKind::Arm ? Vec3(20, 25, 5) : Vec3(8, 8, 5);
    switch (label.part.kind) {
    case PartKind::Spine:
        // A skeleton that is nothing but a chain may be anything from a rope to a finger.
        return stance.parts->all().size() == 1 ? Vec3(70, 70, 70) : Vec3(25, 20, 20);
    case PartKind::Head: return {35, 30, 45};
    case PartKind::Hand: return label.role == JointRole::Link ? Vec3(10, 10, 5) : Vec3(45, 60, 5);
    case PartKind::Wing: return label.role == JointRole::Link ? Vec3(30, 30, 15) : Vec3(70, 55, 25);
    case PartKind::Leg: return {40, 15, 10};
    default: break;
    }
    // A tail or the like curls by about half a turn in all, however many joints share that.
    const auto joints = static_cast<double>(stance.parts->all().at(label.part).size());
    return std::clamp(180 / joints, 20.0, 45.0) * Vec3(1, 1, 0.5);
}

Vec3 boneOf(const Stance& stance, const PartLabel& label, int joint) {
    const auto main = [&](JointRole role) { return stance.parts->joint(label.part, role); };
    Vec3 bone = stance.ends[joint] - stance.place(joint);
    const auto lower = main(JointRole::Lower);
    const auto end = main(JointRole::End);
    if (label.role == JointRole::Upper && lower)
        bone = stance.place(*lower) - stance.place(joint);
    // A wrist twists about the forearm, wherever the hand points.
    const bool isWrist = label.role == JointRole::End && label.part.kind == PartKind::Arm;
    if ((label.role == JointRole::Lower || isWrist) && lower && end)
        bone = stance.place(*end) - stance.place(*lower);
    return bone.norm() > zeroLength ? bone.normalized() : Vec3::UnitY();
}

JointRange rangeOf(const Stance& stance, const PartLabel& label, int joint) {
    const Vec3 bone = boneOf(stance, label, joint);
    if (isLimb(label.part.kind) && label.role >= JointRole::Upper && label.role <= JointRole::End)
        return limbRange(stance, label, joint, bone);
    const Vec3 most = usualTurns(stance, label);
    return rangeAbout(bone, stance.forward, -most, most);
}

/// The range about the joint's own axes. One that the limits leave open keeps as much as `usual` has about it.
JointRange limitedRange(const JointRange& usual, const JointLimits& limits) {
    const Vec3 open = usual.axes.cwiseAbs() * usual.most.cwiseMax(-usual.least);
    Eigen::Index along = 0;
    usual.axes.col(2).cwiseAbs().maxCoeff(&along);
    JointRange range = usual;
    for (int column = 0; column < 3; ++column) {
        const auto axis = (along + 1 + column) % 3;
        const bool isOpen = limits.most[axis] - limits.least[axis] > 2 * pi - chainRounding;
        range.axes.col(column) = Vec3::Unit(axis);
        range.least[column] = std::clamp(isOpen ? -open[axis] : limits.least[axis], -furthestTurn, 0.0);
        range.most[column] = std::clamp(isOpen ? open[axis] : limits.most[axis], 0.0, furthestTurn);
    }
    return range;
}

/// Hips that carry the whole body bend nothing.
bool turnsByItself(JointRole role, const std::optional<PartLabel>& parent) {
    if (role == JointRole::Hips)
        return parent && parent->role != JointRole::Root && parent->role != JointRole::Marker;
    return role != JointRole::Root && role < JointRole::Twist;
}

/// Roberts' additive recurrence in three dimensions, which fills the unit cube evenly.
Vec3 evenlySpread(double number) {
    const Vec3 point = number * Vec3(0.8191725133961645, 0.6710436067037893, 0.5497004779019703);
    return point - point.array().floor().matrix();
}

} // namespace

bool isFineJoint(const Hierarchy& hierarchy, const PartLabels& labels, int index) {
    const PartLabel label = labels[index].value_or(PartLabel{{PartKind::Prop}});
    if (label.role == JointRole::Helper || label.role == JointRole::Marker || label.part.kind == PartKind::Jaw ||
        label.part.kind == PartKind::Eye || label.part.kind == PartKind::Prop)
        return true;
    // A snake or an octopus is all under its head, which then hangs from no trunk.
    bool isUnderHead = false;
    for (int above = hierarchy.parent(index); above != Hierarchy::noParent; above = hierarchy.parent(above)) {
        if (isUnderHead && hasRole(labels[above], JointRole::Hips))
            return label.part.kind == PartKind::Head || label.part.kind == PartKind::Chain;
        isUnderHead = isUnderHead || hasRole(labels[above], JointRole::Head);
    }
    return false;
}

JointRanges::JointRanges(const Hierarchy& hierarchy, const BodyParts& parts, Pose base, const std::vector<bool>& still)
    : hierarchy_(&hierarchy), base_(std::move(base)), worlds_(forwardKinematics(hierarchy, base_)) {
    const Stance stance = stanceOf(hierarchy, parts, worlds_);
    for (int joint = 0; joint < hierarchy.size(); ++joint) {
        const std::optional<PartLabel>& label = parts.labels()[joint];
        const int parent = hierarchy.parent(joint);
        if (!label || still[joint] || parent == Hierarchy::noParent ||
            !turnsByItself(label->role, parts.labels()[parent]) || !invertible(worlds_[joint]) ||
            isFineJoint(hierarchy, parts.labels(), joint))
            continue;
        JointRange range = rangeOf(stance, *label, joint);
        range.joint = joint;
        // An axis of rotation is a pseudovector, and a mirrored joint turns it over.
        const Mat3 inwards = worlds_[joint].linear().inverse();
        range.axes = (inwards * range.axes).colwise().normalized() * (inwards.determinant() < 0 ? -1 : 1);
        const std::optional<JointLimits>& limits = hierarchy.node(joint).limits;
        ranges_.push_back(limits ? limitedRange(range, *limits) : range);
        if (const auto lower = parts.joint(label->part, JointRole::Lower); label->role == JointRole::End && lower &&
                                                                           !hierarchy.inSubtree(joint, *lower) &&
                                                                           invertible(worlds_[*lower]))
            looseEnds_.emplace_back(joint, *lower);
    }
}

Quat JointRanges::turnBy(const JointRange& range, const Vec3& angles) const {
    const Vec3 bend = range.axes.leftCols<2>() * angles.head<2>();
    const Quat swung = bend.norm() > zeroLength ? fromAxisAngle(bend.normalized(), bend.norm()) : Quat::Identity();
    return base_[range.joint].turn * swung * fromAxisAngle(range.axes.col(2), angles.z());
}

Pose JointRanges::carryingLooseEnds(Pose pose) const {
    for (const auto& [end, limb] : looseEnds_) {
        const std::vector<Affine> worlds = forwardKinematics(*hierarchy_, pose);
        const Transform& rest = hierarchy_->node(end).rest;
        const Affine wanted = worlds[limb] * worlds_[limb].inverse() * parentWorld(*hierarchy_, worlds_, end) *
                              pose[end].local(rest).matrix();
        pose[end] = NodePose::fromLocal(
            rest, decompose(parentWorld(*hierarchy_, worlds, end).inverse() * wanted, rest.scale).transform);
    }
    return pose;
}

Pose JointRanges::sample(int number) const {
    Pose pose = base_;
    for (std::size_t place = 0; place < ranges_.size(); ++place) {
        // Each joint takes the sequence with a stride and a start of its own, so that neighbours do not move in step.
        const JointRange& range = ranges_[place];
        constexpr std::array strides{1, 7, 11, 13, 17};
        constexpr int period = 24;
        const int own = (number * strides[place % strides.size()]) % period + number / period * period;
        const Vec3 spread = evenlySpread(static_cast<double>(own + 1 + period * place));
        const Vec3 inCube = 2 * spread - Vec3::Ones();
        // The two bends share an ellipse, as no joint reaches both extremes at once.
        const Vec3 shares(inCube.x(), inCube.y() * std::sqrt(1 - inCube.x() * inCube.x() / 2), inCube.z());
        const Vec3 middle = (range.least + range.most) / 2;
        pose[range.joint].turn = turnBy(range, middle + shares.cwiseProduct(range.most - middle));
    }
    return carryingLooseEnds(std::move(pose));
}

Pose JointRanges::turned(const JointRange& range, const Vec3& angles) const {
    Pose pose = base_;
    pose[range.joint].turn = turnBy(range, angles);
    return carryingLooseEnds(std::move(pose));
}

} // namespace sinew
