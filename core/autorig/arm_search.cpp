#include "core/autorig/arm_search.h"

#include "core/autorig/medial_tree.h"
#include "core/autorig/section.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

/// Of 45 degrees. What rises more steeply is an ear or a horn, however low a large head puts its root.
constexpr double steepestArmSine = 0.7;
/// Of the way from the middle to the armpit. A trunk that seems narrower is a hollow coat, or the waist under it.
constexpr double narrowestTrunk = 0.6;

/// Cuts a cell apart, from the tip up to where the limb runs into the trunk.
std::vector<Section> sectionsToArmpit(const Solid& solid, const Path& path) {
    const double span = 0.08 * path.length();
    std::vector<Section> sections;
    for (int step = 0; step < path.length(); ++step) {
        const Section section = sectionAt(solid, path.at(step), path.direction(step, span));
        // Nearer the tip than this, a sudden widening is the palm.
        if (step > 0.3 * path.length()) {
            const auto lately = std::span(sections).last(std::min<std::size_t>(step, 0.15 * path.length() + 1));
            const double widest = std::ranges::max(lately.first((lately.size() + 1) / 2), {}, &Section::area).area;
            if (section.seam > 0 || section.area > 2.5 * widest + 8)
                break;
        }
        sections.push_back(section);
    }
    return sections;
}

/// Carries the upper arm's line on until it is above the side of the trunk, or under the top of the shoulder.
Vec3 shoulderBeyond(const Solid& solid, const Vec3& armpit, const Vec3& inwards, double radius) {
    const Vec3 outwards = Vec3::UnitX() * (armpit.x() < 0 ? -1 : 1);
    double trunk = std::abs(armpit.x());
    for (const double drop : {1.5, 2.0, 2.5}) {
        const Vec3 spine = solid.pulledInside({0, armpit.y() - drop * radius, armpit.z()});
        trunk = std::min(trunk, solid.run(solid.centred(spine, Vec3::UnitZ(), radius), outwards));
    }
    trunk = std::max(trunk, narrowestTrunk * std::abs(armpit.x()));
    Vec3 shoulder = armpit;
    for (double left = solid.run(armpit, inwards); left > 1.3 * radius && shoulder.dot(outwards) > 0.95 * trunk;) {
        shoulder += inwards / 2;
        left -= 0.5;
    }
    return shoulder;
}

/// The narrowest place near where wrists are, as a distance from the tip.
double wristAlong(std::span<const Section> sections, const Path& arm) {
    const double usual = 0.28 * arm.length();
    double best = usual;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t step = 1; step + 1 < sections.size(); ++step) {
        const double off = (step - usual) / (0.1 * arm.length());
        const double area = sections[step - 1].area + sections[step].area + sections[step + 1].area;
        if (const double cost = area * (1 + 0.4 * off * off); std::abs(off) < 1 && cost < least) {
            least = cost;
            best = step;
        }
    }
    return best;
}

/// At the bend if there is a clear one, and else halfway.
Vec3 elbowOf(const Path& arm, double wrist) {
    const Segment chord{arm.at(wrist), arm.at(arm.length())};
    Vec3 elbow = arm.at(std::lerp(wrist, arm.length(), 0.48));
    double farthest = std::max(chord.distanceTo(elbow), 0.12 * (arm.length() - wrist));
    for (int percent = 38; percent <= 60; ++percent) {
        if (const Vec3 place = arm.at(std::lerp(wrist, arm.length(), percent / 100.0));
            chord.distanceTo(place) > farthest) {
            farthest = chord.distanceTo(place);
            elbow = place;
        }
    }
    return elbow;
}

std::optional<Limb> armAlong(const Solid& solid, const Path& path) {
    std::vector<Section> sections = sectionsToArmpit(solid, path);
    if (sections.size() < std::max(0.3 * path.length() + 2, 8.0))
        return std::nullopt;
    // The last cuts already take in some of the trunk.
    const double radius = sections[sections.size() * 4 / 5].radius();
    sections.resize(sections.size() - std::min<std::size_t>(radius / 2, sections.size() / 4));
    if (static_cast<double>(sections.size()) < 2 * radius)
        return std::nullopt;

    std::vector<Vec3> centres;
    centres.reserve(sections.size() + 1);
    for (std::size_t step = 0; step < sections.size(); ++step) // a cut through fingers says little of the hand
        centres.push_back(step < sections.size() / 6 ? path.at(step) : sections[step].centre);
    const Path free = Path(centres).smoothed();
    const Vec3 inwards = free.direction(0.8 * free.length(), 0.17 * free.length());
    centres.push_back(shoulderBeyond(solid, centres.back(), inwards, radius));

    const Path arm = Path(centres).smoothed();
    const double wrist = wristAlong(sections, arm);
    return Limb{arm.at(arm.length()), elbowOf(arm, wrist), arm.at(wrist)}.pulledInside(solid);
}

std::optional<Limb> findArm(const Solid& solid, const MedialTree& tree, std::span<const Extremity> extremities,
                            Side side, double groinHeight) {
    const double height = solid.bounds().max().y();
    std::optional<Limb> best;
    double bestScore = 0;
    for (const Extremity& extremity : extremities) {
        if (signOf(side) * extremity.tip.x() <= 0 || extremity.tip.y() < 0.4 * groinHeight)
            continue;
        const Path path = tree.pathFrom(extremity.tip);
        const auto arm = armAlong(solid, path);
        if (!arm || signOf(side) * arm->top.x() < 1 || arm->top.y() < groinHeight + 0.1 * height)
            continue;
        if ((arm->end - arm->top).normalized().y() > steepestArmSine)
            continue;
        // Wings spring from behind the trunk, and horns and ears from the top of the figure.
        const double behind = std::max(path.at(path.length()).z() - arm->middle.z(), 0.0) / height;
        const double tooHigh = std::max(arm->top.y() / height - 0.85, 0.0);
        if (const double score = arm->length() * std::exp(-8 * (behind + tooHigh)); score > bestScore) {
            bestScore = score;
            best = arm;
        }
    }
    return best;
}

Sided<std::optional<Limb>> armsOf(const Solid& solid, const Vec3& belly, double groinHeight) {
    if (solid.size() == 0)
        return {};
    const MedialTree tree(solid, belly);
    const std::vector<Extremity> extremities = tree.extremities(0.06 * solid.bounds().max().y());
    return {findArm(solid, tree, extremities, Side::Left, groinHeight),
            findArm(solid, tree, extremities, Side::Right, groinHeight)};
}

} // namespace

Sided<std::optional<Limb>> findArms(const Solid& solid, const Vec3& belly, double groinHeight) {
    Sided<std::optional<Limb>> arms = armsOf(solid, belly, groinHeight);
    // A hand that rests on the hip is no extremity until the body has been made thinner.
    std::optional<Solid> thinner;
    for (int pass = 0; pass < 3 && !(arms.left && arms.right); ++pass) {
        thinner = (thinner ? *thinner : solid).eroded(8);
        const Sided<std::optional<Limb>> parted = armsOf(*thinner, belly, groinHeight);
        for (const Side side : bothSides)
            if (!arms[side])
                arms[side] = parted[side];
    }
    return reconciled(solid, arms);
}

} // namespace sinew::autorig
