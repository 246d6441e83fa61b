#include "core/io/assimp/reply.h"

#include "core/io/json.h"

#include <mutex>
#include <set>

namespace sinew::assimp {
namespace {

// A message travels as its pattern and its arguments, each ended by a separator, between two brackets.
constexpr char opening = '\x01';
constexpr char separator = '\x02';
constexpr char closing = '\x03';
constexpr char percent = '\x04';

std::string flattened(const Message& message) {
    return message.text([](const char* pattern) {
        std::string text = opening + std::string(pattern) + separator;
        std::ranges::replace(text, '%', percent);
        for (std::string place = "%1"; std::string_view(pattern).find(place) != std::string_view::npos; ++place[1])
            text.append(place).push_back(separator);
        return text + closing;
    });
}

/// A Message points at its pattern. There are only as many as the helper has literals.
const char* lasting(std::string pattern) {
    static std::mutex mutex;
    static std::set<std::string> patterns;
    std::ranges::replace(pattern, percent, '%');
    const std::scoped_lock lock(mutex);
    return patterns.insert(std::move(pattern)).first->c_str();
}

/// Takes one message and its separator off the front of `text`.
Message takeMessage(std::string_view& text, int depth = 0) {
    const auto takeField = [&] {
        const std::string_view field = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(field.size() + 1, text.size()));
        return field;
    };
    constexpr int deepest = 8;
    if (!text.starts_with(opening) || depth == deepest)
        return Message::verbatim(takeField());
    constexpr auto fromPattern = &Message::tr;
    Message message = fromPattern(lasting(std::string(takeField().substr(1))));
    while (!text.empty() && !text.starts_with(closing))
        message = message.arg(takeMessage(text, depth + 1));
    takeField();
    return message;
}

Message messageOf(const Json& json) {
    std::string_view text = json.get_ref<const std::string&>();
    return takeMessage(text);
}

/// As a list of numbers, since a path need not be text.
Json pathAsJson(const std::filesystem::path& path) {
    const std::string bytes = path.string();
    return Bytes(bytes.begin(), bytes.end());
}

std::filesystem::path pathFromJson(const Json& json) {
    return textOf(json.get<Bytes>());
}

} // namespace

Bytes encodeChoices(const Reading& reading) {
    const std::string text = jsonText({{"encoding", reading.encoding}, {"allowedPaths", reading.allowedPaths}});
    return {text.begin(), text.end()};
}

void decodeChoices(ByteView bytes, Reading& reading) {
    const Json choices = parseJson(textOf(bytes));
    choices.at("encoding").get_to(reading.encoding);
    choices.at("allowedPaths").get_to(reading.allowedPaths);
}

Bytes encode(const Reply& reply) {
    Json head{{"warnings", Json::array()}, {"handedness", reply.stated.handedness}};
    for (const Warning& warning : reply.report.warnings)
        head["warnings"].push_back({{"text", flattened(warning.message)}, {"subject", warning.subject.value}});
    for (const FileRead& file : reply.report.filesRead)
        head["read"].push_back(pathAsJson(file.path));
    for (const std::filesystem::path& file : reply.report.filesWithheld)
        head["withheld"].push_back(pathAsJson(file));
    if (reply.refusal)
        head["refusal"] = flattened(*reply.refusal);
    if (reply.stated.unit)
        head["unit"] = *reply.stated.unit;
    if (reply.stated.up && reply.stated.facing)
        head.update({{"up", *reply.stated.up}, {"facing", *reply.stated.facing}});
    const std::string line = jsonText(head) + '\n';
    Bytes bytes(line.begin(), line.end());
    append(bytes, reply.project);
    return bytes;
}

Reply decodeReply(Bytes bytes) {
    const std::string_view line = textOf(bytes).substr(0, textOf(bytes).find('\n'));
    const Json head = parseJson(line);
    Reply reply{.stated = {.handedness = head.at("handedness")}};
    for (const Json& warning : head.at("warnings"))
        reply.report.warn(messageOf(warning.at("text")), {warning.at("subject")});
    for (const Json& file : memberOf(head, "read"))
        reply.report.filesRead.push_back({pathFromJson(file)});
    for (const Json& file : memberOf(head, "withheld"))
        reply.report.filesWithheld.push_back(pathFromJson(file));
    if (head.contains("refusal"))
        reply.refusal = messageOf(head["refusal"]);
    if (head.contains("unit"))
        reply.stated.unit = head["unit"].get<double>();
    if (head.contains("up")) {
        reply.stated.up = head["up"].get<Direction>();
        reply.stated.facing = head.at("facing").get<Direction>();
    }
    bytes.erase(bytes.begin(), bytes.begin() + std::min(line.size() + 1, bytes.size()));
    reply.project = std::move(bytes);
    return reply;
}

} // namespace sinew::assimp
