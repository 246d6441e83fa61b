#include "core/autorig/digits.h"

#include "core/autorig/medial_tree.h"
#include "core/autorig/winding_votes.h"
#include "core/rig/orientation.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

Box handRegion(double cellsAlongHand) {
    return {cellsAlongHand * Vec3(-0.8, -0.05, -0.8), cellsAlongHand * Vec3(0.8, 1.5, 0.8)};
}

/// Past the web the paths of all fingers run together, so each knuckle lies straight on from the free part.
Digit fingerAlong(const Solid& hand, const Path& path, double freeLength) {
    const double length = 0.5 * path.length();
    const double free = std::clamp(0.85 * freeLength, 0.4 * length, length);
    const Vec3 inwards = path.direction(0.7 * free, 0.3 * free);
    const auto at = [&](double share) {
        const double distance = share * length;
        return hand.pulledInside(path.at(std::min(distance, free)) + std::max(distance - free, 0.0) * inwards);
    };
    return {at(1), at(0.56), at(0.27), at(0)};
}

Digit thumbAlong(const Path& path) {
    return {path.at(0.8 * path.length()), path.at(0.48 * path.length()), path.at(0.23 * path.length()), path.at(0)};
}

/// In the hand's space.
Digits digitsOf(const Solid& hand, double cellsAlongHand) {
    if (hand.size() == 0)
        return {};
    const MedialTree tree(hand, Vec3::Zero());
    std::vector<Extremity> tips = tree.extremities(0.1 * cellsAlongHand);
    std::erase_if(tips, [&](const Extremity& each) {
        // What reaches the edge of the grid is the forearm, or a thigh that the hand touches.
        const Box inner(handRegion(cellsAlongHand).min().array() + 3, handRegion(cellsAlongHand).max().array() - 3);
        return !inner.contains(each.tip) || each.tip.y() < 0.15 * cellsAlongHand ||
               each.distance < 0.45 * cellsAlongHand;
    });
    if (tips.size() < 2)
        return {};
    tips.resize(std::min<std::size_t>(tips.size(), 5));

    // The thumb is short, and leaves the palm first.
    const auto thumb =
        std::ranges::min_element(tips, {}, [](const Extremity& each) { return 2 * each.distance - each.freeLength; });
    Digits digits{thumbAlong(tree.pathFrom(thumb->tip))};
    tips.erase(thumb);
    for (const Extremity& finger : tips)
        digits.push_back(fingerAlong(hand, tree.pathFrom(finger.tip), finger.freeLength));
    if (tips.size() == 1) { // a mitten, whose farthest point is only a corner
        const Vec3 knuckle = digits.back()[0];
        const Vec3 end = knuckle + hand.run(knuckle, knuckle.normalized()) * knuckle.normalized();
        digits.back() = {knuckle, between(knuckle, end, 0.44), between(knuckle, end, 0.73), end};
    }
    const Vec3 thumbwards = digits.front()[2].cwiseProduct(Vec3(1, 0, 1));
    std::ranges::sort(digits.begin() + 1, digits.end(), std::greater(),
                      [&](const Digit& digit) { return digit[1].dot(thumbwards); });
    return digits;
}

} // namespace

Vec3 handTip(const Solid& solid, const Limb& arm) {
    const double forearm = (arm.end - arm.middle).norm();
    const Vec3 along = (arm.end - arm.middle).normalized();
    const double reach = 1.2 * forearm;
    Vec3 sum = Vec3::Zero();
    double length = 0;
    for (const Vec3& centre : solid.centres()) {
        const Vec3 offset = centre - arm.end;
        // A cone, which takes in a bent hand but not the thigh beside it.
        if (const double ahead = offset.dot(along);
            ahead > 0 && offset.squaredNorm() < std::min(reach * reach, 1.5 * ahead * ahead)) {
            sum += offset;
            length = std::max(length, offset.norm());
        }
    }
    return arm.end + (length > 0 ? Vec3(length * sum.normalized()) : 0.3 * forearm * along);
}

Digits findDigits(const SurfaceView& surface, const Affine& toBody, const Vec3& wrist, const Vec3& tip) {
    if ((tip - wrist).norm() < 1)
        return {};
    // In the hand's space the wrist is the origin, and Y points at the tip.
    const auto spaceOf = [&](double cells) -> Affine {
        return Eigen::Translation3d(wrist) * Affine(boneAxes(tip - wrist)) *
               Eigen::Scaling((tip - wrist).norm() / cells);
    };
    const auto solidOf = [&](double cells) -> Solid {
        const Grid grid(handRegion(cells));
        return {grid, filledByWindingVotes(surface, spaceOf(cells).inverse() * toBody, grid), 2, Vec3::Zero()};
    };
    // A fat hand has fat fingers, and needs no fine cells.
    constexpr double roughCells = 16;
    constexpr double wantedCells = 50'000;
    const double cellsAlongHand = roughCells * std::min(std::cbrt(wantedCells / (solidOf(roughCells).size() + 1)), 4.0);
    const Affine fromHand = spaceOf(cellsAlongHand);
    const Solid hand = solidOf(cellsAlongHand);
    Digits digits = digitsOf(hand, cellsAlongHand);
    if (digits.size() < 5)
        if (Digits parted = digitsOf(hand.eroded(4), cellsAlongHand); parted.size() > digits.size())
            digits = std::move(parted);
    for (Digit& digit : digits)
        for (Vec3& joint : digit)
            joint = fromHand * joint;
    return digits;
}

Digits countedDigits(const Solid& solid, const Hand& hand, int count) {
    const Vec3& wrist = hand.wrist;
    const Vec3& tip = hand.tip;
    const Digits& found = hand.digits;
    if (std::ssize(found) >= count) {
        Digits some;
        for (int index = 0; index < count; ++index) // the thumb, and fingers from across the hand
            some.push_back(found[index == 0 ? 0 : 1 + (2 * index - 1) * (std::ssize(found) - 1) / (2L * (count - 1))]);
        return some;
    }
    const Vec3 across = boneAxes(tip == wrist ? Vec3::UnitY() : Vec3(tip - wrist)).col(2);
    const Vec3 palm = between(wrist, tip, 0.5);
    const double halfWidth =
        std::max((solid.run(palm, across) + solid.run(palm, -across)) / 2, 0.1 * (tip - wrist).norm());
    const auto at = [&](double along, double aside) -> Vec3 {
        return between(wrist, tip, along) + aside * halfWidth * across;
    };
    Digits digits{{at(0.12, 0.35), at(0.28, 0.7), at(0.42, 0.85), at(0.55, 0.9)}};
    for (int finger = 1; finger < count; ++finger) {
        const double aside = 0.72 - 1.44 * (finger - 0.5) / (count - 1);
        digits.push_back({at(0.5, aside), at(0.68, aside), at(0.82, aside), at(0.95, aside)});
    }
    return digits;
}

} // namespace sinew::autorig
