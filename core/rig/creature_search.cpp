#include "core/math/rounding.h"
#include "core/rig/part_search.h"

#include <algorithm>

namespace sinew {
namespace {

/// Both are shares of the skeleton's height. Joints stop short of the sole, most of all where names tell of a limb.
constexpr double namedFootHeight = 0.25;
constexpr double unnamedFootHeight = 0.15;
/// In lengths of the leg above it. A foot that is further from the knee is some other leg's.
constexpr double longestShin = 1.5;

double heightShare(const SkeletonShape& shape, int index) {
    return (shape.place(index).y() - shape.bounds.min().y()) / std::max(shape.bounds.sizes().y(), zeroLength);
}

bool namesAnEnd(const JointName& name) {
    return name.hasWord({"foot", "paw", "hoof", "ankle", "hand", "wrist"});
}

bool holdsBothSides(const PartSearch& search, int top) {
    std::array<int, 2> counts{};
    for (int index = top; index < search.tree().subtreeEnd(top); ++index)
        if (const auto side = search.shape.names[index].side; side && search.shape.isBone[index])
            ++counts.at(static_cast<std::size_t>(*side));
    // One joint may well be misnamed.
    return std::ranges::min(counts) > 1 || (std::ranges::min(counts) == 1 && !search.shape.names[top].side);
}

/// Whether a name starts a part of its own under one of this kind, as fins do on a tail and a prop does in a hand.
bool startsWithin(PartKind named, PartKind above) {
    using enum PartKind;
    if (above == Spine || above == Head || above == Tail)
        return named != above;
    return (isLimb(above) || above == Hand) && !isLimb(named) && named != Tail && named != Eye && named != Jaw;
}

bool nameOneCorner(const JointName& first, const JointName& second) {
    const auto differ = [](const JointName& one, const JointName& other) {
        return one.hasWord({"front", "fore"}) && other.hasWord({"back", "hind", "rear"});
    };
    return first.side == second.side && !differ(first, second) && !differ(second, first);
}

/// The joint that is named as the upper one and the two after it, or else the two longest bones past any girdle.
std::optional<SkeletonShape::Bones> mainJointsOf(const SkeletonShape& shape, std::span<const int> chain) {
    for (std::size_t link = 0; link + 2 < chain.size(); ++link)
        if (shape.names[chain[link]].hasWord({"upper", "up", "thigh", "upperleg", "upperarm", "upleg"}) &&
            shape.names[chain[link + 1]].hasWord(
                {"lower", "low", "calf", "shin", "fore", "lowerleg", "lowerarm", "forearm"}) &&
            shape.names[chain[link + 2]].words != shape.names[chain[link + 1]].words)
            return SkeletonShape::Bones{chain[link], chain[link + 1], chain[link + 2]};
    while (chain.size() > 3 &&
           shape.names[chain.front()].hasWord({"shoulder", "scapula", "collar", "clavicle", "pelvis"}))
        chain = chain.subspan(1);
    return shape.longBones(chain);
}

/// Some rigs skin to their IK targets, so that a foot hangs from the root.
std::optional<int> looseFootNear(const PartSearch& search, std::span<const int> leg) {
    const SkeletonShape& shape = search.shape;
    std::optional<int> nearest;
    double least = longestShin * shape.lengthOf(leg);
    for (int index = 0; index < search.tree().size(); ++index) {
        const JointName& name = shape.names[index];
        const bool isFoot = shape.isBone[index] ? namesAnEnd(name)
                                                : search.tree().node(index).kind == NodeKind::Joint &&
                                                      name.hasWord({"ik"}) && !shape.childBones(index).empty();
        const double distance = (shape.place(index) - shape.place(leg.back())).norm();
        if (!isFoot || search.labels[index] || !nameOneCorner(name, shape.names[leg.back()]) || distance >= least)
            continue;
        if (const int parent = search.tree().parent(index);
            !search.tree().inSubtree(leg.front(), index) &&
            (parent == Hierarchy::noParent || search.tree().inSubtree(leg.front(), parent))) {
            nearest = index;
            least = distance;
        }
    }
    return nearest;
}

void claimNamedLimb(PartSearch& search, int first) {
    const SkeletonShape& shape = search.shape;
    std::vector<int> chain = shape.longestChain(first);
    const bool stands = heightShare(shape, chain.back()) < namedFootHeight && !search.isPerson;
    const bool grasps =
        std::ranges::any_of(chain, [&](int index) { return kindNamed(shape.names[index]) == PartKind::Arm; });
    const PartKey limb = search.newPart(grasps && !stands ? PartKind::Arm : PartKind::Leg);
    std::erase_if(chain, [&](int index) { return index != first && shape.names[index].isTip(); });

    const bool hasEnd = std::ranges::any_of(chain, [&](int index) { return namesAnEnd(shape.names[index]); });
    if (const auto foot = hasEnd || chain.size() < 2 ? std::nullopt : looseFootNear(search, chain))
        claimLimb(search, limb, chain[chain.size() - 2], chain.back(), foot);
    else if (const auto bones = mainJointsOf(shape, chain))
        claimLimb(search, limb, (*bones)[0], (*bones)[1], (*bones)[2]);
    else
        claimLimb(search, limb, first, chain.size() > 1 ? std::optional(chain[1]) : std::nullopt, {});
}

/// A new one, but for a feather that hangs from the trunk: that belongs to the wing on its side.
PartKey partStartedBy(PartSearch& search, const JointName& name, PartKind kind) {
    for (int index = 0; name.hasWord({"feather"}) && name.side && index < search.tree().size(); ++index)
        if (const auto& label = search.labels[index];
            label && label->part.kind == kind && search.shape.names[index].side == name.side)
            return label->part;
    return search.newPart(kind);
}

/// Chains that end near the lowest joint, after coming down from well above it. A tail may too, but it lies on the
/// middle line and so has no twin.
void claimLimbsToTheGround(PartSearch& search) {
    const SkeletonShape& shape = search.shape;
    std::vector<int> feet = shape.leaves();
    std::erase_if(feet, [&](int leaf) { return heightShare(shape, leaf) > unnamedFootHeight; });
    for (const int leaf : feet) {
        int fork = Hierarchy::noParent;
        for (const int other : feet)
            if (const int common = commonAncestor(search.tree(), leaf, other);
                common != Hierarchy::noParent && heightShare(shape, common) > 0.2)
                fork = std::max(fork, common);
        const std::vector<int> path = pathDown(search.tree(), fork, leaf);
        if (fork == Hierarchy::noParent ||
            std::ranges::any_of(path, [&](int index) { return search.labels[index].has_value(); }))
            continue;
        if (const auto bones = shape.longBones(path))
            claimLimb(search, search.newPart(PartKind::Leg), (*bones)[0], (*bones)[1], (*bones)[2]);
    }
}

/// Level, and of unit length: towards a head that is well ahead, or else by the named sides or the toes.
Vec3 forwardOfCreature(const PartSearch& search) {
    const SkeletonShape& shape = search.shape;
    std::array<Box, 2> sides;
    Vec3 ahead = Vec3::Zero();
    for (int index = 0; index < search.tree().size(); ++index) {
        if (const auto side = shape.names[index].side; side && shape.isBone[index])
            sides.at(static_cast<std::size_t>(*side)).extend(shape.place(index));
        if (hasRole(search.labels[index], JointRole::End))
            ahead += shape.farEnd(shape.longestChain(index).back()) - shape.place(index);
    }
    if (!sides[0].isEmpty() && !sides[1].isEmpty())
        ahead = (sides[0].center() - sides[1].center()).cross(Vec3::UnitY());
    for (int index = 0; index < search.tree().size(); ++index) {
        const Vec3 offset = (shape.place(index) - shape.bounds.center()).cwiseProduct(Vec3(1, 0, 1));
        if (shape.isBone[index] && shape.names[index].endsAs({"head"}) &&
            offset.normalized().dot(ahead.normalized()) < 0.5 && offset.norm() > 0.15 * shape.bounds.diagonal().norm())
            return offset.normalized();
    }
    ahead.y() = 0;
    return ahead.norm() > floatRounding * shape.bounds.diagonal().norm() ? Vec3(ahead.normalized()) : Vec3::UnitZ();
}

} // namespace

std::optional<PartKind> kindNamed(const JointName& name) {
    using enum PartKind;
    if (name.isSocket() || name.hasWord({"weapon", "prop", "item", "sword", "shield", "gun", "rifle", "pistol", "axe",
                                         "staff", "spear", "knife", "dagger", "hat", "helmet", "quiver"}))
        return Prop;
    if (name.hasWord({"hair",  "pony",   "ponytail", "pigtail", "twintail", "braid",   "bang",    "bangs",
                      "beard", "skirt",  "dress",    "coat",    "cape",     "cloak",   "cloth",   "scarf",
                      "hood",  "ribbon", "sleeve",   "ear",     "horn",     "antenna", "whisker", "tentacle"}))
        return Chain;
    if (name.hasWord({"wing", "feather"}))
        return Wing;
    if (name.hasWord({"fin", "flipper", "fluke"}))
        return Fin;
    if (name.hasWord({"tail"}))
        return Tail;
    if (name.hasWord({"sec"})) // VRoid's word for all that swings
        return Chain;
    if (name.hasWord({"jaw", "chin", "mandible", "mouth"}) && !name.side && !name.hasWord({"upper", "top", "up"}))
        return Jaw;
    if (name.endsAs({"eye", "eyes", "eyeball"}) && !name.hasWord({"lid", "brow", "lash", "under", "over"}))
        return Eye;
    if (name.hasWord({"leg", "upleg", "upperleg", "foreleg", "frontleg", "hindleg", "backleg", "thigh", "femur", "foot",
                      "paw", "hoof"}))
        return Leg;
    if (name.hasWord({"arm", "upperarm", "uparm", "forearm", "lowerarm", "humerus", "hand"}))
        return Arm;
    return std::nullopt;
}

void findNamedParts(PartSearch& search) {
    const SkeletonShape& shape = search.shape;
    // A foot may hang from the root and come before its leg, so it waits for that to claim it. So does a feather.
    for (const bool takesEnds : {false, true}) {
        for (int index = 0; index < search.tree().size(); ++index) {
            const JointName& name = shape.names[index];
            const auto kind = search.isFree(index) && !name.isTip() ? kindNamed(name) : std::nullopt;
            if (!kind || (((isLimb(*kind) && namesAnEnd(name)) || name.hasWord({"feather"})) && !takesEnds))
                continue;
            const int above = search.labelledAbove(index);
            const auto host = above == Hierarchy::noParent ? std::nullopt : search.labels[above];
            if ((host && !startsWithin(*kind, host->part.kind)) || search.labelBelow(index) ||
                search.firstNamed(index, {"head"}).value_or(index) != index)
                continue;
            if (!isLimb(*kind))
                search.claim(index, partStartedBy(search, name, *kind), JointRole::Link);
            else if (!holdsBothSides(search, index) && (!search.isPerson || shape.longBones(shape.longestChain(index))))
                claimNamedLimb(search, index);
        }
    }
}

void findCreaturesLegs(PartSearch& search) {
    if (std::ranges::none_of(search.labels,
                             [](const auto& label) { return label && label->part.kind == PartKind::Leg; }))
        claimLimbsToTheGround(search);
    search.forward = forwardOfCreature(search);
}

} // namespace sinew
