#pragma once

#include "core/evaluate/evaluator.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct AddRoot {
    CharacterRef character;

    static OperationInfo info();
    Fields fields() { return {characterField(character)}; }
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveScale {
    static OperationInfo info();
    static Fields fields() { return {}; }
    static void apply(Document& document, const OperationContext& context);
};

struct IsolateSquash {
    static OperationInfo info();
    static Fields fields() { return {}; }
    static void apply(Document& document, const OperationContext& context);
};

struct BindUnweighted {
    static OperationInfo info();
    static Fields fields() { return {}; }
    static void apply(Document& document, const OperationContext& context);
};

/// For each skinned mesh that has any, the vertices that seem to have been left without weights.
std::map<NodeId, std::vector<VertexIndex>> findUnweighted(const Document& document, const Frame& rest);

} // namespace sinew::ops
