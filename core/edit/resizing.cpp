#include "core/edit/resizing.h"

#include "core/evaluate/evaluator.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

/// A share of the ratio: bones of one rig, exported at two sizes, agree this nearly.
constexpr double sameRatioSlack = 0.01;
/// A share of the size, and radians. Less is what two exports of one rig differ by.
constexpr double leastResizing = 1e-3;
constexpr double sameTurnSlack = 1e-3;
/// Adults differ in size by up to about this ratio, so more means another unit or another kind of figure.
constexpr double humanSizeRatio = 1.2;

/// A joint's places in the guest's hierarchy and in ours.
using JointPairs = std::vector<std::pair<int, int>>;

/// The ratio of the bones' lengths that most of them have, in their parents' units and in the world alike; else 1.
double commonFactor(const Frame& from, const Frame& to, const JointPairs& joints) {
    const auto lengthsOf = [](const Frame& rest, int index) {
        const Vec3& link = rest.hierarchy->node(index).rest.translation;
        return Eigen::Array2d(link.norm(), (rest.spaceOf(index).linear() * link).norm());
    };
    std::vector<Eigen::Array2d> ratios;
    for (const auto& [theirs, ours] : joints)
        if (from.hierarchy->node(theirs).parent && lengthsOf(from, theirs).minCoeff() > floatRounding)
            ratios.emplace_back(lengthsOf(to, ours) / lengthsOf(from, theirs));
    if (ratios.empty())
        return 1;
    std::ranges::sort(ratios, {}, [](const Eigen::Array2d& ratio) { return ratio[0]; });
    const double factor = ratios[ratios.size() / 2][0];
    const auto agreeing = std::ranges::count_if(ratios, [&](const Eigen::Array2d& ratio) {
        return (ratio - factor).abs().maxCoeff() < sameRatioSlack * factor;
    });
    return 3 * agreeing > 2 * std::ssize(ratios) && std::abs(factor - 1) > leastResizing ? factor : 1;
}

/// For a take of another actor: the ratio of the skeletons' total lengths, where that is more than people differ by.
double roughFactor(const Frame& from, const Frame& to, const JointPairs& joints) {
    const auto lengthOf = [](const Frame& rest, int index) {
        return (rest.worlds[index].translation() - rest.spaceOf(index).translation()).norm();
    };
    const auto isBone = [](const Frame& rest, int index) {
        const int parent = rest.hierarchy->parent(index);
        return parent != Hierarchy::noParent && rest.hierarchy->node(parent).kind == NodeKind::Joint;
    };
    double theirLength = 0;
    double ourLength = 0;
    for (const auto& [theirs, ours] : joints) {
        if (isBone(from, theirs) && isBone(to, ours)) {
            theirLength += lengthOf(from, theirs);
            ourLength += lengthOf(to, ours);
        }
    }
    const auto [lesser, greater] = std::minmax(theirLength, ourLength);
    return lesser > floatRounding && greater > humanSizeRatio * lesser ? ourLength / theirLength : 1;
}

/// The quarter turns about Y by which the roots differ, if most joints differ by the same.
std::optional<Quat> commonTurn(const Frame& from, const Frame& to, JointPairs::value_type roots,
                               const JointPairs& joints) {
    for (const double quarters : {1, 2, 3}) {
        Quat turn = fromAxisAngle(Vec3::UnitY(), quarters * pi / 2);
        const auto agrees = [&](JointPairs::value_type pair) {
            return (turn * rotationOf(from.worlds[pair.first])).angularDistance(rotationOf(to.worlds[pair.second])) <
                   sameTurnSlack;
        };
        if (agrees(roots) && 2 * std::ranges::count_if(joints, agrees) > std::ssize(joints))
            return turn;
    }
    return std::nullopt;
}

} // namespace

std::optional<Resizing> resizingOnto(const Document& document, const Document& guest,
                                     const std::map<NodeId, NodeId>& matches) {
    const Frame from = Evaluator().evaluate(guest);
    const Frame to = Evaluator().evaluate(document);
    JointPairs joints;
    for (const auto& [theirs, ours] : matches)
        if (const int index = to.hierarchy->indexOf(ours); to.hierarchy->node(index).kind == NodeKind::Joint)
            joints.emplace_back(from.hierarchy->indexOf(theirs), index);
    if (joints.empty())
        return std::nullopt;
    Resizing resizing{commonFactor(from, to, joints)};
    if (resizing.factor == 1 && guest.meshes->empty())
        resizing.factor = roughFactor(from, to, joints);

    // Only roots hold a turn and a move, so they count only where the two roots are one node.
    int root = std::ranges::min(joints).first;
    while (from.hierarchy->parent(root) != Hierarchy::noParent)
        root = from.hierarchy->parent(root);
    const auto match = matches.find(from.hierarchy->node(root).id);
    const bool sharesRoot = match != matches.end() && !document.node(match->second).parent;
    const auto turn =
        sharesRoot ? commonTurn(from, to, {root, to.hierarchy->indexOf(match->second)}, joints) : std::nullopt;
    if (resizing.factor == 1 && !turn)
        return std::nullopt;
    resizing.turn = turn.value_or(Quat::Identity());
    // A bare take may rest anywhere, and its path is on the floor already.
    if (sharesRoot && !guest.meshes->empty())
        resizing.foot = from.worlds[root].translation() -
                        resizing.turn.conjugate() * to.world(match->second).translation() / resizing.factor;
    return resizing;
}

} // namespace sinew
