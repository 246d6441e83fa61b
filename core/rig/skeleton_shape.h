#pragma once

#include "core/rig/hierarchy.h"
#include "core/rig/joint_names.h"

#include <array>

namespace sinew {

/// The nodes after `above` down to `below`, which is in its subtree. `above` may be `Hierarchy::noParent`.
std::vector<int> pathDown(const Hierarchy& hierarchy, int above, int below);
/// The lowest node with both in its subtree, or `Hierarchy::noParent`.
int commonAncestor(const Hierarchy& hierarchy, int first, int second);

/// A skeleton at rest, for the searches that recognise its parts. The hierarchy must outlive it.
struct SkeletonShape {
    /// Upper, middle and end joint.
    using Bones = std::array<int, 3>;

    const Hierarchy* hierarchy;
    CharacterId character;
    std::vector<Affine> worlds;
    std::vector<JointName> names;
    /// The character's joints that are not handles; where there are no joints, as in a take with no skin, groups stand
    /// in.
    std::vector<bool> isBone;
    Box bounds;

    /// No id stands for the leading character.
    explicit SkeletonShape(const Hierarchy& skeleton, CharacterId chosen = {});

    Vec3 place(int index) const { return worlds[index].translation(); }
    /// The tip that the node holds, or else its own place.
    Vec3 farEnd(int index) const { return worlds[index] * hierarchy->node(index).tip.value_or(Vec3::Zero()); }
    /// The nearest bones under the node.
    std::vector<int> childBones(int index) const;
    /// The bones that have none under them. Of very many, only the outermost, since the searches try every pair.
    std::vector<int> leaves() const;
    /// From the node on, taking the longest way at each fork.
    std::vector<int> longestChain(int first) const;
    double lengthOf(std::span<const int> chain) const;
    /// The two long bones of an arm or leg that runs along the chain, if it has three joints apart from each other.
    std::optional<Bones> longBones(std::span<const int> chain) const;
};

} // namespace sinew
