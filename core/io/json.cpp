#include "core/io/json.h"

#include "core/base/error.h"
#include "core/io/encoding.h"

namespace sinew {
namespace {

constexpr int deepestJson = 200;

void requireShallow(std::string_view text) {
    int depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"')
            quoted = !quoted;
        else if (quoted)
            i += letter == '\\' ? 1 : 0;
        else if (letter == ']' || letter == '}')
            depth = std::max(depth - 1, 0);
        else if (letter == '[' || letter == '{')
            ++depth;
        if (depth > deepestJson)
            throw Error(Message::tr("Its JSON is nested deeper than the limit of %1 levels.").arg(deepestJson));
    }
}

} // namespace

Json parseJson(std::string_view text, const Json::parser_callback_t& onParsed) {
    requireShallow(text);
    try {
        return Json::parse(text, onParsed);
    } catch (const Json::exception& failure) {
        throw Error(Message::tr("Its JSON is damaged or cut short: %1.").arg(causeOf(failure)));
    }
}

std::string jsonText(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string causeOf(const Json::exception& failure) {
    // A syntax error quotes the token, which may be megabytes of base64.
    const std::string_view words = failure.what();
    return legible(words.substr(words.find(' ') + 1, 200));
}

const Json& memberOf(const Json& object, std::string_view name) {
    static const Json none;
    const auto found = object.find(name);
    return found == object.end() ? none : *found;
}

Json membersOf(const Json& object, std::initializer_list<std::string_view> names) {
    Json chosen = Json::object();
    for (const std::string_view name : names)
        if (const auto found = object.find(name); found != object.end())
            chosen[std::string(name)] = *found;
    return chosen;
}

Carried carry(const Json& object) {
    return {object.empty() ? std::string() : jsonText(object)};
}

Json carriedMembers(const Carried& carried) {
    Json members = carried.json.empty() ? Json::object() : parseJson(carried.json);
    if (!members.is_object())
        throw Error(Message::tr("Data carried over from glTF is not a JSON object."));
    return members;
}

} // namespace sinew
