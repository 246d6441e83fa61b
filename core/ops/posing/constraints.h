#pragma once

#include "core/ops/operation.h"
#include "core/ops/posing/destination.h"

namespace sinew::ops {

/// Keys a constraint's number. Its first key after the clip's start gets one of the old value at the start too. With
/// `Step`, the old value holds right up to the new key.
void keySetting(Document& document, ClipId clip, NodeId node, Setting setting, double time, double value,
                Interpolation arrival);

/// Takes a setting that is part of a pose a share of the way to `value`, if the node has it and a clip plays.
void blendSetting(Document& document, const Destination& destination, NodeId node, Setting setting, double value,
                  double share);

struct AddAim {
    NodeRef node;
    NodeRef target;           ///< None adds a control in front of the node.
    std::optional<Vec3> axis; ///< In the node's own space. None takes its bone, or +Z in the world for a new control.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct AddShare {
    NodeRef node;
    NodeRef source;
    double amount = 0.5;
    bool twistOnly = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SwitchParent {
    NodeRef node;
    NodeRef parent; ///< None is the world.
    ClipRef clip;
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct KeyConstraint {
    NodeRef node;
    Setting setting = Setting::IkBlend; ///< Not Parent.
    double value = 0;                   ///< Degrees for a foot's roll or bank.
    ClipRef clip;                       ///< None sets what an aim, a share or a stretch has where it has no keys.
    double time = 0;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

enum class Removable { Aim, Share, Parents, Curl };

struct RemoveConstraint {
    NodeRef node;
    Removable kind = Removable::Aim;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
