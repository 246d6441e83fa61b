#pragma once

#include "core/edit/skin_improvement.h"
#include "core/ops/operation.h"

namespace sinew::ops {

struct ImproveSkin {
    SkinBudget budget;
    bool useClips = true;
    CharacterRef character; ///< None means each that is bound.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

struct RemoveImprovement {
    CharacterRef character; ///< None means each.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
