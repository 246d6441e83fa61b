#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

struct MakeBallistic {
    ClipRef clip;
    bool keepMomentum = false;
    std::optional<double> start; ///< With `end`, the one leap to correct, whatever touches the floor.
    std::optional<double> end;
    CharacterRef character; ///< None means the first that the clip moves.

    static OperationInfo info();
    Fields fields();
    void apply(Document& document, const OperationContext& context) const;
};

} // namespace sinew::ops
