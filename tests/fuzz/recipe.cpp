#include "core/ops/recipe.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sinew::Recipe recipe;
    try {
        recipe = sinew::parseRecipe({reinterpret_cast<const char*>(data), size});
    } catch (const sinew::Error&) {
        return 0;
    }
    // What was accepted must be written in a form that is accepted again.
    if (sinew::parseRecipe(sinew::recipeToJson(recipe)).steps.size() != recipe.steps.size())
        std::abort();
    return 0;
}
