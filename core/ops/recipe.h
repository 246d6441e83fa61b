#pragma once

#include "core/ops/operation.h"

namespace sinew {

/// Operations to run in order. As JSON: `{"version": 1, "steps": [{"op": "bind", "power": 2}]}`.
struct Recipe {
    std::vector<Operation> steps;
};

/// Takes UTF-8 or, with a byte-order mark, UTF-16. Throws Error naming the line or the step, and the cause.
Recipe parseRecipe(std::string_view text);
Recipe readRecipe(const std::filesystem::path& path);

/// With every parameter that is set spelled out, so that it replays the same if a default changes.
std::string recipeToJson(Recipe recipe);

/// One step by itself, in the same two ways.
Operation parseOperation(std::string_view text);
std::string operationToJson(Operation operation);

Document runRecipe(const Recipe& recipe, Document document, Report& report, const Progress& progress);

} // namespace sinew
