#include "core/autorig/biped_skeleton.h"

#include "core/autorig/path.h"

namespace sinew::autorig {
namespace {

using Links = std::vector<Sketch::Link>;

void addDigits(Sketch& sketch, int hand, Side side, const Digits& digits) {
    static constexpr std::array names{"Thumb", "Index", "Middle", "Ring", "Little"};
    static constexpr std::array parts{"Metacarpal", "Proximal", "Intermediate", "Distal"};
    for (std::size_t index = 0; index < digits.size(); ++index) {
        const Digit& digit = digits[index];
        const std::string name = sideName(side, names[index]);
        const Links links{{name + parts[index == 0 ? 0 : 1], digit[0]},
                          {name + parts[index == 0 ? 1 : 2], digit[1]},
                          {name + parts[3], digit[2]}};
        sketch.addChain(hand, links, digit[3], Vec3(sketch.joints[hand].axes.col(2)));
    }
}

/// From the ankle to the tip of the toes, just above the sole.
Segment soleUnder(const Solid& solid, const Limb& leg, const Vec3& forward) {
    const Vec3 heel = leg.end - Vec3::UnitY() * 0.7 * solid.run(leg.end, -Vec3::UnitY());
    Vec3 sum = Vec3::Zero();
    double longest = 0;
    for (int degrees = -45; degrees <= 45; degrees += 5) { // feet may turn out
        const Vec3 direction = Eigen::AngleAxisd(degrees * radiansPerDegree, Vec3::UnitY()) * forward;
        const double run = solid.run(heel, direction);
        sum += std::pow(run, 4) * direction;
        longest = std::max(longest, run);
    }
    return {heel, heel + (longest > 0 ? Vec3(longest * sum.normalized()) : 0.25 * leg.length() * forward)};
}

} // namespace

Sketch bipedSkeleton(const Solid& solid, const Landmarks& landmarks, const Sided<Digits>& digits) {
    const auto& [chin, groin, arms, legs] = landmarks;
    const double leftwards = (arms.left.top + legs.left.top - arms.right.top - legs.right.top).x();
    const Vec3 forward = Vec3::UnitZ() * (leftwards < 0 ? -1 : 1);
    const Vec3 shoulders = (arms.left.top + arms.right.top) / 2;
    const double trunk = (shoulders - groin).norm();
    // Limited, so that a pack or a tail does not draw the spine after it.
    const auto centred = [&](const Vec3& place) { return solid.centred(place, forward, 0.08 * trunk); };

    Vec3 hips = between(groin, shoulders, 0.2);
    hips.z() = (legs.left.top.z() + legs.right.top.z()) / 2;
    const double headHeight = std::max(solid.bounds().max().y() - chin.y(), 0.1 * trunk);
    const Vec3 throat(chin.x(), chin.y() - 0.08 * headHeight, shoulders.z());
    Vec3 head = solid.centred(throat, forward, 0.2 * trunk);
    head.y() = chin.y();
    const Vec3 neck = centred(between(shoulders, head, 0.4));
    const auto spine = [&](double share) { return centred(between(hips, neck, share)); };

    Sketch sketch;
    const Links column{{"Hips", hips}, {"Spine", spine(0.2)}, {"Chest", spine(0.43)}, {"UpperChest", spine(0.68)},
                       {"Neck", neck}, {"Head", head}};
    const int pelvis =
        sketch.addChain(sketch.addRoot(hips, forward), column, head + headHeight * Vec3::UnitY(), forward);
    const int upperChest = pelvis + 3;
    for (const Side side : bothSides) {
        const Limb& arm = arms[side];
        const Links links{{sideName(side, "Shoulder"), between(between(shoulders, neck, 0.2), arm.top, 0.25)},
                          {sideName(side, "UpperArm"), arm.top},
                          {sideName(side, "LowerArm"), arm.middle},
                          {sideName(side, "Hand"), arm.end}};
        addDigits(sketch, sketch.addChain(upperChest, links, handTip(solid, arm), forward) + 3, side, digits[side]);
    }
    for (const Side side : bothSides) {
        const Limb& leg = legs[side];
        const Segment sole = soleUnder(solid, leg, forward);
        const Links links{{sideName(side, "UpperLeg"), leg.top},
                          {sideName(side, "LowerLeg"), leg.middle},
                          {sideName(side, "Foot"), leg.end},
                          {sideName(side, "Toes"), between(sole.start, sole.end, 0.62)}};
        sketch.addChain(pelvis, links, sole.end, forward);
    }
    return sketch;
}

} // namespace sinew::autorig
