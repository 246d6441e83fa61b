#include "core/autorig/creature.h"

#include "core/autorig/branch_parts.h"
#include "core/autorig/face.h"

#include <algorithm>

namespace sinew::autorig {
namespace {

// Lengths are shares of the body's size. All were chosen by eye on some thirty creatures.
constexpr double shortestEar = 0.018;
constexpr double shortestBranch = 0.025;
constexpr double shortestLeg = 0.04;
constexpr double shortestWing = 0.15;
constexpr double shortestTentacle = 0.1;
/// Width over thickness. A haunch or a folded leg stays under the first, and a flipper reaches the second.
constexpr double flattestLeg = 3.2;
constexpr double roundestFin = 2;

bool hasWings(BodyPlan plan) {
    return plan == BodyPlan::Bird || plan == BodyPlan::Dragon;
}

int countOf(std::span<const Part> parts, PartType type) {
    return static_cast<int>(std::ranges::count(parts, type, &Part::type));
}

double thickestAlong(const Flesh& flesh, const Path& path) {
    double thickest = 0;
    for (int step = 0; step < path.length(); ++step)
        thickest = std::max(thickest, flesh.radiusAt(path.at(step)));
    return thickest;
}

/// Whether the middle of a body is flattened from the sides, as a fish's is.
bool isDeep(const Flesh& flesh, const Path& axis) {
    const Vec3 middle = axis.at(0.6 * axis.length());
    const Vec3 up = axis.direction(0.6 * axis.length(), 3).cross(Vec3::UnitX());
    return up.norm() > 0.5 && flesh.solid().run(middle, up.normalized()) + flesh.solid().run(middle, -up.normalized()) >
                                  3 * flesh.radiusAt(middle);
}

bool isUpright(const Path& axis) {
    const Vec3 span = axis.end() - axis.at(0);
    return span.y() > std::abs(span.z());
}

/// The branches at the sides of a trunk, as they are handed out.
class LimbSorter {
public:
    LimbSorter(const Flesh& flesh, const Path& axis, BodyPlan plan)
        : flesh_(&flesh), axis_(&axis), plan_(plan), tree_(flesh.treeFrom(axis)),
          free_(branchesOf(flesh, tree_, shortestBranch)) {
        // What springs from the thin end of a tail is a fluke or a spike.
        std::erase_if(free_, [&, thickest = thickestAlong(flesh, axis)](const Branch& branch) {
            return !branch.side || (along(branch) < 0.25 && flesh.radiusAt(branch.root()) < 0.4 * thickest);
        });
        std::ranges::stable_sort(free_, std::greater(), &Branch::length);
    }

    Parts limbs() {
        if (plan_ == BodyPlan::Fish || plan_ == BodyPlan::Snake)
            return {};
        std::vector<Branch> legs = standingLegs();
        const std::vector<Branch> wings = takeWings(!legs.empty());
        if (legs.empty())
            legs = raisedLegs(!wings.empty());
        const bool isArthropod = hasManyLegs(plan_) || countSides(legs) > 4;
        const Vec3 span = axis_->end() - axis_->at(0);
        // Many limbs under an upright mantle are an octopus's.
        const bool areTentacles = isArthropod && !hasManyLegs(plan_) && span.y() > 0.6 * std::abs(span.z());
        PartWish wish{areTentacles ? PartType::Tentacle : PartType::Leg};
        if (isArthropod && !areTentacles)
            wish = {PartType::Leg, 5, Stance::Sprawled};
        else if (countSides(legs) == 2 && !isUpright(*axis_)) // as birds and their kin stand
            wish.stance = Stance::Digitigrade;
        Parts parts;
        for (const Branch& leg : legs)
            addAlong(parts, *flesh_, tree_, leg, wish);
        for (const Branch& wing : wings)
            addAlong(parts, *flesh_, tree_, wing, {PartType::Wing});
        if (countSides(legs) == 2 && plan_ != BodyPlan::Bird)
            for (const Branch& arm : takeArms(along(legs.front()), wings.empty() ? shortestBranch : shortestTentacle))
                addAlong(parts, *flesh_, tree_, arm, {PartType::Arm});
        return parts;
    }

private:
    static int countSides(std::span<const Branch> branches) {
        return static_cast<int>(std::ssize(branches) + std::ranges::count(branches, true, &Branch::isPaired));
    }
    double share(const Branch& branch) const { return branch.length() / flesh_->size(); }
    /// From 0 at the tail's tip to 1 at the nose.
    double along(const Branch& branch) const { return axis_->distanceOf(branch.root()) / (axis_->length() + 1); }

    /// Those that suit, but for any much shorter than the longest, and no more than `most` single limbs.
    std::vector<Branch> take(const std::function<bool(const Branch&)>& suits, double leastOfLongest, int most) {
        std::vector<Branch> taken;
        std::erase_if(free_, [&](const Branch& branch) {
            if (!suits(branch) || countSides(taken) >= most ||
                (!taken.empty() && branch.length() < leastOfLongest * taken.front().length()))
                return false;
            taken.push_back(branch);
            return true;
        });
        return taken;
    }

    /// A swimmer's flippers are its lowest points too, but are flat, slant outwards and cannot carry it.
    bool isFlipper(const Branch& branch) const {
        const Vec3 reach = branch.tip() - branch.base();
        return plan_ == BodyPlan::Creature && branch.flatness > roundestFin && std::abs(reach.x()) > -0.3 * reach.y() &&
               std::ranges::count_if(free_, [&](const Branch& other) {
                   return other.stands() && other.length() > branch.length() / 2;
               }) < 2;
    }

    std::vector<Branch> standingLegs() {
        if (std::ranges::any_of(free_, [&](const Branch& branch) {
                return branch.stands() && isFlipper(branch) && share(branch) < shortestWing * 1.5;
            }))
            return {};
        return take(
            [&](const Branch& branch) {
                return branch.stands() && branch.flatness < flattestLeg && share(branch) > shortestLeg;
            },
            0.4, mostJointsInPart);
    }

    std::vector<Branch> takeWings(bool hasLegs) {
        const auto isWing = [&](const Branch& branch) {
            if (hasWings(plan_))
                return branch.tip().y() > 0.5 * branch.root().y() || branch.flatness > roundestFin;
            return isWingLike(*flesh_, branch) && along(branch) > 0.25 &&
                   (hasLegs || branch.length() > 0.4 * axis_->length());
        };
        std::vector<Branch> wings = take(isWing, 0.6, 2);
        // A second pair is spread, as an insect's. What trails is the plumes of a tail.
        const auto isSecond = [&](const Branch& branch) {
            const Vec3 reach = branch.tip() - branch.root();
            return isWingLike(*flesh_, branch) && branch.length() > 0.5 * wings.front().length() &&
                   std::abs(reach.x()) > std::abs(reach.z());
        };
        if (!wings.empty() && !hasWings(plan_))
            std::ranges::move(take(isSecond, 0.6, 2), std::back_inserter(wings));
        return wings;
    }

    /// A flier's, or those of a creature that was modelled with them spread.
    std::vector<Branch> raisedLegs(bool flies) {
        const auto isRound = [&](const Branch& branch) {
            return branch.flatness < (flies ? flattestLeg : roundestFin) && share(branch) > shortestLeg &&
                   branch.tip().y() < branch.root().y() + branch.radius && along(branch) < 0.9;
        };
        if (!flies && plan_ == BodyPlan::Creature && std::ranges::count_if(free_, isRound) < 2)
            return {};
        return take(isRound, 0.5, plan_ == BodyPlan::Bird ? 2 : mostJointsInPart);
    }

    std::vector<Branch> takeArms(double hips, double shortest) {
        return take(
            [&](const Branch& branch) {
                const double place = (along(branch) - hips) / (1 - hips);
                return place > 0.1 && place < 0.75 && share(branch) > shortest && branch.flatness < flattestLeg &&
                       branch.tip().y() < branch.root().y() + 0.5 * branch.length();
            },
            0.6, 2);
    }

    const Flesh* flesh_;
    const Path* axis_;
    BodyPlan plan_;
    MedialTree tree_;
    std::vector<Branch> free_;
};

/// The axis without an elephant's trunk: a long end that hangs, and has no skull at its tip.
Path withoutProboscis(const Flesh& flesh, const Path& axis, double chest) {
    const auto radius = [&](double fromEnd) { return flesh.radiusAt(axis.at(axis.length() - fromEnd)); };
    const double thick = flesh.radiusAt(axis.at(chest));
    double length = 0;
    while (length < axis.length() - chest && radius(length) < 0.45 * thick)
        ++length;
    const double lowest = std::min(axis.end().y(), axis.at(axis.length() - 0.3 * length).y());
    const bool hangs = lowest < axis.at(axis.length() - length).y() - std::max(0.45 * length, 1.2 * thick);
    const bool isThin = thickestAlong(flesh, axis.stretch(axis.length() - 0.5 * length, axis.length())) < 0.27 * thick;
    const bool tapers = std::max(radius(0.15 * length), radius(0.3 * length)) <= radius(0.7 * length);
    return length > 1.5 * thick && hangs && isThin && tapers ? axis.stretch(0, axis.length() - length) : axis;
}

/// A swimmer's axis without a sword or a lure. It goes straight on to the nose instead.
Path withoutLure(const Flesh& flesh, const Path& axis) {
    const double thickest = thickestAlong(flesh, axis);
    const auto lastAsThickAs = [&](double share) {
        double along = axis.length();
        while (along > 0 && flesh.radiusAt(axis.at(along)) < share * thickest)
            --along;
        return along;
    };
    // An upper jaw can be as thin.
    const double thin = lastAsThickAs(0.2);
    if (axis.length() - thin < 1.5 * thickest ||
        findJaw(flesh, {.type = PartType::Head, .points = {axis.at(thin - thickest), axis.end()}}))
        return axis;
    const double skull = lastAsThickAs(0.8);
    const Vec3 onwards = axis.direction(skull - thickest, thickest);
    const double reach = std::min(flesh.solid().run(axis.at(skull), onwards), 2 * thickest);
    return axis.stretch(0, skull).then(Path({axis.at(skull) + reach * onwards}));
}

/// Distances along the axis.
struct Girdles {
    double hips = 0;
    double chest = 0;
};

Girdles girdlesOf(const Path& axis, std::span<const Part> limbs, bool isSnake) {
    const double length = axis.length();
    std::optional<double> hips;
    std::optional<double> chest;
    for (const Part& limb : limbs) {
        if (!isJointed(limb.type))
            continue;
        const double along = axis.distanceOf(limb.points.front());
        chest = std::max(chest.value_or(0), along);
        if (limb.type == PartType::Leg)
            hips = std::min(hips.value_or(length), along);
    }
    const double rear = std::min(hips.value_or(std::min(0.45 * length, 0.7 * chest.value_or(length))), 0.8 * length);
    const double front = chest.value_or((isSnake ? 0.86 : 0.62) * length);
    return {rear, std::clamp(front, std::lerp(rear, length, 0.3), std::lerp(rear, length, 0.85))};
}

/// A walker's backbone lies above the middle of its trunk.
Vec3 backboneOver(const Flesh& flesh, const Vec3& place, double mostRadii) {
    const double above = flesh.solid().run(place, Vec3::UnitY());
    const double depth = above + flesh.solid().run(place, -Vec3::UnitY());
    const double limit = mostRadii * flesh.radiusAt(place);
    return place + Vec3::UnitY() * std::clamp(above - 0.42 * depth, -limit, limit);
}

Vec3 underCrown(const Flesh& flesh, const Vec3& place) {
    const double radius = flesh.radiusAt(place);
    return place +
           Vec3::UnitY() * std::clamp(flesh.solid().run(place, Vec3::UnitY()) - 1.1 * radius, 0.0, 0.8 * radius);
}

/// The length of a head. A gaping one is longer than its upper jaw makes it seem, since it holds the jaw's hinge.
double headWithMouth(const Flesh& flesh, const Path& axis, double seeming, double longest) {
    for (const double stretch : {1.0, 1.25, 1.55, 1.9, 2.3}) {
        const double length = std::min(stretch * seeming, longest);
        const Vec3 joint = axis.at(axis.length() - length);
        if (const auto jaw = findJaw(flesh, {.type = PartType::Head, .points = {joint, axis.end()}});
            jaw && (jaw->points.front() - joint).dot(axis.end() - joint) > 0)
            return length;
    }
    return seeming;
}

Parts trunkAlong(const Flesh& flesh, const Path& whole, std::span<const Part> limbs, bool isSnake) {
    const auto [hips, chest] = girdlesOf(whole, limbs, isSnake);
    const int legs = countOf(limbs, PartType::Leg);
    const Path axis = legs > 0 ? withoutProboscis(flesh, whole, chest) : whole;
    const double length = axis.length();
    const auto run = [&](PartType type, const Path& path, double boneShare, int fewest, int most) {
        const int joints = static_cast<int>(
            std::lround(path.length() / std::max(boneShare * length + 1, 0.8 * thickestAlong(flesh, path))));
        return Part{.type = type, .points = evenPoints(path, std::clamp(joints, fewest, most))};
    };
    // The thicker all that lies before the chest, the less of it is neck.
    const double ahead = length - chest;
    const double longestHead =
        std::clamp(2.3 * flesh.radiusAt(axis.at(chest + ahead / 2)), (legs > 0 ? 0.42 : 0.6) * ahead, 0.6 * ahead);
    const double head = length - headWithMouth(flesh, axis, headLength(flesh, axis, longestHead), 0.9 * ahead);
    const bool hasNeck = isSnake || (!limbs.empty() && legs <= 4);
    const double neck = hasNeck ? std::lerp(chest, head, 0.2) : head;
    const bool isQuadruped = legs == 4;

    Parts parts{run(PartType::Spine, axis.stretch(hips, neck), isSnake ? 0.05 : 0.12,
                    isQuadruped || limbs.empty() ? 4 : 3, isQuadruped ? 4 : 12)};
    parts.push_back(hasNeck ? run(PartType::Head, axis.stretch(neck, head), 0.08, isQuadruped ? 2 : 1, 8)
                            : Part{.type = PartType::Head, .points = {axis.at(head)}});
    if (legs > 0 && legs <= 4)
        for (Part& part : parts)
            for (Vec3& point : part.points)
                point = backboneOver(flesh, point,
                                     0.3 * std::abs(axis.direction(axis.distanceOf(point), 0.05 * length + 1).z()));
    // The way to the nose cuts the corner at the throat.
    if (legs > 0 && legs <= 4 && !isUpright(axis))
        parts.back().points.back() = underCrown(flesh, axis.at(head));
    parts.back().points.push_back(axis.end());

    // What lies within the rump's own radius behind the hips is no tail.
    const double rump = flesh.radiusAt(axis.at(hips));
    const double base = hips - std::min(0.8 * rump, 0.1 * length);
    if (hips > 1.8 * rump)
        parts.push_back(run(PartType::Tail, axis.stretch(0, base).reversed(), isSnake ? 0.05 : 0.07,
                            isQuadruped && base > 0.15 * length ? 4 : 2, 12));
    return parts;
}

/// What a skeleton has already, and where a branch springs from it.
struct Surroundings {
    BodyPlan plan = BodyPlan::Creature;
    bool isAtRear = false;
    double length = 0; ///< Of the branch, as a share of the body's size.
    bool hasLegs = false;
    bool hasWings = false;
    bool hasTail = false;
    bool hasEars = false;
    bool hasJaw = false;
};

bool isNearHips(const Sketch& sketch, const Vec3& place) {
    const auto hips = sketch.find({{}, JointRole::Hips});
    const auto head = sketch.find({{PartKind::Head}, JointRole::Head});
    return hips && head &&
           2 * (sketch.joints[*hips].position - place).norm() < (sketch.joints[*head].position - place).norm();
}

/// As a corner of the jaw is, or a tongue.
bool isBesideJaw(const Sketch& sketch, const Vec3& place) {
    const SketchJoint& nearest = sketch.joints[sketch.nearestBone(place)];
    return nearest.label && nearest.label->part.kind == PartKind::Jaw &&
           (place - nearest.tip).norm() < (nearest.position - nearest.tip).norm();
}

bool isJawLike(const Branch& branch) {
    const Vec3 reach = branch.tip() - branch.base();
    return !branch.isPaired && reach.y() < 0.2 * reach.z() && reach.z() > std::max(-reach.y(), 3 * std::abs(reach.x()));
}

std::optional<PartType> typeOnHead(const Branch& branch, const Surroundings& around) {
    const Vec3 reach = branch.tip() - branch.root();
    const bool rises = reach.y() > 0.4 * std::abs(reach.z());
    if (around.plan == BodyPlan::Biped)
        return branch.isPaired && !around.hasEars && around.length > 0.05 && reach.y() > 0.5 * std::abs(reach.x()) &&
                       rises
                   ? std::optional(PartType::Ear)
                   : std::nullopt;
    if (!around.hasJaw && isJawLike(branch) && around.length > shortestLeg)
        return PartType::Jaw;
    if (branch.isForked && rises) // an antler, which does not bend
        return std::nullopt;
    if (branch.isPaired && !around.hasEars && around.hasLegs && !hasManyLegs(around.plan) &&
        (rises || (branch.flatness > roundestFin && around.length > shortestLeg)))
        return PartType::Ear;
    if (!around.hasLegs && branch.flatness > roundestFin && around.length > 2 * shortestBranch && reach.z() < 0)
        return PartType::Fin;
    const double shortest = hasManyLegs(around.plan) ? shortestLeg : shortestTentacle;
    return around.length > shortest && (branch.side || around.hasLegs) ? std::optional(PartType::Tentacle)
                                                                       : std::nullopt;
}

bool endsInBulb(const Branch& branch) {
    const auto outer = std::span(branch.slices).last((branch.slices.size() + 2) / 3);
    return std::ranges::max(outer, {}, &Slice::area).area > 1.3 * branch.slices[branch.slices.size() / 2].area;
}

bool trailsBehind(const Branch& branch) {
    return branch.base().z() < branch.root().z() + 1 && (branch.tip() - branch.root()).z() < -0.2 * branch.length();
}

std::optional<PartType> typeOnBiped(const Branch& branch, const Surroundings& around) {
    const bool isFlat = branch.flatness > flattestLeg;
    if (!branch.isPaired && !around.hasTail && !isFlat && trailsBehind(branch) && around.length > 0.08 &&
        std::abs(branch.base().x()) < branch.radius + 1 && around.isAtRear)
        return PartType::Tail;
    const bool isOnItsSide = branch.bounds.min().x() > 0; // a cape's corners are not
    if (!branch.isPaired || !isOnItsSide || around.length < shortestWing || branch.stands())
        return std::nullopt;
    return isFlat ? PartType::Wing : PartType::Arm;
}

std::optional<PartType> typeOnTrunk(const Branch& branch, const Surroundings& around) {
    if (around.plan == BodyPlan::Biped)
        return typeOnBiped(branch, around);
    const Vec3 reach = branch.tip() - branch.root();
    const bool isFlat = branch.flatness > flattestLeg;
    const bool isAtRear = around.isAtRear;
    const bool trails = trailsBehind(branch);
    if (around.hasWings && trails && -reach.z() > std::abs(reach.x()) && around.length > shortestWing)
        return PartType::Tail;
    if (!around.hasLegs && (branch.flatness > roundestFin || (branch.isPaired && around.length < shortestWing)))
        return around.length > shortestLeg ? std::optional(PartType::Fin) : std::nullopt;
    if (isAtRear && trails && around.length > (around.hasTail || branch.side ? shortestTentacle : shortestLeg))
        return PartType::Tail;
    if (hasManyLegs(around.plan) && branch.isPaired && reach.z() > 0 && around.length > shortestLeg && !isFlat)
        return PartType::Tentacle; // a feeler
    if (around.length < shortestTentacle)
        return std::nullopt;
    if (isFlat)
        return branch.isPaired && around.length > shortestWing ? PartType::Wing : PartType::Fin;
    if (branch.side && branch.stands() && around.hasLegs)
        return PartType::Leg;
    if (!isAtRear && reach.y() > 0.5 * branch.length() && reach.z() > 0 && endsInBulb(branch))
        return PartType::Head;
    return !isAtRear && branch.isPaired && around.hasLegs ? PartType::Arm : PartType::Tentacle;
}

} // namespace

Parts findCreature(const Flesh& flesh, const Path& axis, BodyPlan plan) {
    const Parts limbs = LimbSorter(flesh, axis, plan).limbs();
    /// In radii. An eel is longer, and a barracuda shorter.
    constexpr double shortestSnake = 16;
    const bool isSnake =
        plan == BodyPlan::Snake || (plan == BodyPlan::Creature && limbs.empty() &&
                                    axis.length() > shortestSnake * thickestAlong(flesh, axis) && !isDeep(flesh, axis));
    Parts parts = trunkAlong(flesh, limbs.empty() && !isSnake ? withoutLure(flesh, axis) : axis, limbs, isSnake);
    for (Part& part : parts)
        for (Vec3& point : part.points)
            point = flesh.solid().pulledInside(point);
    parts.insert(parts.end(), limbs.begin(), limbs.end());
    return parts;
}

Parts findFurtherParts(const Flesh& flesh, const Sketch& sketch, BodyPlan plan) {
    Surroundings around{.plan = plan,
                        .hasLegs = sketch.has(PartKind::Leg),
                        .hasWings = sketch.has(PartKind::Wing),
                        .hasTail = sketch.has(PartKind::Tail),
                        .hasJaw = sketch.has(PartKind::Jaw)};
    const MedialTree tree = flesh.treeFrom(sketch);
    Parts parts;
    for (const Branch& branch : branchesOf(flesh, tree, shortestEar)) {
        const PartLabel host = sketch.joints[sketch.nearestBone(branch.root())].label.value_or(PartLabel());
        around.length = branch.length() / flesh.size();
        const PartKind kind = host.part.kind;
        around.isAtRear = kind == PartKind::Tail || host.role == JointRole::Hips || isNearHips(sketch, branch.root());
        if (plan == BodyPlan::Snake || (kind != PartKind::Head && kind != PartKind::Spine && kind != PartKind::Tail))
            continue;
        if (isBesideJaw(sketch, branch.tip()))
            continue;
        const auto head = sketch.find({host.part, JointRole::Head});
        const bool isOnHead =
            host.role == JointRole::Head || (head && isJawLike(branch)) ||
            (head && (sketch.joints[*head].position - branch.root()).norm() < 1.5 * flesh.radiusAt(branch.root()));
        if (const auto type = isOnHead ? typeOnHead(branch, around) : typeOnTrunk(branch, around)) {
            addAlong(parts, flesh, tree, branch, {*type});
            around.hasEars = around.hasEars || type == PartType::Ear;
            around.hasJaw = around.hasJaw || type == PartType::Jaw;
            around.hasTail = around.hasTail || type == PartType::Tail;
        }
    }
    return parts;
}

BodyPlan planOf(std::span<const Part> parts) {
    const int legs = countOf(parts, PartType::Leg);
    const bool flies = countOf(parts, PartType::Wing) > 0;
    if (legs == 6 || legs == 8)
        return legs == 6 ? BodyPlan::Insect : BodyPlan::Spider;
    if (legs == 4)
        return flies ? BodyPlan::Dragon : BodyPlan::Quadruped;
    if (legs == 2 && flies && countOf(parts, PartType::Arm) == 0)
        return BodyPlan::Bird;
    if (legs > 0 || flies || countOf(parts, PartType::Tentacle) > 2)
        return BodyPlan::Creature;
    const auto head = std::ranges::find(parts, PartType::Head, &Part::type);
    return head != parts.end() && head->joints() > 1 ? BodyPlan::Snake : BodyPlan::Fish;
}

std::vector<Message> missingFrom(std::span<const Part> parts, BodyPlan plan) {
    std::vector<Message> missing;
    int legs = plan == BodyPlan::Bird || plan == BodyPlan::Dragon ? 2 : 0;
    if (hasManyLegs(plan))
        legs = plan == BodyPlan::Insect ? 6 : 8;
    if (const int found = countOf(parts, PartType::Leg); found < legs)
        missing.push_back(Message::tr("%1 of %2 legs").arg(legs - found, legs));
    if (hasWings(plan) && countOf(parts, PartType::Wing) < 2)
        missing.push_back(Message::tr("wings"));
    return missing;
}

bool isWingLike(const Flesh& flesh, const Branch& branch) {
    return branch.flatness > flattestLeg && branch.length() > shortestWing * flesh.size();
}

bool standsOnFour(const Flesh& flesh, const MedialTree& fromTrunk) {
    const double height = flesh.solid().bounds().max().y();
    Sided<Box> feet;
    for (const Extremity& extremity : fromTrunk.extremities(0.1 * height))
        if (extremity.tip.y() < 0.08 * height && std::abs(extremity.tip.x()) > 0.02 * height)
            feet[extremity.tip.x() > 0 ? Side::Left : Side::Right].extend(extremity.tip);
    return std::ranges::all_of(
        bothSides, [&](Side side) { return !feet[side].isEmpty() && feet[side].sizes().z() > 0.22 * height; });
}

} // namespace sinew::autorig
