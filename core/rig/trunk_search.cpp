#include "core/math/rounding.h"
#include "core/rig/part_search.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr PartKey spinePart{PartKind::Spine};
constexpr PartKey headPart{PartKind::Head};

/// The first joint of each arm, leg, wing and fin.
std::vector<int> limbTops(const PartSearch& search) {
    std::vector<int> tops;
    for (int index = 0; index < search.tree().size(); ++index) {
        const auto& label = search.labels[index];
        if (!label)
            continue;
        const bool flaps = label->part.kind == PartKind::Wing || label->part.kind == PartKind::Fin;
        if (label->role == JointRole::Upper || (flaps && label->part.number < 0))
            tops.push_back(index);
    }
    return tops;
}

/// The lowest node above all of these.
std::optional<int> forkOf(const Hierarchy& tree, std::span<const int> joints) {
    int fork = joints.empty() ? Hierarchy::noParent : tree.parent(joints.front());
    for (const int joint : joints)
        fork = commonAncestor(tree, fork, joint);
    return fork == Hierarchy::noParent ? std::nullopt : std::optional(fork);
}

/// From the top of the largest tree of bones, along its largest branches.
std::optional<int> firstOffTheFloor(const PartSearch& search) {
    const SkeletonShape& shape = search.shape;
    std::vector<int> next;
    for (int index = 0; index < search.tree().size();
         index = shape.isBone[index] ? search.tree().subtreeEnd(index) : index + 1)
        if (shape.isBone[index])
            next.push_back(index);
    std::optional<int> joint;
    while (!next.empty()) {
        joint = std::ranges::max(next, {}, [&](int top) { return search.tree().subtreeEnd(top) - top; });
        const bool isRoot = shape.names[*joint].isRoot() && shape.childBones(*joint).size() == 1;
        if (!isRoot && shape.place(*joint).y() >= shape.bounds.min().y() + 0.1 * shape.bounds.sizes().y())
            break;
        next = shape.childBones(*joint);
        std::erase_if(next, [&](int child) { return !search.isFree(child); });
    }
    return joint;
}

std::optional<int> hipsOf(const PartSearch& search) {
    if (const std::vector<int> held = search.withRole(JointRole::Hips); !held.empty())
        return held.front();
    const std::vector<int> uppers = search.withRole(JointRole::Upper);
    const bool hasLegs = std::ranges::any_of(
        search.labels, [](const auto& label) { return label && label->part.kind == PartKind::Leg; });
    const auto fork = hasLegs ? forkOf(search.tree(), uppers) : std::nullopt;
    if (!fork)
        return firstOffTheFloor(search);
    // A bird's spine and its pelvis may both start from one joint.
    int top = *fork;
    while (!search.isPerson && top != Hierarchy::noParent && !search.firstNamed(top, {"head"}))
        top = search.tree().parent(top);
    top = top == Hierarchy::noParent ? *fork : top;
    // 3ds Max hangs the legs from the first joint of the spine.
    const int parent = search.tree().parent(top);
    const bool isUnderPelvis = parent != Hierarchy::noParent && search.shape.isBone[parent] &&
                               search.shape.names[top].endsAs({"spine"}) &&
                               search.shape.names[parent].endsAs({"hips", "pelvis"});
    return isUnderPelvis ? parent : top;
}

/// The lowest node that the joint shares with any of the limbs, and no higher than the hips.
int lastForkBefore(const Hierarchy& tree, int joint, std::span<const int> limbs, int hips) {
    int fork = hips;
    for (const int limb : limbs)
        fork = std::max(fork, commonAncestor(tree, joint, limb));
    return fork;
}

/// Along the chain that leads farthest up, or for an animal up and ahead: the joint where eyes and jaw fork, or the
/// last before the tip.
std::optional<int> headByShape(const PartSearch& search, int hips, std::span<const int> limbs) {
    const SkeletonShape& shape = search.shape;
    const Hierarchy& tree = search.tree();
    const Vec3 towards = search.isPerson ? search.up : Vec3(search.forward + 0.5 * search.up);
    const auto isTrunk = [&](int fork) {
        return std::ranges::count_if(limbs, [&](int limb) { return tree.inSubtree(limb, fork); }) > 1;
    };
    int top = hips;
    for (int index = hips + 1; index < tree.subtreeEnd(hips); ++index)
        if (search.isFree(index) && (shape.place(index) - shape.place(top)).dot(towards) > 0 &&
            search.labelledAbove(index) <= hips && isTrunk(lastForkBefore(tree, index, limbs, hips)))
            top = index;

    const std::vector<int> path = search.bonesDown(lastForkBefore(tree, top, limbs, hips), top);
    for (const int index : path)
        if (shape.childBones(index).size() > 1)
            return index;
    if (path.empty())
        return std::nullopt;
    const bool isLeaf = shape.childBones(top).empty();
    const bool followsNeck = path.size() > 1 && shape.names[path[path.size() - 2]].hasWord({"neck"});
    const bool endsInTip =
        isLeaf && ((path.size() > 2 && !followsNeck) || (path.size() > 1 && shape.names[top].isTip()));
    return path[path.size() - (endsInTip ? 2 : 1)];
}

void claimColumn(PartSearch& search, int hips, int head, std::span<const int> limbs) {
    const int chest = lastForkBefore(search.tree(), head, limbs, hips);
    bool isNeck = false;
    for (const int index : search.bonesDown(hips, head)) {
        isNeck = isNeck || search.shape.names[index].hasWord({"neck"}) || (chest != hips && index > chest);
        search.claim(index, isNeck ? headPart : spinePart, JointRole::Link);
    }
}

/// What lies between the trunk and one limb alone is its girdle. What carries several is trunk.
void claimGirdles(PartSearch& search, std::span<const int> limbs, bool hasHead) {
    for (const int limb : limbs) {
        const PartKey part = search.labels[limb].value_or(PartLabel()).part;
        const int above = search.labelledAbove(limb);
        if (above != Hierarchy::noParent && search.labels[above].value_or(PartLabel()).part.kind == PartKind::Tail)
            continue; // the way to a whale's flukes is tail
        for (const int top : search.bonesDown(above, limb)) {
            const auto isUnder = [&](int other) { return search.tree().inSubtree(other, top); };
            if (std::ranges::count_if(limbs, isUnder) == 1 && (limbs.size() > 1 || search.shape.names[top].side))
                search.claim(top, part, JointRole::Girdle);
            else
                search.claim(top, spinePart, hasHead ? JointRole::Helper : JointRole::Link);
        }
    }
}

/// A root stays behind when the hips travel, so any skin that followed it would tear. A post or a plant has no root.
void claimRoots(PartSearch& search, int hips) {
    const SkeletonShape& shape = search.shape;
    const bool walks = search.withRole(JointRole::Lower).size() > 1;
    for (const int index : pathDown(search.tree(), Hierarchy::noParent, search.tree().parent(hips))) {
        const Node& node = search.tree().node(index);
        const Vec3 fromHips = shape.place(index) - shape.place(hips);
        const bool isRoot = !node.deforms || !shape.isBone[index] || shape.names[index].isRoot() ||
                            (walks && fromHips.dot(search.up) < floatRounding);
        if (node.kind == NodeKind::Joint)
            search.claim(index, spinePart, isRoot ? JointRole::Root : JointRole::Link);
    }
}

} // namespace

void findTrunk(PartSearch& search) {
    const auto hips = hipsOf(search);
    if (!hips)
        return;
    const std::vector<int> limbs = limbTops(search);
    const std::vector<int> heads = search.withRole(JointRole::Head);
    auto head = heads.empty() ? search.firstNamed(*hips, {"head"}) : heads.front();
    if (!head && limbs.size() > 1)
        head = headByShape(search, *hips, limbs);

    search.claim(head, headPart, JointRole::Head);
    search.claim(hips, spinePart, JointRole::Hips);
    claimRoots(search, *hips);
    if (head && search.tree().inSubtree(*head, *hips))
        claimColumn(search, *hips, *head, limbs);
    claimGirdles(search, limbs, head.has_value());
    // With neither head nor limbs, as in a rope or a worm, the longest run is the spine.
    if (head || !limbs.empty())
        return;
    for (const int index : search.shape.longestChain(*hips)) {
        if (index != *hips && (!search.isFree(index) || search.shape.names[index].isTip()))
            break;
        search.claim(index, spinePart, JointRole::Link);
    }
}

} // namespace sinew
