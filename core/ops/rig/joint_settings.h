#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

enum class Roll { BendPlane, PlusX, MinusX, PlusY, MinusY, PlusZ, MinusZ, Keep };

struct Orient {
    std::vector<NodeRef> nodes;
    Roll roll = Roll::BendPlane;
    double angle = 0; ///< Degrees, added to the roll.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetJoint {
    std::vector<NodeRef> nodes;
    std::optional<EulerOrder> rotationOrder;
    std::optional<bool> deforms;
    std::optional<bool> weightsLocked;
    std::optional<double> bindRadius; ///< 0 takes away a radius of its own.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetLimits {
    std::vector<NodeRef> nodes;
    bool limited = true;
    Vec3 least = Vec3::Constant(-90); ///< Degrees, as is `most`.
    Vec3 most = Vec3::Constant(90);

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
