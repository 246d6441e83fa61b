#pragma once

#include "core/ops/operation.h"
#include "core/physics/settings.h"

namespace sinew::ops {

struct SetPhysics {
    std::optional<double> gravity;
    std::optional<bool> floor;
    std::optional<Integrator> integrator;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SimulateClip {
    ClipRef clip;
    bool live = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

enum class PhysicsKind { Spring, Collider, Ball, Throw, Ripples };

struct RemovePhysics {
    std::vector<NodeRef> nodes;
    PhysicsKind kind = PhysicsKind::Spring;
    ClipRef clip; ///< Of a throw.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct BakePhysics {
    ClipRef clip;
    std::optional<double> tolerance; ///< Default: 1 mm in 2 m of model.
    bool onFrames = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
