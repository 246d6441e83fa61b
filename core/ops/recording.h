#pragma once

#include "core/ops/recipe.h"

namespace sinew {

namespace ops {

/// A whole recipe as one undo step. It is not in the table: a recipe lists its steps.
struct Replay {
    Recipe recipe;

    static OperationInfo info() { return {"replay", Message::tr("Run Recipe")}; }
    static Fields fields() { return {}; }
    void apply(Document& document, const OperationContext& context) const {
        document = runRecipe(recipe, document, *context.report, context.progress);
    }
};

} // namespace ops

/// The steps of a recipe that do what this operation did to `before`. Ids mean nothing in another file, so the steps
/// name their nodes and clips, except where a name would be ambiguous.
std::vector<Operation> asRecipeSteps(const Operation& operation, const Document& before);

} // namespace sinew
