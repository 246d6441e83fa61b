#pragma once

#include "core/ik/constraint.h"
#include "core/ik/driver.h"

#include <variant>

namespace sinew {

enum class ChainSolver { TwoBone, DampedLeastSquares, JacobianTranspose, Curve };

/// What a foot rolls over. Its pivots are nodes under the target, so they can be moved like any other.
struct Foot {
    NodeId heel;
    NodeId tip;
    NodeId ball;        ///< The joint of the toes, if there is one.
    double width = 0.4; ///< Of the sole that it banks on, as a share of the way from heel to tip.

    bool operator==(const Foot&) const = default;
};

/// The joints from `root` down to `end` turn so that `end` reaches `target`.
struct IkChain {
    NodeId root;
    NodeId middle; ///< The knee or elbow of a two-bone chain.
    NodeId end;
    NodeId target;
    NodeId pole; ///< Of a two-bone chain.
    ChainSolver solver = ChainSolver::TwoBone;
    bool orients = true; ///< The end turns as the target does.
    std::optional<Foot> foot;
    double softness = 0; ///< Of a two-bone chain, as in LimbGoal.
    NodeId hock;         ///< Of a two-bone chain: a third joint that folds, between `middle` and `end`.
    /// A foot or a hand that hangs elsewhere in the tree. It is put where `end` gets to.
    NodeId detachedEnd;
    std::vector<NodeId> bends; ///< Of a curve: controls that it passes through, spread evenly over its joints.
    double stretch = 0;        ///< Where a clip has no keys for it.
    bool keepsLimits = false;  ///< The solvers that iterate always do.

    static constexpr Setting setting = Setting::IkBlend;
    NodeId owner() const { return target; }
    NodeId subject() const { return end; }
    static double unkeyed() { return 0; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree);
    bool isSound() const;
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;
    bool operator==(const IkChain&) const = default;
};

/// `node` swings so that `axis` points at `target`. A target that hangs from the node stays where the keys put it, so a
/// head can carry its own gaze.
struct Aim {
    NodeId node;
    NodeId target;
    Vec3 axis = Vec3::UnitY(); ///< In the node's own space, of unit length.
    double weight = 1;         ///< Where a clip has no keys for it.
    bool keepsLimits = false;

    static constexpr Setting setting = Setting::AimWeight;
    NodeId owner() const { return node; }
    NodeId subject() const { return node; }
    double unkeyed() const { return weight; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree) const;
    bool isSound() const;
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;
    bool operator==(const Aim&) const = default;
};

/// `node` turns by a part of the turn of `source`, on top of its own. A source that lies under the node stays as it
/// is, so a twist bone may lie within a limb or beside it.
struct Share {
    NodeId node;
    NodeId source;
    double amount = 0.5;   ///< Where a clip has no keys for it.
    bool twistOnly = true; ///< Only the turn about the bone that `node` lies along.

    static constexpr Setting setting = Setting::ShareAmount;
    NodeId owner() const { return node; }
    NodeId subject() const { return node; }
    double unkeyed() const { return amount; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree) const;
    bool isSound() const;
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;
    bool operator==(const Share&) const = default;
};

/// Other nodes that `node` can follow for a time. No id stands for the world. Only one that has been narrowed to
/// the parent of the moment is ordered or applied. A node whose offset is locked only turns with them.
struct ParentSwitch {
    NodeId node;
    std::vector<NodeId> parents;

    static constexpr Setting setting = Setting::Parent;
    NodeId owner() const { return node; }
    NodeId subject() const { return node; }
    static double unkeyed() { return 0; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree);
    static bool isSound() { return true; }
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;
    bool operator==(const ParentSwitch&) const = default;
};

/// `node` goes along with what `control` does, on top of its own motion. So a control can hold a skeleton without
/// being above it in the tree that an engine gets.
struct Carry {
    NodeId node;
    NodeId control;

    NodeId owner() const { return node; }
    NodeId subject() const { return node; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree) const;
    static bool isSound() { return true; }
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;

    bool operator==(const Carry&) const = default;
};

/// Its turns for settings of 1, each an axis in its own space times an angle in radians.
struct CurledJoint {
    NodeId joint;
    Vec3 curl = Vec3::Zero();
    Vec3 spread = Vec3::Zero();

    bool operator==(const CurledJoint&) const = default;
};

/// The fingers of a hand or the joints of a wing, turned on top of their own keys by `node`'s curl and spread.
struct Curl {
    NodeId node;
    std::vector<CurledJoint> joints; ///< `node` or under it.

    NodeId owner() const { return node; }
    NodeId subject() const { return node; }
    std::vector<NodeId*> nodes();
    bool mend(const Hierarchy& tree);
    bool isSound() const;
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;

    bool operator==(const Curl&) const = default;
};

/// Everything that moves nodes after their keys have. A node has at most one of each kind.
struct ControlRig {
    std::vector<IkChain> chains;
    std::vector<Aim> aims;
    std::vector<Share> shares;
    std::vector<ParentSwitch> switches;
    std::vector<Carry> carries;
    std::vector<Curl> curls;

    std::vector<Driver> drivers; ///< Any number to a node.

    bool empty() const { return *this == ControlRig(); }
    bool operator==(const ControlRig&) const = default;
};

using AnyConstraint = std::variant<Driver, IkChain, Aim, Share, ParentSwitch, Carry, Curl>;

/// Calls `visit` with a pointer to each of ControlRig's lists but that of drivers.
void forEachConstraintKind(const auto& visit) {
    const auto each = [&]<ConstraintKind... Kinds>(std::vector<Kinds> ControlRig::*... lists) {
        static_assert(sizeof(ControlRig) == (sizeof(std::vector<Kinds>) + ... + sizeof(std::vector<Driver>)),
                      "A kind of constraint is not listed.");
        (visit(lists), ...);
    };
    each(&ControlRig::chains, &ControlRig::aims, &ControlRig::shares, &ControlRig::switches, &ControlRig::carries,
         &ControlRig::curls);
}

void forEachConstraint(const ControlRig& rig, const auto& visit) {
    forEachConstraintKind([&](auto list) {
        for (const auto& constraint : rig.*list)
            visit(constraint);
    });
}

/// The constraint of one kind that has this owner. Null where there is none.
template <ConstraintKind Kind>
const Kind* constraintOn(const std::vector<Kind>& constraints, NodeId owner) {
    const auto found = std::ranges::find(constraints, owner, &Kind::owner);
    return found == constraints.end() ? nullptr : &*found;
}

} // namespace sinew
