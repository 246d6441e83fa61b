#pragma once

#include "core/ops/operation.h"

/// A script names a layer after its clip: `Walk/Fix`. That name also serves wherever an operation sets keys.
namespace sinew::ops {

struct AddLayer {
    ClipRef clip;
    std::string name = "Layer";
    LayerMode mode = LayerMode::Additive;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetLayer {
    ClipRef layer;
    std::string name; ///< Empty keeps the name.
    std::optional<LayerMode> mode;
    std::optional<double> weight;
    std::optional<bool> muted;
    int raise = 0; ///< By how many places it moves up the stack.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct KeyLayerWeight {
    ClipRef layer;
    double time = 0;
    std::optional<double> weight; ///< None removes the key there.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct ShareLayer {
    ClipRef layer;
    std::vector<ClipRef> clips; ///< None makes the layer its own clip's alone again.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MaskLayer {
    ClipRef layer;
    std::vector<NodeRef> nodes; ///< None lets it act on all.
    bool withChildren = true;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct MergeLayer {
    ClipRef layer;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct DeleteLayer {
    ClipRef layer;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
