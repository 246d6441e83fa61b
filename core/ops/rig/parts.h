#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// What is left out stays as it is.
struct SetPart {
    enum class PartSide { Left, Right, Middle };

    std::vector<NodeRef> nodes;
    std::optional<PartKind> kind;
    std::optional<PartSide> side;
    std::optional<double> number; ///< From 1.
    std::optional<JointRole> role;

    /// The one that gives this label.
    static SetPart of(const PartLabel& label);
    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SwapSides {
    CharacterRef character;

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RecogniseParts {
    CharacterRef character; ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct SetTip {
    NodeRef joint;
    std::optional<Vec3> position; ///< In the world at rest. None finds it in the skin.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
