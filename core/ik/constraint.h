#pragma once

#include "core/rig/pose.h"
#include "core/rig/setting.h"

#include <algorithm>
#include <functional>
#include <map>

namespace sinew {

/// The shapes of one name on the meshes of one character, which move together.
struct ShapeRef {
    std::vector<NodeId> meshes; ///< Not empty. One is enough to give: `settle` finds the others.
    std::string name;

    bool operator==(const ShapeRef&) const = default;
};

/// What a constraint reads and writes, as places in a hierarchy.
struct Dependence {
    int top = 0;                    ///< It moves this node and those under it,
    std::optional<int> spared;      ///< but for this one and those under it.
    int bottom = 0;                 ///< The turns that it changes lie from `top` down to here.
    std::vector<int> watched;       ///< Nodes whose place in the world it reads.
    int base = Hierarchy::noParent; ///< What it starts from, which it may move itself.
    std::vector<int> sources;       ///< Nodes whose own turn or offset it reads.
    bool detaches = false;          ///< `top` no longer goes along with its parent in the tree.
    std::vector<ShapeRef> shapesRead;
    std::optional<ShapeRef> shapeWritten; ///< With one, it moves no node.
};

/// A pose that constraints work on, one after another. Each keeps `worlds` up to date.
struct PoseInProgress {
    const Hierarchy* hierarchy;
    std::span<const Affine> rest; ///< World matrices.
    Pose* pose;
    std::vector<Affine>* worlds;
    std::function<double(NodeId owner, Setting)> setting; ///< What it comes to at this moment.
    /// For each node that follows, its space within what it follows, which is given, and in the world, which is found.
    const std::map<int, Affine>* offsets;
    std::map<int, Affine>* spaces;
    /// The amount of a mesh's shape. Null where it has none of that name.
    std::function<double*(NodeId mesh, const std::string& name)> amount;
};

/// All that ordering, validity, pruning, copying, mirroring and playing ask of a kind of constraint.
template <class Kind>
concept ConstraintKind =
    requires(Kind edited, const Kind& constraint, const Hierarchy& tree, const PoseInProgress& state) {
        // The node that has its keys, which no two of a kind share.
        { constraint.owner() } -> std::same_as<NodeId>;
        // The node by whose name users know it, and every node that it names, beginning with the topmost that it moves.
        { constraint.subject() } -> std::same_as<NodeId>;
        { edited.nodes() } -> std::same_as<std::vector<NodeId*>>;
        // Lets go of the missing nodes that it can do without, and returns whether the rest are there.
        { edited.mend(tree) } -> std::same_as<bool>;
        // Whether its numbers are in range.
        { constraint.isSound() } -> std::same_as<bool>;
        { constraint.dependence(tree) } -> std::same_as<Dependence>;
        constraint.apply(state);
    };

/// A kind that acts only while one keyable number is not 0. Any other always acts.
template <class Kind>
concept SwitchableKind = requires(const Kind& constraint) {
    { Kind::setting } -> std::convertible_to<Setting>;
    // Its value with no keys.
    { constraint.unkeyed() } -> std::same_as<double>;
};

/// Whether `lower` is under `upper`. False where either is missing.
bool isAbove(const Hierarchy& hierarchy, NodeId upper, NodeId lower);
/// The child of `top` that `index` is under; none where it is not under `top`.
std::optional<int> childTowards(const Hierarchy& hierarchy, int top, int index);
/// Gives the node the pose that puts it there.
void setWorldMatrix(int index, const Affine& world, const PoseInProgress& state);

} // namespace sinew
