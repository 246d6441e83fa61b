#include "core/autorig/fit_check.h"

#include "core/autorig/branch.h"
#include "core/rig/body_parts.h"

#include <map>

namespace sinew::autorig {
namespace {

/// Of a part's length. Less is a chord across a bend, or the gap in a robot's joint.
constexpr double mostOutside = 0.25;
/// Between a limb's two long bones. A flamingo's stay within it.
constexpr double mostUnequalBones = 3.5;
/// Between the lengths of twin limbs.
constexpr double mostUnequalTwins = 1.3;
/// Of the body's size. What sticks out less does well enough on the bone that it grows from.
constexpr double longestWithoutBone = 0.13;

/// With some slack, since cells are coarser than fingers and membranes.
bool isNearFlesh(const Solid& solid, const Vec3& place) {
    return (solid.centre(solid.nearest(place)) - place).norm() < 1.8;
}

/// The joint with most of its bone outside, if too much of the whole part is.
std::optional<int> strayJoint(const Solid& solid, const Sketch& sketch, std::span<const int> joints) {
    constexpr int samples = 5;
    double whole = 0;
    double outside = 0;
    std::pair<double, int> worst(0, 0);
    for (const int index : joints) {
        const SketchJoint& joint = sketch.joints[index];
        const double length = (joint.tip - joint.position).norm();
        double own = 0;
        for (int sample = 0; sample < samples; ++sample)
            own +=
                isNearFlesh(solid, between(joint.position, joint.tip, (sample + 0.5) / samples)) ? 0 : length / samples;
        whole += length;
        outside += own;
        worst = std::max(worst, {own, index});
    }
    return outside > mostOutside * whole ? std::optional(worst.second) : std::nullopt;
}

/// From its upper joint to its lower, and from there to its end.
std::optional<std::pair<double, double>> longBonesOf(const Sketch& sketch, const PartKey& limb) {
    const auto upper = sketch.find({limb, JointRole::Upper});
    const auto lower = sketch.find({limb, JointRole::Lower});
    const auto end = sketch.find({limb, JointRole::End});
    if (!upper || !lower || !end)
        return std::nullopt;
    const Vec3& knee = sketch.joints[*lower].position;
    return std::pair((knee - sketch.joints[*upper].position).norm(), (sketch.joints[*end].position - knee).norm());
}

std::optional<Message> flawOfProportion(const Sketch& sketch, const PartKey& limb) {
    const auto bones = longBonesOf(sketch, limb);
    if (!bones)
        return std::nullopt;
    const auto [upper, lower] = *bones;
    if (std::max(upper, lower) > mostUnequalBones * std::min(upper, lower))
        return Message::tr("%1: one of its two long bones is several times the other. Move the joint between them.");
    const auto twin = longBonesOf(sketch, {limb.kind, limb.side == Side::Left ? Side::Right : Side::Left, limb.number});
    if (twin && mostUnequalTwins * (upper + lower) < twin->first + twin->second)
        return Message::tr("%1: it is much shorter than its twin. Check where both begin and end.");
    return std::nullopt;
}

} // namespace

std::vector<Doubt> doubtsAbout(const Flesh& flesh, const Sketch& sketch) {
    std::map<PartKey, std::vector<int>> parts;
    for (int index = 0; index < std::ssize(sketch.joints); ++index)
        if (const SketchJoint& joint = sketch.joints[index]; joint.deforms && joint.label &&
                                                             joint.label->role < JointRole::Twist &&
                                                             joint.label->part.kind != PartKind::Prop)
            parts[joint.label->part].push_back(index);

    std::vector<Doubt> doubts;
    const auto doubt = [&](const Message& message, int joint) {
        doubts.push_back({message, between(sketch.joints[joint].position, sketch.joints[joint].tip, 0.5), joint});
    };
    for (const auto& [part, joints] : parts) {
        // A jaw's bone runs through the open mouth, and an eye's out through its socket.
        if (const auto stray = part.kind == PartKind::Jaw || part.kind == PartKind::Eye
                                   ? std::nullopt
                                   : strayJoint(flesh.solid(), sketch, joints))
            doubt(Message::tr("%1: its bones run outside the body. Move its joints, or remove it.").arg(titleOf(part)),
                  *stray);
        else if (const auto flaw = flawOfProportion(sketch, part))
            doubt(flaw->arg(titleOf(part)), joints.front());
    }
    const Affine toWorld = flesh.toBody().inverse();
    for (const Branch& branch : branchesOf(flesh, flesh.treeFrom(sketch), longestWithoutBone)) {
        const Vec3 tip = (1000 * (toWorld * branch.tip())).array().round() / 1000 + 0.0;
        doubts.push_back({Message::tr("What sticks out to %1,%2,%3 has no bone. If it should bend, add a part there.")
                              .arg(tip.x(), tip.y(), tip.z()),
                          branch.path.at(branch.exit + 0.6 * branch.length())});
    }
    return doubts;
}

} // namespace sinew::autorig
