#include "core/ops/field_json.h"

#include "core/base/error.h"

#include <nlohmann/json.hpp>

namespace sinew {
namespace {

using Json = OrderedJson;

/// Turns members into JSON and back. Each `read` returns whether the value was of the right kind.
struct Codec {
    static Json write(const auto& plain) { return plain; }
    static Json write(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }
    static Json write(const TrackChannel& channel) { return channel.name(); }
    static Json write(const KeyRef& key) {
        return {{"node", write(key.node)}, {"time", key.time}, {"channel", write(key.channel)}};
    }
    static Json write(const Choice& choice) {
        const auto index = choice.get();
        return index ? Json(choice.options[*index].name) : Json();
    }
    template <class IdType>
    static Json write(const Reference<IdType>& reference) {
        if (reference.empty())
            return {};
        return reference.id ? Json(reference.id.value) : Json(reference.name);
    }
    template <class T>
    static Json write(const std::optional<T>& value) {
        return value ? write(*value) : Json();
    }
    template <class T>
    static Json write(const std::vector<T>& values) {
        Json list = Json::array();
        for (const T& value : values)
            list.push_back(write(value));
        return list;
    }

    template <class T>
    static bool readIf(bool rightKind, const Json& json, T& value) {
        if (rightKind)
            json.get_to(value);
        return rightKind;
    }
    static bool isWhole(const Json& json) {
        return json.is_number() && std::abs(json.get<double>()) < 2e9 &&
               std::trunc(json.get<double>()) == json.get<double>();
    }
    static bool read(const Json& json, bool& flag) { return readIf(json.is_boolean(), json, flag); }
    static bool read(const Json& json, int& number) { return readIf(isWhole(json), json, number); }
    static bool read(const Json& json, double& number) { return readIf(json.is_number(), json, number); }
    static bool read(const Json& json, std::string& text) { return readIf(json.is_string(), json, text); }
    static bool read(const Json& json, Vec3& vector) {
        return json.is_array() && json.size() == 3 && read(json[0], vector.x()) && read(json[1], vector.y()) &&
               read(json[2], vector.z());
    }
    static bool read(const Json& json, TrackChannel& channel) {
        if (json.is_string())
            channel = TrackChannel::named(json.get<std::string>());
        return json.is_string();
    }
    static bool read(const Json& json, KeyRef& key) {
        const bool hasChannel = json.contains("channel");
        return json.contains("node") && json.contains("time") && json.size() == (hasChannel ? 3U : 2U) &&
               read(json["node"], key.node) && read(json["time"], key.time) &&
               (!hasChannel || json["channel"].is_null() || read(json["channel"], key.channel));
    }
    static bool read(const Json& json, const Choice& choice) {
        const auto found =
            std::ranges::find(choice.options, json.is_string() ? json.get<std::string>() : "", &Choice::Option::name);
        if (found != choice.options.end())
            choice.set(static_cast<int>(found - choice.options.begin()));
        return found != choice.options.end();
    }
    template <class IdType>
    static bool read(const Json& json, Reference<IdType>& reference) {
        reference = {};
        return read(json, reference.name) || readIf(isWhole(json) && json > 0, json, reference.id.value);
    }
    template <class T>
    static bool read(const Json& json, std::optional<T>& value) {
        return read(json, value.emplace());
    }
    template <class T>
    static bool read(const Json& json, std::vector<T>& values) {
        values.clear();
        return json.is_array() &&
               std::ranges::all_of(json, [&](const Json& each) { return read(each, values.emplace_back()); });
    }
};

Choice target(const Choice& choice) {
    return choice;
}

auto& target(auto* member) {
    return *member;
}

template <class... Members>
bool holdsAny(const Field& field) {
    return (std::holds_alternative<Members>(field.member) || ...);
}

Json wordToJson(const Field& field, const std::string& word) {
    if (holdsAny<std::string*, std::vector<std::string>*, Choice, TrackChannel*>(field))
        return word;
    // A name may well be a number, so an id is written #12.
    const bool isReference = holdsAny<NodeRef*, ClipRef*, CharacterRef*, std::vector<NodeRef>*, std::vector<ClipRef>*,
                                      std::vector<CharacterRef>*>(field);
    if (isReference && !word.starts_with('#'))
        return word;
    std::string text = isReference ? word.substr(1) : word;
    if (text.starts_with('.') || text.starts_with("-."))
        text.insert(text.find('.'), 1, '0');
    if (holdsAny<Vec3*, std::optional<Vec3>*, std::vector<Vec3>*>(field) && !text.starts_with('['))
        text = std::string(1, '[').append(text).append(1, ']');
    const Json parsed = Json::parse(text, nullptr, false);
    return parsed.is_discarded() ? Json(word) : parsed;
}

} // namespace

OrderedJson fieldToJson(const Field& field) {
    return std::visit([](const auto& member) { return Codec::write(target(member)); }, field.member);
}

void fieldFromJson(const Field& field, const OrderedJson& value) {
    if (value.is_null())
        return;
    if (!std::visit([&](const auto& member) { return Codec::read(value, target(member)); }, field.member)) {
        constexpr std::size_t longestQuote = 60;
        const std::string quote = value.dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, longestQuote);
        throw Error(Message::tr("“%1” cannot be %2. It takes: %3.").arg(field.name, quote, describeType(field)));
    }
    requireInRange(field);
}

void fieldFromWords(const Field& field, std::span<const std::string> words) {
    Json values = Json::array();
    for (const std::string& word : words)
        values.push_back(wordToJson(field, word));
    if (!values.empty())
        fieldFromJson(field, isList(field) ? values : values.back());
}

bool isList(const Field& field) {
    return holdsAny<std::vector<double>*, std::vector<Vec3>*, std::vector<NodeRef>*, std::vector<KeyRef>*,
                    std::vector<ClipRef>*, std::vector<CharacterRef>*, std::vector<std::string>*>(field);
}

} // namespace sinew
