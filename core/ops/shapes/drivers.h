#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ik/driver.h"
#include "core/ops/operation.h"

/// Angles are in degrees here. Where a character's symmetry is live, the driver on the other side follows each edit.
namespace sinew::ops {

enum class DriverReads { Swing, Twist, Pose, Position, Amounts };

struct AddDriver {
    DriverReads reads = DriverReads::Swing;
    std::vector<NodeRef> from;
    std::vector<std::string> fromShapes;
    std::optional<Vec3> axis; ///< Default: that of the present swing or move.
    std::optional<double> at; ///< What is read where the output is whole. Default: what is read at present.
    std::string shape;
    NodeRef joint;
    DrivenChannel channel = DrivenChannel::Turn;
    Vec3 direction = Vec3::UnitX();
    std::optional<double> value;
    ClipRef clip;
    double time = 0;
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetDriver {
    int driver = 0;
    std::vector<double> inputs; ///< With `outputs`, the points of a new curve.
    std::vector<double> outputs;
    std::vector<double> inSlopes;  ///< None, for a smooth curve that never overshoots; or one for each point.
    std::vector<double> outSlopes; ///< None means those of `inSlopes`.
    std::optional<bool> extends;
    std::optional<Vec3> axis;
    std::optional<Vec3> direction;
    std::optional<bool> muted;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MirrorDriver {
    int driver = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveDriver {
    int driver = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

/// What the input reads in this frame of the Document, in the driver's own units.
double readingAt(const Document& document, Frame frame, const DriverInput& input);

} // namespace sinew::ops
