#pragma once

#include "core/ops/operation.h"

/// What the sliders do to the selected keys.
namespace sinew::ops {

enum class KeyAdjustment {
    Push,   ///< Away from the line between the keys around them; below 0 towards it.
    Smooth, ///< Towards their neighbours; below 0 away.
    Blend,  ///< Towards the key after them; below 0 the one before.
};

struct AdjustKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;
    KeyAdjustment adjustment = KeyAdjustment::Push;
    double amount = 0.5;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct OverlapKeys {
    ClipRef clip;
    std::vector<KeyRef> keys;
    double lag = 1.0 / 30; ///< Seconds for each of the keys' nodes that is above a node.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;

    /// For each node of the keys, how much later they come.
    std::map<NodeId, double> delays(const Document& document) const;
};

} // namespace sinew::ops
