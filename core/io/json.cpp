#include "core/io/json.h"

#include "core/base/error.h"
#include "core/io/encoding.h"
#include <tbb/parallel_for.h>

namespace sinew {
namespace {

constexpr int deepestJson = 200;

/// A root object's lists are most of a large model or project, so they are cut out for all cores to parse.
struct JsonPieces {
    std::string root; ///< Each of its lists holds only its place in `lists`.
    std::vector<std::vector<std::string_view>> lists;
};

/// The place of the quote that closes the one at `place`, or a place past the end.
std::size_t endOfString(std::string_view text, std::size_t place) {
    for (++place; place < text.size() && text[place] != '"'; ++place)
        place += text[place] == '\\' ? 1 : 0;
    return place;
}

/// Also checks the depth, on which the library has no limit.
JsonPieces piecesOf(std::string_view text) {
    JsonPieces pieces;
    std::string open; // brackets
    std::size_t cut = 0;
    const auto upTo = [&](std::size_t end) { return text.substr(cut, end - cut); };
    const auto isInList = [&] { return open.size() == 2 && open == "{["; };
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '"') {
            i = endOfString(text, i);
        } else if (letter == '[' || letter == '{') {
            open += letter;
            if (open.size() > deepestJson)
                throw Error(Message::tr("Its JSON is nested deeper than the limit of %1 levels.").arg(deepestJson));
            if (isInList()) {
                pieces.root.append(upTo(i + 1)).append(std::to_string(pieces.lists.size()));
                pieces.lists.emplace_back();
                cut = i + 1;
            }
        } else if (letter == ',' && isInList()) {
            pieces.lists.back().push_back(upTo(i));
            cut = i + 1;
        } else if ((letter == ']' || letter == '}') && !open.empty()) {
            if (isInList()) {
                if (!pieces.lists.back().empty() || upTo(i).find_first_not_of(" \t\r\n") != std::string_view::npos)
                    pieces.lists.back().push_back(upTo(i));
                cut = i;
            }
            open.pop_back();
        }
    }
    pieces.root += upTo(text.size());
    return pieces;
}

/// `text` is the whole, by which an error is placed.
Json parsePiece(std::string_view piece, std::string_view text) {
    Json value = Json::parse(piece, nullptr, false);
    try {
        return value.is_discarded() ? Json::parse(text) : std::move(value);
    } catch (const Json::exception& failure) {
        throw Error(Message::tr("Its JSON is damaged or cut short: %1.").arg(causeOf(failure)));
    }
}

} // namespace

Json parseJson(std::string_view text, const JsonEntryVisitor& visit) {
    const JsonPieces pieces = piecesOf(text);
    Json root = parsePiece(pieces.root, text);
    for (auto member = root.begin(); root.is_object() && member != root.end(); ++member) {
        if (!member->is_array())
            continue;
        const std::vector<std::string_view>& entries = pieces.lists.at(member->front().get<std::size_t>());
        auto& list = member->get_ref<Json::array_t&>() = Json::array_t(entries.size());
        tbb::parallel_for(std::size_t{0}, entries.size(), [&](std::size_t place) {
            list[place] = parsePiece(entries[place], text);
            if (visit)
                visit(member.key(), place, list[place]);
        });
    }
    return root;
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
