#pragma once

#include "core/ops/operation.h"

namespace sinew::ops {

/// Several operations as one undo step. It is not in the table: a recipe lists its steps.
struct Together {
    std::vector<Operation> steps;

    static OperationInfo info() { return {"together", Message::tr("Several Edits")}; }
    static Fields fields() { return {}; }
    void apply(Document& document, const OperationContext& context) const {
        for (const Operation& step : steps)
            document = step.run(document, *context.report, context.progress);
    }
};

} // namespace sinew::ops
