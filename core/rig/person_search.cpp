#include "core/rig/humanoid.h"
#include "core/rig/part_search.h"

#include <algorithm>
#include <functional>

namespace sinew {
namespace {

/// In leg lengths: small enough to decide only for straight legs without feet.
constexpr double forwardBias = 1e-3;

using enum HumanPart;
using Bones = SkeletonShape::Bones;
using LimbPair = std::array<Bones, 2>;

/// How surely a name stands for each joint of a limb. "Leg" and "shoulder" mean different joints to different makers.
struct NameScores {
    int upper = 0;
    int middle = 0;
    int end = 0;
};

NameScores legScores(const JointName& name) {
    if (name.endsAs({"thigh", "upleg", "upperleg", "legupper", "legup", "femur"}))
        return {.upper = 3};
    if (name.endsAs({"calf", "shin", "lowerleg", "leglower", "lowleg", "loleg", "foreleg", "knee", "tibia"}))
        return {.middle = 3};
    if (name.endsAs({"leg"}))
        return {.upper = 2, .middle = 2};
    return {.upper = name.endsAs({"hip"}) ? 1 : 0, .end = name.endsAs({"foot", "ankle"}) ? 3 : 0};
}

NameScores armScores(const JointName& name) {
    if (name.endsAs({"upperarm", "armupper", "uparm", "shldr", "humerus", "bicep"}))
        return {.upper = 3};
    if (name.endsAs({"forearm", "lowerarm", "armlower", "lowarm", "loarm", "elbow", "radius"}))
        return {.middle = 3};
    if (name.endsAs({"arm"}))
        return {.upper = 2};
    return {.upper = name.endsAs({"shoulder"}) ? 1 : 0, .end = name.endsAs({"hand", "wrist"}) ? 3 : 0};
}

void setLimb(Humanoid& humanoid, HumanPart upper, int link, std::optional<int> joint) {
    humanoid.set(static_cast<HumanPart>(static_cast<int>(upper) + link), joint);
}

/// The named end in the limb; else one that is parented elsewhere; else the next joint, whatever its name.
std::optional<int> endOfLimb(const SkeletonShape& shape, std::span<const NameScores> scores, int upper, int middle) {
    const double length = (shape.place(middle) - shape.place(upper)).norm();
    const auto distance = [&](int index) { return (shape.place(index) - shape.place(middle)).norm(); };
    for (int index = middle + 1; index < shape.hierarchy->subtreeEnd(middle); ++index)
        if (scores[index].end > 0)
            return index;
    for (int other = 0; other < std::ssize(scores); ++other)
        if (scores[other].end > 0 && distance(other) < 2.5 * length && !shape.hierarchy->inSubtree(middle, other))
            return other;
    const std::vector<int> chain = shape.longestChain(middle);
    const bool forksAtOnce = shape.childBones(middle).size() > 2; // fingers with no hand
    if (chain.size() < 2 || forksAtOnce || shape.names[chain[1]].isTip() || shape.names[chain[1]].isTwist())
        return std::nullopt;
    return chain[1];
}

void findNamedLimb(const SkeletonShape& shape, HumanPart upperPart, NameScores (*score)(const JointName&),
                   Humanoid& humanoid) {
    const Hierarchy& hierarchy = *shape.hierarchy;
    std::vector<NameScores> scores(hierarchy.size());
    for (int index = 0; index < hierarchy.size(); ++index)
        if (const JointName& name = shape.names[index]; shape.isBone[index] && name.side == sideOf(upperPart) &&
                                                        !name.isTwist() && kindNamed(name) != PartKind::Chain)
            scores[index] = score(shape.names[index]);
    int best = 0;
    for (int middle = 0; middle < hierarchy.size(); ++middle) {
        if (scores[middle].middle == 0)
            continue;
        for (const int upper : pathDown(hierarchy, Hierarchy::noParent, hierarchy.parent(middle))) {
            // Numbered joints of one name, such as leg1, leg2 and leg3, do not say which is which.
            if (scores[upper].upper == 0 || shape.names[upper].words == shape.names[middle].words)
                continue;
            const int total =
                2 * (scores[upper].upper + scores[middle].middle) + (hierarchy.node(upper).deforms ? 1 : 0);
            if (total <= best)
                continue;
            best = total;
            setLimb(humanoid, upperPart, 0, upper);
            setLimb(humanoid, upperPart, 1, middle);
            setLimb(humanoid, upperPart, 2, endOfLimb(shape, scores, upper, middle));
        }
    }
}

/// The limbs along the two chains of like length, ending in `leaves`, that `score` likes best. It gets the joint where
/// they part, and both ends; a pair that scores nothing above 0 does not count.
std::optional<LimbPair> bestPair(const SkeletonShape& shape, std::span<const int> leaves,
                                 const std::function<double(int, int, int)>& score) {
    std::optional<LimbPair> best;
    double highest = 0;
    for (std::size_t one = 0; one < leaves.size(); ++one) {
        for (std::size_t other = one + 1; other < leaves.size(); ++other) {
            const int fork = commonAncestor(*shape.hierarchy, leaves[one], leaves[other]);
            const double value = fork == Hierarchy::noParent ? 0 : score(fork, leaves[one], leaves[other]);
            if (value <= highest)
                continue;
            std::vector<int> first = pathDown(*shape.hierarchy, fork, leaves[one]);
            std::vector<int> second = pathDown(*shape.hierarchy, fork, leaves[other]);
            // A collarbone or hip bone may start on the middle line; a limb does not.
            const double apart = 0.06 * shape.lengthOf(first);
            while (!first.empty() && !second.empty() &&
                   (shape.place(first[0]) - shape.place(second[0])).norm() < apart) {
                first.erase(first.begin());
                second.erase(second.begin());
            }
            const auto firstBones = shape.longBones(first);
            const auto secondBones = shape.longBones(second);
            if (firstBones && secondBones &&
                std::abs(shape.lengthOf(*firstBones) - shape.lengthOf(*secondBones)) <
                    0.2 * shape.lengthOf(*firstBones)) {
                best = LimbPair{*firstBones, *secondBones};
                highest = value;
            }
        }
    }
    return best;
}

/// Feet stick out forwards, and so do knees. Where neither shows, it is +Z.
Vec3 forwardOfLegs(const SkeletonShape& shape, const LimbPair& legs) {
    Vec3 sum = forwardBias * shape.lengthOf(legs[0]) * Vec3(0.1, 0, 1);
    for (const auto& [hip, knee, ankle] : legs)
        sum += shape.farEnd(shape.longestChain(ankle).back()) - shape.place(ankle) + shape.place(knee) -
               (shape.place(hip) + shape.place(ankle)) / 2;
    return sum;
}

void setPair(const SkeletonShape& shape, LimbPair pair, const Vec3& left, HumanPart leftUpper, Humanoid& humanoid) {
    if ((shape.place(pair[0][0]) - shape.place(pair[1][0])).dot(left) < 0)
        std::swap(pair[0], pair[1]);
    for (int link = 0; link < 3; ++link) {
        setLimb(humanoid, leftUpper, link, pair[0][link]);
        setLimb(humanoid, onSide(leftUpper, Side::Right), link, pair[1][link]);
    }
}

void findLegsByShape(const SkeletonShape& shape, std::vector<int> leaves, Humanoid& humanoid) {
    const auto height = [&](int index) { return shape.place(index).y() - shape.bounds.min().y(); };
    std::erase_if(leaves, [&](int leaf) { return height(leaf) > 0.3 * shape.bounds.sizes().y(); });
    const auto legs = bestPair(shape, leaves, [&](int fork, int one, int other) {
        return height(fork) - 3 * std::max(height(one), height(other));
    });
    if (!legs)
        return;
    Vec3 left = Vec3::UnitY().cross(forwardOfLegs(shape, *legs));
    const auto first = shape.names[(*legs)[0][0]].side;
    if (const auto second = shape.names[(*legs)[1][0]].side; first && second && first != second)
        left = (shape.place((*legs)[0][0]) - shape.place((*legs)[1][0])) * (first == Side::Left ? 1 : -1);
    setPair(shape, *legs, left, LeftUpperLeg, humanoid);
}

void findArmsByShape(const SkeletonShape& shape, std::vector<int> leaves, int leftLeg, int rightLeg,
                     Humanoid& humanoid) {
    const Hierarchy& hierarchy = *shape.hierarchy;
    const Vec3 left = (shape.place(leftLeg) - shape.place(rightLeg)).normalized();
    const Vec3 pelvis = (shape.place(leftLeg) + shape.place(rightLeg)) / 2;
    std::erase_if(leaves,
                  [&](int leaf) { return hierarchy.inSubtree(leaf, leftLeg) || hierarchy.inSubtree(leaf, rightLeg); });
    const auto arms = bestPair(shape, leaves, [&](int fork, int one, int other) {
        const Vec3 first = shape.place(one) - pelvis;
        const Vec3 second = shape.place(other) - pelvis;
        if (shape.place(fork).y() <= pelvis.y() || first.dot(left) * second.dot(left) >= 0)
            return 0.0;
        // Wings and ears are mirrored too, but wings reach backwards and ears are short.
        const Vec3 middle = (shape.place(one) + shape.place(other)) / 2 - shape.place(fork);
        const double behind = std::max(0.0, -middle.dot(left.cross(Vec3::UnitY())));
        const double lopsided = (first - 2 * first.dot(left) * left - second).norm();
        return (shape.place(one) - shape.place(fork)).norm() - behind - 0.5 * lopsided;
    });
    if (arms)
        setPair(shape, *arms, left, LeftUpperArm, humanoid);
}

Humanoid limbsOfPerson(const SkeletonShape& shape) {
    Humanoid humanoid;
    for (const Side side : {Side::Left, Side::Right}) {
        findNamedLimb(shape, onSide(LeftUpperLeg, side), legScores, humanoid);
        findNamedLimb(shape, onSide(LeftUpperArm, side), armScores, humanoid);
    }
    if (!humanoid[LeftUpperLeg] && !humanoid[RightUpperLeg])
        findLegsByShape(shape, shape.leaves(), humanoid);
    const auto leftLeg = humanoid[LeftUpperLeg];
    const auto rightLeg = humanoid[RightUpperLeg];
    if (leftLeg && rightLeg && !humanoid[LeftUpperArm] && !humanoid[RightUpperArm])
        findArmsByShape(shape, shape.leaves(), *leftLeg, *rightLeg, humanoid);
    findFacing(humanoid, shape.worlds);
    return humanoid;
}

/// Wings, fins and forelegs come in pairs too.
bool isAPerson(const SkeletonShape& shape, const Humanoid& humanoid) {
    const auto arm = humanoid[LeftUpperArm] ? humanoid[LeftUpperArm] : humanoid[RightUpperArm];
    if (!arm || !humanoid[LeftUpperLeg] || !humanoid[RightUpperLeg] || hasLevelTrunk(humanoid, shape.worlds))
        return false;
    if (const auto named = kindNamed(shape.names[*arm]))
        return named == PartKind::Arm;
    const double reach = shape.place(shape.longestChain(*arm).back()).y() - shape.bounds.min().y();
    return humanoid.up != Vec3::UnitY() || reach > 0.1 * shape.bounds.sizes().y();
}

/// Some rigs name their sides as the viewer sees them. Then the feet point backwards.
bool feetPointBackwards(const SkeletonShape& shape, const Humanoid& humanoid) {
    Vec3 feet = Vec3::Zero();
    for (const HumanPart part : {LeftFoot, RightFoot})
        if (const auto foot = humanoid[part])
            feet += shape.farEnd(shape.longestChain(*foot).back()) - shape.place(*foot);
    // Formats have characters face +Z, so one that seems to face away needs less proof.
    return feet.normalized().dot(humanoid.forward) < (humanoid.forward == -Vec3::UnitZ() ? -0.15 : -0.5);
}

} // namespace

void findPersonsLimbs(PartSearch& search) {
    const Humanoid found = limbsOfPerson(search.shape);
    if (!isAPerson(search.shape, found))
        return;
    const bool isSwapped = feetPointBackwards(search.shape, found);
    search.isPerson = true;
    search.up = found.up;
    search.forward = isSwapped ? -found.forward : found.forward;
    for (const HumanPart top : {LeftUpperArm, LeftUpperLeg, RightUpperArm, RightUpperLeg}) {
        const auto link = [&](int step) { return found[static_cast<HumanPart>(static_cast<int>(top) + step)]; };
        const PartKey limb{onSide(top, Side::Left) == LeftUpperArm ? PartKind::Arm : PartKind::Leg,
                           (sideOf(top) == Side::Left) != isSwapped ? Side::Left : Side::Right};
        const auto isTaken = [&](const auto& label) { return label && label->part == limb; };
        if (const auto upper = link(0); upper && search.isFree(*upper) && std::ranges::none_of(search.labels, isTaken))
            claimLimb(search, limb, *upper, link(1), link(2));
    }
}

} // namespace sinew
