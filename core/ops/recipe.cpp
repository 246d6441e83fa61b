#include "core/ops/recipe.h"

#include "core/io/authorship.h"
#include "core/io/bytes.h"
#include "core/io/encoding.h"
#include "core/ops/field_json.h"
#include "core/ops/table.h"
#include "core/system/disk.h"

#include <nlohmann/json.hpp>

namespace sinew {
namespace {

constexpr int recipeVersion = 1;
constexpr int deepestNesting = 16;

OrderedJson parseJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        throw Error(Message::tr("It is empty."));
    const auto limitNesting = [](int depth, OrderedJson::parse_event_t, const OrderedJson&) {
        if (depth > deepestNesting)
            throw Error(Message::tr("It is nested far deeper than any recipe."));
        return true;
    };
    try {
        return OrderedJson::parse(text, limitNesting, true, true);
    } catch (const OrderedJson::exception& error) {
        const std::string_view what = error.what();
        throw Error(Message::tr("It is not valid JSON: %1").arg(what.substr(what.find(']') + 2)));
    }
}

Operation parseStep(const OrderedJson& step) {
    if (!step.contains("op") || !step["op"].is_string())
        throw Error(Message::tr("A step must be an object with an “op” that names its operation."));
    requireUtf8(step.dump());
    Operation operation = operationNamed(step["op"].get<std::string>());
    const Fields fields = operation.fields();
    for (const auto& [name, value] : step.items()) {
        const auto field = std::ranges::find(fields, name, &Field::name);
        if (field != fields.end())
            fieldFromJson(*field, value);
        else if (name != "op")
            throw Error(Message::tr("“%1” has no parameter “%2”. “sinew-cli ops %1” lists them.")
                            .arg(operation.info().name, name));
    }
    return operation;
}

OrderedJson stepOf(Operation& operation) {
    OrderedJson step{{"op", operation.info().name}};
    for (const Field& field : operation.fields())
        if (OrderedJson value = fieldToJson(field); !value.is_null())
            step[std::string(field.name)] = std::move(value);
    return step;
}

Error inStep(std::size_t index, const Error& error) {
    return Error(Message::tr("Step %1: %2").arg(index + 1, error.message()));
}

} // namespace

Recipe parseRecipe(std::string_view text) {
    const OrderedJson json = parseJson(decodeText(bytesOf(text)));
    if (json.contains("version") && json["version"] != recipeVersion)
        throw Error(Message::tr("It has version %1, and this Sinew reads only the number %2 there.")
                        .arg(json["version"].dump(), recipeVersion));
    if (!json.contains("steps") || !json["steps"].is_array())
        throw Error(Message::tr("A recipe must be an object with a list of “steps”."));
    Recipe recipe;
    for (const OrderedJson& step : json["steps"]) {
        try {
            recipe.steps.push_back(parseStep(step));
        } catch (const Error& error) {
            throw inStep(recipe.steps.size(), error);
        }
    }
    return recipe;
}

Recipe readRecipe(const std::filesystem::path& path) {
    try {
        constexpr std::size_t mostBytes = std::size_t{256} << 20U;
        return parseRecipe(textOf(readFile(path, mostBytes)));
    } catch (const Error& error) {
        throw Error(Message::tr("Cannot read the recipe %1. %2").arg(path, error.message()));
    }
}

std::string recipeToJson(Recipe recipe) {
    OrderedJson steps = OrderedJson::array();
    for (Operation& operation : recipe.steps)
        steps.push_back(stepOf(operation));
    return OrderedJson{{"version", recipeVersion}, {"writer", writerName}, {"steps", steps}}.dump(2) + "\n";
}

Operation parseOperation(std::string_view text) {
    return parseStep(parseJson(decodeText(bytesOf(text))));
}

std::string operationToJson(Operation operation) {
    return stepOf(operation).dump();
}

Document runRecipe(const Recipe& recipe, Document document, Report& report, const Progress& progress) {
    for (std::size_t index = 0; index < recipe.steps.size(); ++index) {
        try {
            progress.reach(0); // quick steps never look whether they are cancelled
            document = recipe.steps[index].run(document, report, progress);
        } catch (const Error& error) {
            throw inStep(index, error);
        }
    }
    return document;
}

} // namespace sinew
