#pragma once

#include "core/anim/curve.h"
#include "core/ik/constraint.h"

#include <variant>

/// Every direction here is in the axes that its node has at rest. Angles are in radians, and lengths in the world's
/// metres at rest.
namespace sinew {

/// One part of a joint's turn from rest, which is taken as a twist about `bone` and then a swing.
struct AngleInput {
    NodeId joint;
    Vec3 bone = Vec3::UnitY(); ///< Of unit length.
    /// It reads how far the joint swings about this, which has unit length. Without one it reads the twist.
    std::optional<Vec3> swingAxis;

    bool operator==(const AngleInput&) const = default;
};

/// How near some joints are to a stored pose: 1 there and beyond it, and 0 at rest and at each of `others`.
struct PoseInput {
    std::vector<NodeId> joints;
    std::vector<Quat> turns;               ///< One for each joint, as in NodePose.
    std::vector<std::vector<Quat>> others; ///< Each like `turns`.

    bool operator==(const PoseInput&) const = default;
};

/// How far a node, most often a control, is from its place at rest.
struct PositionInput {
    NodeId node;
    Vec3 axis = Vec3::UnitY(); ///< Of unit length.

    bool operator==(const PositionInput&) const = default;
};

/// The product of some shapes' amounts.
struct AmountInput {
    std::vector<ShapeRef> shapes;

    bool operator==(const AmountInput&) const = default;
};

enum class DrivenChannel {
    Turn,   ///< `direction` times the value is added to the rotation vector of the node's turn.
    Offset, ///< It is added to the node's place.
    Scale,  ///< It is added to the scale along each axis, as a share of that at rest.
};

struct JointOutput {
    NodeId node;
    DrivenChannel channel = DrivenChannel::Turn;
    Vec3 direction = Vec3::UnitX(); ///< Of any length.

    bool operator==(const JointOutput&) const = default;
};

using DriverInput = std::variant<AngleInput, PoseInput, PositionInput, AmountInput>;
using DriverOutput = std::variant<ShapeRef, JointOutput>;

/// Reads one number, looks it up in a curve, and adds the result to a shape's amount or to a joint's pose. Since
/// drivers add, to keys and to each other, their order among themselves makes no difference. It is a constraint
/// in all but that a node may have many, and so it is no ConstraintKind.
struct Driver {
    DriverInput input;
    DriverOutput output;
    Curve curve; ///< Its times are what is read. It has keys.
    bool muted = false;

    /// The node that it moves, or the first mesh of its shape.
    NodeId subject() const;
    /// Those of the output come first.
    std::vector<NodeId*> nodes();
    std::vector<ShapeRef*> shapes();
    bool mend(const Hierarchy& tree);
    bool isSound() const;
    Dependence dependence(const Hierarchy& tree) const;
    void apply(const PoseInProgress& state) const;

    bool operator==(const Driver&) const = default;
};

/// What a driver with this input looks up in its curve. It uses neither `worlds` nor `setting` of the state.
double readInput(const DriverInput& input, const PoseInProgress& state);
/// The same for the turns of the input's own joints.
double angleOf(const AngleInput& input, const Quat& turn);
double nearnessOf(const PoseInput& input, std::span<const Quat> turns);

/// The nodes that these drivers move, each once.
std::vector<NodeId> drivenNodes(std::span<const Driver> drivers);

/// A straight line through (`from`, 0) and (`to`, `value`), which differ in time. It holds its ends.
Curve ramp(double from, double to, double value = 1);

} // namespace sinew
