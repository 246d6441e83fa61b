#include "core/autorig/part_joints.h"

#include "core/math/quaternion.h"
#include "core/math/rounding.h"

#include <algorithm>
#include <numeric>

namespace sinew::autorig {
namespace {

/// How a part is told from others of its type in its joints' names.
struct Naming {
    std::string number;     ///< Empty where it is the only one on its side.
    bool isForeleg = false; ///< It is named as an arm, as in engines' humanoids.
};

std::string numbered(const std::string& name, int number) {
    return number == 1 ? name : name + std::to_string(number);
}

std::string spineName(int index, int count) {
    const int chest = std::max(count - 2, 2);
    if (index >= chest)
        return index == chest ? "Chest" : "UpperChest";
    return index == 0 ? "Hips" : numbered("Spine", index);
}

std::string neckName(int index, int count) {
    if (index == count - 1)
        return "Head";
    return index > 0 && index == count - 2 ? "UpperNeck" : numbered("Neck", index + 1);
}

std::string limbName(PartType type, JointRole role) {
    using Names = std::array<const char*, 6>;
    constexpr std::array roles{JointRole::Girdle, JointRole::Upper, JointRole::Lower,
                               JointRole::End,    JointRole::Toes,  JointRole::Link};
    constexpr Names arm{"Shoulder", "UpperArm", "LowerArm", "Hand", "Fingers", "MidArm"};
    constexpr Names leg{"Hip", "UpperLeg", "LowerLeg", "Foot", "Toes", "MidLeg"};
    constexpr Names wing{"WingBase", "UpperWing", "LowerWing", "OuterWing", "", "WingSpar"};
    const Names& ofOthers = type == PartType::Leg ? leg : wing;
    return (type == PartType::Arm ? arm : ofOthers).at(std::ranges::find(roles, role) - roles.begin());
}

std::string jointName(const Part& part, std::span<const JointRole> roles, int index, const Naming& naming) {
    std::string name(partTypeNames.at(static_cast<std::size_t>(part.type)));
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    bool isOneOfRun = part.joints() > 1;
    if (part.type == PartType::Spine || part.type == PartType::Head) {
        name = (part.type == PartType::Spine ? spineName : neckName)(index, part.joints());
        name += naming.number.empty() ? "" : "_";
        isOneOfRun = false;
    } else if (isJointed(part.type)) {
        name = limbName(naming.isForeleg ? PartType::Arm : part.type, roles[index]);
        isOneOfRun = std::ranges::count(roles, roles[index]) > 1;
    }
    name += naming.number;
    if (isOneOfRun)
        name += (naming.number.empty() ? "" : "_") +
                std::to_string(std::ranges::count(roles.first(index + 1), roles[index]));
    return part.side ? sideName(*part.side, name) : name;
}

bool canCarry(const PartLabel& host, const Part& part) {
    const PartKind kind = host.part.kind;
    if (host.role == JointRole::Root || host.role >= JointRole::Twist)
        return false;
    switch (part.type) {
    case PartType::Ear:
    case PartType::Jaw:
    case PartType::Eye: return host.role == JointRole::Head;
    case PartType::Feather:
        return kind == PartKind::Wing && host.part.side == part.side && host.role != JointRole::Girdle;
    case PartType::Fin:
    case PartType::Tentacle: return kind == PartKind::Spine || kind == PartKind::Head || kind == PartKind::Tail;
    case PartType::Tail: return kind == PartKind::Spine || kind == PartKind::Tail;
    case PartType::Arm: return kind == PartKind::Spine || (kind == PartKind::Head && host.role == JointRole::Link);
    default: return kind == PartKind::Spine;
    }
}

/// Failing any that suits, the nearest of all.
int hostOf(const Sketch& sketch, const Part& part, std::span<const Part> batch) {
    int host = 0;
    std::pair least(true, std::numeric_limits<double>::infinity());
    for (int index = 0; index < std::ssize(sketch.joints); ++index) {
        const SketchJoint& joint = sketch.joints[index];
        const bool isSibling = joint.part && batch[*joint.part].type == part.type;
        const bool suits = joint.label && canCarry(*joint.label, part) && !isSibling;
        // Where two bones meet, the one that starts there is the nearer.
        const Segment bone{joint.position, between(joint.position, joint.tip, joint.deforms ? 0.9 : 0)};
        // Only arms that are far up a neck hang from it, as a centaur's do.
        const double handicap =
            part.type == PartType::Arm && joint.label && joint.label->part.kind == PartKind::Head ? 3 : 1;
        if (const std::pair rank(!suits, handicap * bone.distanceTo(part.points.front())); rank < least) {
            least = rank;
            host = index;
        }
    }
    return host;
}

/// Left limbs lie on the left of it, so swapping the sides turns the skeleton round.
Vec3 forwardOf(std::span<const Part> parts) {
    double leftwards = 0;
    for (const Part& part : parts)
        if (part.side && isJointed(part.type))
            leftwards += signOf(*part.side) * part.points[1].x();
    return Vec3::UnitZ() * (leftwards < 0 ? -1 : 1);
}

bool runsUpwards(const Part& part) {
    const Vec3 along = part.points.back() - part.points.front();
    return std::abs(along.y()) > std::abs(along.z());
}

/// Where the first joint's Z points.
Vec3 rollOf(const Part& part, const SketchJoint& host, const Vec3& forward) {
    const Vec3 along = part.points[1] - part.points[0];
    if (part.type == PartType::Head && along.norm() > doubleRounding)
        return swing(host.axes.col(1), along) * host.axes.col(2);
    const bool hangs = part.type == PartType::Leg && part.stance != Stance::Sprawled;
    const bool stands = (part.type == PartType::Spine || part.type == PartType::Ear) && runsUpwards(part);
    return hangs || stands || part.type == PartType::Arm ? forward : Vec3::UnitY();
}

PartKey freeKey(const Sketch& sketch, const Part& part) {
    PartKey key{kindOf(part.type), part.side};
    for (const SketchJoint& joint : sketch.joints)
        if (joint.label && joint.label->role != JointRole::Root && joint.label->part.kind == key.kind &&
            joint.label->part.side == key.side)
            key.number = std::max(key.number, joint.label->part.number + 1);
    return key;
}

Naming namingOf(const Sketch& sketch, std::span<const Part> parts, const Part& part, const PartKey& key) {
    const auto count = [&](PartType type) {
        return std::ranges::count_if(parts,
                                     [&](const Part& each) { return each.type == type && each.side == part.side; });
    };
    const bool isOnFourLegs = part.type == PartType::Leg && count(PartType::Leg) == 2 && count(PartType::Arm) == 0;
    Naming naming{.number = count(part.type) > 1 && !isOnFourLegs ? "1" : "",
                  .isForeleg = isOnFourLegs && key.number == 0};
    const std::vector<JointRole> roles = rolesOf(part);
    const auto isTaken = [&] {
        for (int index = 0; index < part.joints(); ++index)
            if (std::ranges::count(sketch.joints, jointName(part, roles, index, naming), &SketchJoint::name) > 0)
                return true;
        return false;
    };
    for (int number = 2; isTaken(); ++number)
        naming.number = std::to_string(number);
    return naming;
}

void addPart(Sketch& sketch, std::span<const Part> parts, std::size_t which, const Trimmings& trimmings) {
    const Part& part = parts[which];
    const Vec3 forward = forwardOf(parts);
    if (sketch.joints.empty())
        sketch.addRoot(between(part.points.front(), part.points.back(), runsUpwards(part) ? 0 : 0.5), forward);
    const int host = hostOf(sketch, part, parts);
    const PartKey hostKey = sketch.joints[host].label.value_or(PartLabel()).part;
    const PartKey key =
        part.type == PartType::Feather && hostKey.kind == PartKind::Wing ? hostKey : freeKey(sketch, part);
    const Naming naming = namingOf(sketch, parts, part, key);
    const std::vector<JointRole> roles = rolesOf(part);
    std::vector<Sketch::Link> links;
    links.reserve(roles.size());
    for (int index = 0; index < part.joints(); ++index)
        links.push_back({jointName(part, roles, index, naming), part.points[index], {key, roles[index]}});

    const int first = sketch.addChain(host, links, part.points.back(), rollOf(part, sketch.joints[host], forward));
    if (part.type == PartType::Arm && trimmings.digits)
        addDigits(sketch, first + part.joints() - 1, trimmings.digits(links.back().position, part.points.back()));
    if (isLimb(key.kind))
        addTwistJoints(sketch, key, trimmings.twist);
    for (SketchJoint& joint : std::span(sketch.joints).subspan(first))
        joint.part = which;
}

} // namespace

void addParts(Sketch& sketch, std::span<const Part> parts, const Trimmings& trimmings) {
    const Vec3 forward = forwardOf(parts);
    std::vector<std::size_t> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const Part& part = parts[index];
        return std::tuple(part.type, part.side, -part.points.back().dot(forward));
    });
    for (SketchJoint& joint : sketch.joints)
        joint.part.reset();
    for (const std::size_t index : order)
        addPart(sketch, parts, index, trimmings);
}

void addDigits(Sketch& sketch, int wrist, const Digits& digits) {
    static constexpr std::array names{"Thumb", "Index", "Middle", "Ring", "Little"};
    static constexpr std::array bones{"Metacarpal", "Proximal", "Intermediate", "Distal"};
    PartKey hand = sketch.joints[wrist].label.value_or(PartLabel()).part;
    hand.kind = PartKind::Hand;
    for (int index = 0; index < std::ssize(digits); ++index) {
        const Digit& digit = digits[index];
        const auto link = [&](int joint, int bone) -> Sketch::Link {
            const std::string name = numbered(std::string(names.at(index)) + bones.at(bone), hand.number + 1);
            return {hand.side ? sideName(*hand.side, name) : name, digit.at(joint), {hand, fingerRole(index)}};
        };
        const int firstBone = index == 0 ? 0 : 1;
        sketch.addChain(wrist, std::array{link(0, firstBone), link(1, firstBone + 1), link(2, 3)}, digit[3],
                        Vec3(sketch.joints[wrist].axes.col(2)));
    }
}

void addTwistJoints(Sketch& sketch, const PartKey& limb, int count) {
    for (const auto& [role, next] :
         {std::pair(JointRole::Upper, JointRole::Lower), {JointRole::Lower, JointRole::End}}) {
        const auto start = sketch.find({limb, role});
        const auto end = sketch.find({limb, next});
        if (!start || !end || sketch.joints[*end].parent != *start)
            continue;
        const SketchJoint bone = sketch.joints[*start];
        const Vec3 far = sketch.joints[*end].position;
        for (int index = 0; index < count; ++index) {
            // The upper ones take back their bone's twist towards the trunk, and the lower ones take on the end's.
            const bool isUpper = role == JointRole::Upper;
            const double along = isUpper ? 0.1 + 0.8 * index / count : 0.85 * (index + 1) / count;
            sketch.joints.push_back({.name = bone.name + "Twist" + std::to_string(index + 1),
                                     .parent = *start,
                                     .position = between(bone.position, far, along),
                                     .tip = between(bone.position, far, along + 0.1),
                                     .axes = bone.axes,
                                     .label = PartLabel{limb, JointRole::Twist},
                                     .twist = isUpper ? SharedTwist{*start, along - 1} : SharedTwist{*end, along}});
        }
    }
}

} // namespace sinew::autorig
