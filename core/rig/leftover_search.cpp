#include "core/rig/helper_joints.h"
#include "core/rig/part_search.h"

#include <algorithm>

namespace sinew {
namespace {

/// The limb that an IK target or a pole is named after, or else the spine.
PartKey partMarkedBy(const PartSearch& search, const JointName& name) {
    const auto holds = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(name.words, [&](const std::string& word) {
            return std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
        });
    };
    const bool isOfLeg = holds({"leg", "knee", "foot", "heel", "toe"});
    if (!name.side || (!isOfLeg && !holds({"arm", "elbow", "hand"})))
        return {};
    for (const int upper : search.withRole(JointRole::Upper))
        if (const auto& label = search.labels[upper]; label && search.shape.names[upper].side == name.side &&
                                                      label->part.kind == (isOfLeg ? PartKind::Leg : PartKind::Arm))
            return label->part;
    return {};
}

bool onlyMarksAnEnd(const PartSearch& search, int index) {
    for (int below = index; below < search.tree().subtreeEnd(index); ++below)
        if (search.shape.isBone[below] && !search.shape.names[below].isTip())
            return false;
    return true;
}

bool namesFlesh(const JointName& name) {
    return name.hasWord({"spine", "pelvis", "hips", "chest", "torso", "back", "belly", "stomach", "ribcage", "neck",
                         "nose", "mouth", "face", "lip", "lid", "brow", "cheek", "corrective", "correction"});
}

/// A run of joints that trails behind the hips, on the middle line.
bool isShapedLikeATail(const PartSearch& search, std::span<const int> chain, const PartLabel& above) {
    const Vec3 way = (search.shape.place(chain.back()) - search.shape.place(chain.front())).normalized();
    return above.role == JointRole::Hips && way.dot(search.forward) < -0.3 &&
           std::abs(way.dot(search.up.cross(search.forward))) < 0.2 &&
           std::ranges::none_of(
               search.labels, [](const auto& label) { return label && label->part.kind == PartKind::Tail; });
}

/// Of a joint that branches off the trunk, the head or a limb, and leads to no other part.
PartLabel labelOfBranch(PartSearch& search, int index, const PartLabel& above) {
    std::vector<int> chain = search.shape.longestChain(index);
    std::erase_if(chain, [&](int link) { return search.shape.names[link].isTip(); });
    if (chain.size() < 2 || above.role == JointRole::Helper || namesFlesh(search.shape.names[index]))
        return {above.part, JointRole::Helper};
    return {search.newPart(isShapedLikeATail(search, chain, above) ? PartKind::Tail : PartKind::Chain)};
}

PartLabel labelOfHandle(PartSearch& search, int index, const PartLabel& above) {
    const JointName& name = search.shape.names[index];
    if (kindNamed(name) != PartKind::Prop || name.hasWord({"ik"}))
        return {partMarkedBy(search, name), JointRole::Marker};
    return {above.part.kind == PartKind::Prop ? above.part : search.newPart(PartKind::Prop),
            name.isSocket() ? JointRole::Marker : JointRole::Link};
}

/// Whether a joint that branches off a limb's upper or lower bone lies along it, well away from both its ends.
bool liesAlongLimb(const PartSearch& search, int index) {
    int start = search.labelledAbove(index);
    while (start != Hierarchy::noParent && hasRole(search.labels[start], JointRole::Twist))
        start = search.labelledAbove(start);
    const auto limb = start == Hierarchy::noParent ? std::nullopt : search.labels[start];
    if (!limb || (limb->role != JointRole::Upper && limb->role != JointRole::Lower))
        return false;
    const std::optional next =
        PartLabel{limb->part, limb->role == JointRole::Upper ? JointRole::Lower : JointRole::End};
    const auto end = std::ranges::find(search.labels, next);
    if (end == search.labels.end())
        return false;
    const Vec3 bone = search.shape.place(static_cast<int>(end - search.labels.begin())) - search.shape.place(start);
    const Vec3 offset = (search.shape.place(index) - search.shape.place(start)) / bone.norm();
    const double along = offset.dot(bone.normalized());
    return along > 0.15 && along < 0.85 && offset.cross(bone.normalized()).norm() < 0.03;
}

PartLabel labelAfter(PartSearch& search, int index, const PartLabel& above) {
    using enum JointRole;
    const PartKey& part = above.part;
    if (isHelperJoint(search.tree(), index))
        return {part, Helper};
    if (!search.shape.isBone[index])
        return labelOfHandle(search, index, above);
    if (above.role == Marker && part.kind != PartKind::Prop && !search.labelBelow(index) &&
        !namesFlesh(search.shape.names[index]))
        return above;
    if (above.role == Root && search.shape.names[index].isRoot())
        return above;
    if (onlyMarksAnEnd(search, index))
        return {part, Tip};
    if (part.kind > PartKind::Leg) // a tail, a wing, a chain and the like take all that hangs from them
        return {part, Link};
    if (search.shape.names[index].isTwist() || liesAlongLimb(search, index))
        return {part, Twist};

    const bool isPastEnd = above.role == End || above.role == Toes || (isLimb(part.kind) && above.role == Link);
    if (part.kind == PartKind::Hand || (part.kind == PartKind::Arm && isPastEnd))
        return {{PartKind::Hand, part.side, part.number}, Link};
    if (isPastEnd)
        return {part, Link};
    const auto below = search.labelBelow(index);
    if (below && below->part.kind == PartKind::Hand)
        return {below->part, Link};
    if (below && below->part == part)
        return {part, isLimb(part.kind) ? Twist : Link};
    return below ? PartLabel{part, Helper} : labelOfBranch(search, index, above);
}

} // namespace

void labelTheRest(PartSearch& search) {
    for (int index = 0; index < search.tree().size(); ++index) {
        const Node& node = search.tree().node(index);
        if (search.labels[index] || node.character != search.shape.character ||
            (node.kind != NodeKind::Joint && !search.shape.isBone[index]))
            continue;
        const int above = search.labelledAbove(index);
        const PartLabel loose{{}, JointRole::Root};
        search.labels[index] =
            labelAfter(search, index, above == Hierarchy::noParent ? loose : search.labels[above].value_or(loose));
    }
}

} // namespace sinew
