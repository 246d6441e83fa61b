#include "core/document/validity.h"
#include "core/edit/characters.h"
#include "core/io/gltf/cameras.h"
#include "core/io/json.h"
#include "core/io/project/archive.h"
#include "core/io/project/members.h"
#include "core/io/project/project.h"
#include "core/io/project/records.h"

#include <any>

namespace sinew::project {
namespace {

/// Fills values from JSON, and knows which member it is in when one is damaged.
class Decoder {
public:
    Decoder(const Json& root, Archive& archive, Reading& reading)
        : root_(&root), archive_(&archive), reading_(&reading) {}

    Document document() {
        Document result;
        decode(*root_, result);
        return result;
    }

private:
    void require(bool holds) const {
        if (holds)
            return;
        std::string place;
        for (const std::string_view name : place_)
            place.append("/").append(name);
        throw Error(Message::tr("Its part “%1” is damaged at %2.").arg(mainPart, place));
    }

    template <class Value>
    void decode(const Json& json, Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(choice(json, namesOf<Value>));
        } else if constexpr (std::same_as<Value, bool> || std::same_as<Value, std::string>) {
            require(json.type() == Json(value).type());
            value = json.get<Value>();
        } else if constexpr (std::integral<Value>) {
            require(json.is_number_unsigned()
                        ? std::in_range<Value>(json.get<std::uint64_t>())
                        : json.is_number_integer() && std::in_range<Value>(json.get<std::int64_t>()));
            value = json.get<Value>();
        } else if constexpr (std::floating_point<Value>) {
            require(json.is_number());
            value = json.get<Value>();
        } else {
            require(json.is_object());
            auto member = [&](std::string_view name, auto& field) {
                if (const Json& given = memberOf(json, name); !given.is_null()) {
                    place_.push_back(name);
                    this->decode(given, field);
                    place_.pop_back();
                }
            };
            members(member, value);
        }
    }

    template <class Tag>
    void decode(const Json& json, Id<Tag>& id) {
        decode(json, id.value);
    }

    template <class Scalar, int Rows, int Columns>
    void decode(const Json& json, Eigen::Matrix<Scalar, Rows, Columns>& matrix) {
        fill(json, std::span(matrix.data(), Rows * Columns));
    }

    void decode(const Json& json, Quat& rotation) { decode(json, rotation.coeffs()); }

    void decode(const Json& json, Carried& carried) {
        decode(json, carried.json);
        try {
            carriedMembers(carried);
        } catch (const Error&) {
            require(false);
        }
    }

    void decode(const Json& json, Curve& curve) {
        if (json.is_object())
            curve = Curve(decoded<std::vector<Key>>(memberOf(json, "keys")), decoded<Extrapolations>(json));
        else
            curve = Curve(decoded<std::vector<Key>>(json));
    }

    void decode(const Json& json, Weights& weights) {
        const auto width = decoded<JointSlot>(memberOf(json, "width"));
        const auto influences = decoded<std::vector<Influence>>(memberOf(json, "influences"));
        require(width > 0 && influences.size() % width == 0);
        weights = Weights(influences.size() / width, width);
        for (std::size_t vertex = 0; vertex < weights.vertexCount(); ++vertex)
            weights.setRow(vertex, std::span(influences).subspan(vertex * width, width));
    }

    void decode(const Json& json, Displacements& moved) {
        if (!json.is_object()) {
            moved = decoded<std::vector<Vec3f>>(json);
            return;
        }
        for (const auto& [vertex, value] : decoded<std::vector<Displacements::Entry>>(memberOf(json, "sparse"))) {
            require(vertex >= moved.extent());
            moved.append(vertex, value);
        }
    }

    void decode(const Json& json, Bytes& image) {
        const ByteView content = archive_->part(decoded<std::string>(json));
        unpacked_.takeBytes(content.size());
        image.assign(content.begin(), content.end());
    }

    template <class Value>
    void decode(const Json& json, std::optional<Value>& value) {
        value = decoded<Value>(json);
    }

    template <class Form, class Variant>
    static void becomeBlank(Variant& value) {
        value.template emplace<Form>();
    }

    template <class... Forms>
    void decode(const Json& json, std::variant<Forms...>& value) {
        using Variant = std::variant<Forms...>;
        constexpr std::array<void (*)(Variant&), sizeof...(Forms)> blanks{&becomeBlank<Forms, Variant>...};
        blanks.at(choice(memberOf(json, "form"), namesOf<Variant>))(value);
        std::visit([&](auto& form) { this->decode(json, form); }, value);
    }

    template <class Item>
    void decode(const Json& json, std::vector<Item>& items) {
        require(json.is_array());
        if constexpr (Binary<Item>) {
            items = json.empty() ? std::vector<Item>() : records<Item>(json);
        } else {
            if constexpr (std::same_as<Item, Node>)
                unpacked_.takeNodes(json.size());
            unpacked_.takeBytes(json.size(), sizeof(Item));
            items.resize(json.size());
            fill(json, std::span(items));
        }
    }

    template <class Item, std::size_t Count>
    void decode(const Json& json, std::array<Item, Count>& items) {
        fill(json, std::span<Item>(items));
    }

    template <class Name, class Value>
    void decode(const Json& json, std::map<Name, Value>& map) {
        require(json.is_array());
        for (const Json& pair : json) {
            require(pair.is_array() && pair.size() == 2);
            require(map.emplace(decoded<Name>(pair[0]), decoded<Value>(pair[1])).second);
        }
    }

    template <class Value>
    void decode(const Json& json, Shared<Value>& value) {
        if constexpr (tableOf<Value>.empty()) {
            value = decoded<Value>(json);
        } else {
            const Json& table = memberOf(*root_, tableOf<Value>);
            const auto row = decoded<std::size_t>(json);
            require(table.is_array() && row < table.size());
            std::any& known = rows_[&table[row]];
            if (!known.has_value()) {
                const std::string rowName = std::to_string(row);
                auto outer = std::exchange(place_, {tableOf<Value>, rowName});
                known = Shared<Value>(decoded<Value>(table[row]));
                place_ = std::move(outer);
                reading_->progress.poll();
            }
            value = std::any_cast<Shared<Value>>(known);
        }
    }

    template <class Value>
    Value decoded(const Json& json) {
        Value value{};
        decode(json, value);
        return value;
    }

    template <class Item>
    void fill(const Json& json, std::span<Item> items) {
        require(json.is_array() && json.size() == items.size());
        for (std::size_t i = 0; i < items.size(); ++i)
            decode(json[i], items[i]);
    }

    template <class Item>
    std::vector<Item> records(const Json& reference) {
        require(reference.size() == 3);
        const ByteView part = archive_->part(decoded<std::string>(reference[0]));
        const auto offset = decoded<std::size_t>(reference[1]);
        const auto count = decoded<std::size_t>(reference[2]);
        require(fitsWithin(part.size(), offset, count, Record<Item>::size, Record<Item>::size));
        unpacked_.takeBytes(count, Record<Item>::size);
        std::vector<Item> items(count);
        for (std::size_t i = 0; i < count; ++i)
            Record<Item>::read(&part[offset + i * Record<Item>::size], items[i]);
        return items;
    }

    std::size_t choice(const Json& json, std::span<const std::string_view> names) {
        const auto found = std::ranges::find(names, decoded<std::string>(json));
        require(found != names.end());
        return found - names.begin();
    }

    const Json* root_;
    Archive* archive_;
    Reading* reading_;
    /// Apart from the archive's own count, since many arrays can name the same bytes.
    Allowance unpacked_{reading_->allowance.limits()};
    std::vector<std::string_view> place_;
    std::unordered_map<const Json*, std::any> rows_;
};

Json readMainPart(Archive& archive) {
    const ByteView text = archive.part(mainPart);
    try {
        return parseJson(textOf(text));
    } catch (const Error& error) {
        throw Error(Message::tr("Its part “%1” is damaged. %2").arg(mainPart, error.message()));
    }
}

void requireReadableVersion(const Json& root) {
    const Json& version = memberOf(root, "version");
    if (memberOf(root, "format") != formatName || !version.is_number_unsigned() || version == 0)
        throw Error(Message::tr("It is not a Sinew project."));
    const Json& writer = memberOf(root, "writer");
    if (version.get<std::uint64_t>() > formatVersion)
        throw Error(Message::tr("It was saved by %1 in project format %2, and Sinew %3 reads formats up to %4. "
                                "Update Sinew to open it.")
                        .arg(writer.is_string() ? writer.get<std::string>() : "Sinew", version.get<std::uint64_t>(),
                             SINEW_VERSION, formatVersion));
}

} // namespace

Document read(ByteView file, Reading& reading) {
    Archive archive(file, reading);
    Json root = readMainPart(archive);
    requireReadableVersion(root);
    // Formats 1 and 2 had one plane of symmetry, and no characters.
    const bool lacksCharacters = root["version"] < 3;
    if (lacksCharacters)
        root["characters"] = Json::array({Json{{"symmetry", memberOf(root, "symmetry")}}});
    // They also had one export set.
    if (lacksCharacters && memberOf(root, "exportSettings").is_object())
        root["exportSettings"] = Json{{"sets", Json::array({root["exportSettings"]})}};
    Document document = Decoder(root, archive, reading).document();
    // Formats 1 and 2 had fewer settings.
    for (Shared<Clip>& clip : document.clips)
        for (auto& [node, track] : clip.edit().tracks)
            if (!track->settings.empty() && track->settings.size() < settingCount)
                track.edit().settings.resize(settingCount);
    // They carried cameras unread.
    for (Node& node : document.nodes.edit()) {
        if (Json members = carriedMembers(node.carried); members.contains("camera")) {
            node.camera = gltf::lensOf(members["camera"]);
            members.erase("camera");
            node.carried = carry(members);
        }
    }
    requireValid(document);
    if (lacksCharacters)
        recogniseCharacters(document, Character().name);
    return document;
}

} // namespace sinew::project
