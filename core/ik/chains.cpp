#include "core/ik/chains.h"

#include "core/math/rounding.h"
#include "core/rig/recognition.h"

#include <algorithm>

namespace sinew {
namespace {

bool isJoint(const Hierarchy& hierarchy, int index) {
    return index != Hierarchy::noParent && hierarchy.node(index).kind == NodeKind::Joint;
}

bool isOffTheLimb(const Hierarchy& hierarchy, const PartLabels& labels, int index) {
    const auto isTwist = [&](int each) { return hasRole(labels[each], JointRole::Twist); };
    return hasRole(labels[index], JointRole::Marker) ||
           (isTwist(index) && std::ranges::all_of(hierarchy.children(index), isTwist));
}

/// A leaf, such as a tip, a kneecap or an eye, makes no branch.
bool branches(const Hierarchy& hierarchy, const PartLabels& labels, int index) {
    return std::ranges::count_if(hierarchy.children(index), [&](int child) {
               return isJoint(hierarchy, child) && !isOffTheLimb(hierarchy, labels, child) &&
                      std::ranges::any_of(hierarchy.children(child),
                                          [&](int below) { return isJoint(hierarchy, below); });
           }) > 1;
}

double distance(std::span<const Affine> worlds, int first, int second) {
    return (worlds[first].translation() - worlds[second].translation()).norm();
}

} // namespace

std::vector<int> chainAbove(const Hierarchy& hierarchy, std::span<const Affine> worlds, int end, int count) {
    const PartLabels labels = labelsOf(hierarchy);
    std::vector<int> chain;
    int index = hierarchy.parent(end);
    for (; isJoint(hierarchy, index); index = hierarchy.parent(index)) {
        if (count > 0 ? std::ssize(chain) == count : branches(hierarchy, labels, index))
            return chain;
        if (!hasRole(labels[index], JointRole::Twist) &&
            distance(worlds, index, chain.empty() ? end : chain.back()) > doubleRounding)
            chain.push_back(index);
    }
    const bool isHips = count == 0 && chain.size() < 2 && branches(hierarchy, labels, end);
    return isHips ? std::vector<int>() : chain;
}

int carrierOf(const Hierarchy& hierarchy, int index) {
    const PartLabels labels = labelsOf(hierarchy);
    const int parent = hierarchy.parent(index);
    const bool isFixed = isJoint(hierarchy, index) && isJoint(hierarchy, parent) &&
                         branches(hierarchy, labels, parent) && !branches(hierarchy, labels, index);
    return isFixed ? parent : index;
}

std::optional<Limb> limbOf(const Hierarchy& hierarchy, std::span<const Affine> worlds, int end,
                           std::span<const int> chain) {
    if (const PartLabels labels = labelsOf(hierarchy); chain.size() > 1 && hasRole(labels[end], JointRole::End) &&
                                                       hasRole(labels[chain[0]], JointRole::Lower) &&
                                                       hasRole(labels[chain[1]], JointRole::Upper))
        return Limb{chain[1], chain[0], end};
    if (chain.size() < 2 || chain.size() > 3)
        return std::nullopt;
    const double lower = distance(worlds, end, chain[0]);
    const double upper = distance(worlds, chain[0], chain[1]);
    const double third = chain.size() > 2 ? distance(worlds, chain[1], chain[2]) : 0;
    if (lower < 0.5 * upper || upper < 0.5 * lower || third > 0.45 * (lower + upper))
        return std::nullopt;
    return Limb{chain[1], chain[0], end};
}

} // namespace sinew
