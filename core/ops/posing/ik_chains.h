#pragma once

#include "core/ik/control_rig.h"
#include "core/ops/operation.h"

/// `limb` is any control or joint of the chain.
namespace sinew::ops {

struct AddIk {
    std::vector<NodeRef> nodes; ///< Hands, feet or the ends of other chains.
    int joints = 0;
    ClipRef clip; ///< IK is turned on in this clip, following what it plays, and in those that have no keys.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetIk {
    NodeRef limb;
    std::optional<ChainSolver> solver;
    std::optional<bool> orients;
    std::optional<double> softness;
    std::optional<double> stretch;
    std::optional<bool> keepsLimits;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SwitchIk {
    NodeRef limb;
    bool toIk = true;
    ClipRef clip;
    double time = 0;
    bool keepMotion = false; ///< The side that takes over is keyed to go on as the other did, up to the next switch.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveIk {
    NodeRef limb;
    bool keepMotion = true;
    bool onFrames = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
