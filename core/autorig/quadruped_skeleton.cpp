#include "core/autorig/quadruped_skeleton.h"

#include "core/autorig/section.h"
#include "core/math/lines.h"

namespace sinew::autorig {
namespace {

/// The backbone runs in the upper half of the trunk. It rises by at most `limit`, to keep out of a neck or a hump.
Vec3 backboneAbove(const Solid& solid, const Vec3& place, double limit) {
    const double above = solid.run(place, Vec3::UnitY());
    const double depth = above + solid.run(place, -Vec3::UnitY());
    return place + Vec3::UnitY() * std::clamp(above - 0.33 * depth, -limit, limit);
}

/// Follows a leg down from its last landmark to where the paw or hoof begins, and from there to its front.
Segment pawUnder(const Solid& solid, const Limb& leg, const Vec3& forward) {
    Vec3 place = leg.end;
    while (place.y() > 0.25 * leg.end.y() && place.y() > 1) {
        const Section cut = sectionAt(solid, place - Vec3::UnitY(), Vec3::UnitY());
        if (cut.area == 0)
            break;
        // A long foot must not draw the joint out of the leg.
        const Vec3 aside = cut.centre - (place - Vec3::UnitY());
        const Vec3 next = cut.centre - aside + aside / std::max(aside.norm(), 1.0);
        if (!solid.contains(next))
            break;
        place = next;
    }
    const Vec3 sole = place - Vec3::UnitY() * 0.7 * solid.run(place, -Vec3::UnitY());
    return {place, sole + forward * std::max(solid.run(sole, forward), 1.0)};
}

/// From the trunk's end at `base` out to `tip`, along the middle of whatever lies between.
Path outTo(const MedialTree& tree, const Vec3& base, const Vec3& tip, const Vec3& outwards, double clearance) {
    const Path inwards = tree.pathFrom(tip);
    std::vector<Vec3> points{tip};
    for (int step = 2; step < inwards.length(); ++step) {
        const Vec3 offset = inwards.at(step) - base;
        if (offset.norm() < clearance || (offset.dot(outwards) < 0 && offset.y() < clearance))
            break;
        points.push_back(inwards.at(step));
    }
    points.push_back(base);
    return Path({points.rbegin(), points.rend()});
}

} // namespace

Parts quadrupedParts(const Solid& solid, const MedialTree& tree, Landmarks landmarks) {
    auto& [head, tailTip, arms, legs] = landmarks;
    const Vec3 shoulders = (arms.left.top + arms.right.top) / 2;
    const Vec3 haunches = (legs.left.top + legs.right.top) / 2;
    const Vec3 forward = Vec3::UnitZ() * (shoulders.z() < haunches.z() ? -1 : 1);
    for (Sided<Limb>* pair : {&arms, &legs})
        if ((pair->left.top - pair->right.top).x() * forward.z() < 0)
            std::swap(pair->left, pair->right);

    const double trunk = (shoulders - haunches).norm();
    const auto spine = [&](double share) {
        return backboneAbove(solid, between(haunches, shoulders, share), 0.12 * trunk);
    };
    const Path neck = outTo(tree, spine(1), head, forward, 0.25 * trunk);
    Vec3 nose = head + forward;
    for (int degrees = -75; degrees <= 30; degrees += 5) {
        const Vec3 direction =
            std::cos(degrees * radiansPerDegree) * forward + std::sin(degrees * radiansPerDegree) * Vec3::UnitY();
        if (const double run = solid.run(head, direction); run * direction.dot(forward) > (nose - head).dot(forward))
            nose = head + run * direction;
    }

    const auto onNeck = [&](double share) { return solid.pulledInside(neck.at(share * neck.length())); };
    Parts parts{{.type = PartType::Spine, .points = {spine(0), spine(0.28), spine(0.55), spine(0.82), onNeck(0.2)}},
                {.type = PartType::Head, .points = {onNeck(0.2), onNeck(0.6), head, nose}}};
    for (const Side side : bothSides) {
        for (const Limb& leg : {arms[side], legs[side]}) {
            const Segment paw = pawUnder(solid, leg, forward);
            parts.push_back(
                {PartType::Leg, side, {leg.top, leg.middle, leg.end, paw.start, paw.end}, Stance::Digitigrade});
        }
    }
    const double rump = 0.22 * trunk;
    if (const Path tail = outTo(tree, spine(0), tailTip, -forward, rump); tail.length() > 2 * rump) {
        parts.push_back({.type = PartType::Tail, .points = evenPoints(tail.stretch(rump, tail.length()), 4)});
        for (Vec3& joint : std::span(parts.back().points).first(4))
            joint = solid.pulledInside(joint);
    }
    return parts;
}

} // namespace sinew::autorig
