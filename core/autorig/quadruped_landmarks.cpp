#include "core/autorig/quadruped_landmarks.h"

#include "core/autorig/body_space.h"
#include "core/autorig/section.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// Around what stands on the floor off the middle, where a tail would lie.
Box stanceOf(const Solid& solid) {
    const Vec3 sizes = solid.bounds().sizes();
    Box stance;
    for (const Vec3& centre : solid.centres())
        if (centre.y() < 0.08 * sizes.y() + 1 && std::abs(centre.x()) > 1)
            stance.extend(centre);
    return stance.isEmpty() ? solid.bounds() : stance;
}

struct Trunk {
    Vec3 middle;
    double belly = 0; ///< A height, as is `back`.
    double back = 0;
};

/// The foot on one side that stands farthest from the trunk along `way`, which is 1 for the front and -1 for the rear.
std::optional<Vec3> footOf(std::span<const Extremity> extremities, const Trunk& trunk, Side side, double way) {
    std::optional<Vec3> foot;
    for (const Extremity& extremity : extremities)
        if (const Vec3& tip = extremity.tip; !foot && tip.y() < 0.4 * trunk.belly && signOf(side) * tip.x() > 0.5 &&
                                             way * (tip.z() - trunk.middle.z()) > 0)
            foot = tip;
    return foot;
}

/// The middle of the leg at a height. The path alone would cut corners.
Vec3 legAt(const Solid& solid, const Path& path, double height) {
    const Vec3 place = path.atHeight(height);
    const Section cut = sectionAt(solid, place, Vec3::UnitY());
    const bool apart = cut.seam == 0 && solid.contains(cut.centre) && (cut.centre - place).norm() < cut.radius();
    return apart ? cut.centre : place;
}

Limb legAlong(const Solid& solid, const Path& path, const Trunk& trunk, bool front) {
    Limb leg{.middle = legAt(solid, path, 0.92 * trunk.belly), .end = legAt(solid, path, 0.45 * trunk.belly)};
    if (!front) { // the hock is the corner that points backwards
        const Vec3 shank = leg.middle - legAt(solid, path, 0.15 * trunk.belly);
        const Vec3 backwards = Vec3(0, shank.z(), -shank.y()).normalized();
        double farthest = leg.end.dot(backwards) + 1;
        for (int percent = 35; percent <= 70; percent += 2) {
            if (const Vec3 place = legAt(solid, path, trunk.belly * percent / 100); place.dot(backwards) > farthest) {
                farthest = place.dot(backwards);
                leg.end = place;
            }
        }
    }
    // The top of the leg is hidden in the trunk, above where the leg enters it.
    const double room = 0.5 * (trunk.back - trunk.belly);
    const Vec3 spine = solid.pulledInside({0, trunk.belly + 1.15 * room, leg.middle.z()});
    const Vec3 outwards = Vec3::UnitX() * (leg.middle.x() < 0 ? -1 : 1);
    leg.top = spine + outwards * std::min(std::abs(leg.middle.x()), 0.65 * solid.run(spine, outwards));
    const Vec3 endwards = Vec3::UnitZ() * (front ? 1 : -1);
    leg.top -= endwards * std::max(0.6 * room - solid.run(leg.top, endwards), 0.0);
    leg.top = solid.pulledInside(leg.top);
    return leg;
}

Landmarks usualQuadrupedLandmarks(const Solid& solid) {
    const Box& box = solid.bounds();
    const auto at = [&](double aside, double up, double ahead) -> Vec3 {
        return {aside * box.max().x(), up * box.max().y(), std::lerp(box.min().z(), box.max().z(), ahead)};
    };
    const Limb fore{at(0.5, 0.6, 0.7), at(0.5, 0.38, 0.69), at(0.5, 0.18, 0.7)};
    const Limb hind{at(0.5, 0.6, 0.3), at(0.5, 0.38, 0.32), at(0.5, 0.2, 0.27)};
    return {at(0, 0.8, 0.85), at(0, 0.6, 0), {fore, fore.mirrored()}, {hind, hind.mirrored()}};
}

Vec3 tailTip(const Solid& solid, std::span<const Extremity> extremities, const MedialTree& tree, const Limb& hindLeg) {
    for (const Extremity& extremity : extremities) {
        const Path path = tree.pathFrom(extremity.tip);
        const Vec3 base = path.at(0.8 * extremity.freeLength);
        if (base.z() < hindLeg.top.z() && std::abs(base.x()) < 0.5 * std::abs(hindLeg.middle.x()))
            return extremity.tip;
    }
    return farthestOnMidline(solid, -Vec3::UnitZ());
}

} // namespace

double quadrupedFacing(const Solid& solid) {
    const Box stance = stanceOf(solid);
    double ahead = 0;
    double behind = 0;
    for (const Vec3& centre : solid.centres()) {
        if (centre.z() > stance.max().z())
            ahead += centre.y() * centre.y();
        else if (centre.z() < stance.min().z())
            behind += centre.y() * centre.y();
    }
    return 3 * (ahead - behind) / (ahead + behind + 1);
}

Vec3 quadrupedTrunk(const Solid& solid) {
    const double z = std::round(stanceOf(solid).center().z());
    Vec3 middle = solid.bounds().center();
    double thickest = 0;
    for (int height = 0; height <= solid.bounds().max().y(); ++height) {
        if (const double run = solid.run(Vec3(0, height, z), Vec3::UnitY()); run > thickest) {
            thickest = run;
            middle = {0, height + run / 2, z};
        }
    }
    return solid.pulledInside(middle);
}

LandmarkSearch findQuadrupedLandmarks(const Solid& solid, const MedialTree& tree) {
    LandmarkSearch search{usualQuadrupedLandmarks(solid)};
    Landmarks& marks = search.landmarks;
    const Vec3 middle = quadrupedTrunk(solid);
    const Trunk trunk{middle, middle.y() - solid.run(middle, -Vec3::UnitY()),
                      middle.y() + solid.run(middle, Vec3::UnitY())};
    const std::vector<Extremity> extremities = tree.extremities(std::max(0.4 * trunk.belly, 0.1 * trunk.back));

    const auto pairAt = [&](bool front) {
        Sided<std::optional<Limb>> legs;
        for (const Side side : bothSides)
            if (const auto foot = footOf(extremities, trunk, side, front ? 1 : -1))
                legs[side] = legAlong(solid, tree.pathFrom(*foot), trunk, front);
        return reconciled(solid, legs);
    };
    search.adopt(marks.arms, pairAt(true), {Message::tr("left foreleg"), Message::tr("right foreleg")});
    search.adopt(marks.legs, pairAt(false), {Message::tr("left hind leg"), Message::tr("right hind leg")});
    marks.rear = tailTip(solid, extremities, tree, marks.legs.left);

    // The skull takes up a little under half of the way from the nose to the chest.
    const Path neck = tree.pathFrom(farthestOnMidline(solid, Vec3(0, 0.3, 1)));
    double length = 0;
    while (length < neck.length() && neck.at(length).z() > marks.arms.left.top.z())
        ++length;
    marks.head = neck.at(0.45 * length);
    return search;
}

} // namespace sinew::autorig
