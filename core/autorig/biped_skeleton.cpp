#include "core/autorig/biped_skeleton.h"

#include "core/autorig/digits.h"
#include "core/autorig/path.h"
#include "core/math/lines.h"

namespace sinew::autorig {
namespace {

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

Parts bipedParts(const Solid& solid, const Landmarks& landmarks) {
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

    // Ears and horns rise above the crown.
    double crown = headHeight;
    while (crown > 0.4 * headHeight && !solid.contains(head + crown * Vec3::UnitY()))
        --crown;
    Parts parts{{.type = PartType::Spine, .points = {hips, spine(0.2), spine(0.43), spine(0.68), neck}},
                {.type = PartType::Head, .points = {neck, head, head + crown * Vec3::UnitY()}}};
    for (const Side side : bothSides) {
        const Limb& arm = arms[side];
        const Vec3 collar = between(between(shoulders, neck, 0.2), arm.top, 0.25);
        parts.push_back({PartType::Arm, side, {collar, arm.top, arm.middle, arm.end, handTip(solid, arm)}});
        const Limb& leg = legs[side];
        const Segment sole = soleUnder(solid, leg, forward);
        parts.push_back(
            {PartType::Leg, side, {leg.top, leg.middle, leg.end, between(sole.start, sole.end, 0.62), sole.end}});
    }
    return parts;
}

} // namespace sinew::autorig
