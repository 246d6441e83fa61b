#include "core/io/authorship.h"
#include "core/io/image_types.h"
#include "core/io/json.h"
#include "core/io/project/archive.h"
#include "core/io/project/members.h"
#include "core/io/project/project.h"
#include "core/io/project/records.h"

namespace sinew::project {
namespace {

/// Turns values into JSON, and gathers the tables and binary parts that the JSON refers to.
class Encoder {
public:
    explicit Encoder(const Progress& progress) : progress_(progress) {}

    std::vector<Part> partsOf(const Document& document) {
        Json root = encode(document);
        root.update(tables_);
        root["format"] = formatName;
        root["version"] = formatVersion;
        root["writer"] = writerName;
        append(parts_.front().content, bytesOf(jsonText(root)));
        std::erase_if(parts_, [](const Part& part) { return part.content.empty() && part.name.ends_with(".bin"); });
        return std::move(parts_);
    }

private:
    template <class Value>
    Json encode(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            return namesOf<Value>.at(static_cast<std::size_t>(value));
        } else if constexpr (std::integral<Value> || std::same_as<Value, std::string>) {
            return value;
        } else if constexpr (std::floating_point<Value>) {
            if (!std::isfinite(value))
                throw Error(Message::tr("The project holds a number that is not finite."));
            return value;
        } else {
            Json object = Json::object();
            auto member = [&](const char* name, const auto& field) {
                if (Json encoded = this->encode(field); !encoded.is_null())
                    object[name] = std::move(encoded);
            };
            members(member, value);
            return object;
        }
    }

    template <class Tag>
    Json encode(const Id<Tag>& id) {
        return id.value;
    }

    template <class Scalar, int Rows, int Columns>
    Json encode(const Eigen::Matrix<Scalar, Rows, Columns>& matrix) {
        return list(std::span(matrix.data(), Rows * Columns));
    }

    Json encode(const Quat& rotation) { return encode(rotation.coeffs()); }
    static Json encode(const Carried& carried) { return carried.json.empty() ? Json() : Json(carried.json); }
    Json encode(const Curve& curve) {
        if (curve.beyond() == Extrapolations())
            return list(curve.keys());
        Json object = encode(curve.beyond());
        object["keys"] = list(curve.keys());
        return object;
    }

    Json encode(const Weights& weights) {
        const std::size_t offset = parts_[current_].content.size();
        parts_[current_].content.reserve(offset + weights.vertexCount() * weights.width() * Record<Influence>::size);
        for (const Shared<Weights::Chunk>& chunk : weights.chunks())
            appendRecords(std::span(*chunk));
        return {{"width", weights.width()}, {"influences", reference(offset, weights.vertexCount() * weights.width())}};
    }

    /// With a value for every vertex up to the last that moves, where that is smaller.
    Json encode(const Displacements& moved) {
        if (moved.extent() * Record<Vec3f>::size <= moved.entries().size() * Record<Displacements::Entry>::size)
            return encode(moved.dense(moved.extent()));
        return {{"sparse", list(moved.entries())}};
    }

    Json encode(const Bytes& image) {
        const auto type = imageTypeOf(image);
        parts_.push_back({nextName("images", type ? type->fileExtension : "dat"), image});
        return parts_.back().name;
    }

    template <class Value>
    Json encode(const std::optional<Value>& value) {
        return value ? encode(*value) : Json();
    }

    template <class... Forms>
    Json encode(const std::variant<Forms...>& value) {
        Json object = std::visit([&](const auto& form) { return this->encode(form); }, value);
        object["form"] = namesOf<std::variant<Forms...>>.at(value.index());
        return object;
    }

    template <class Item>
    Json encode(const std::vector<Item>& items) {
        return list(std::span(items));
    }

    template <class Item, std::size_t Count>
    Json encode(const std::array<Item, Count>& items) {
        return list(std::span<const Item>(items));
    }

    template <class Name, class Value>
    Json encode(const std::map<Name, Value>& map) {
        Json pairs = Json::array();
        for (const auto& [name, value] : map)
            pairs.push_back(Json::array({encode(name), encode(value)}));
        return pairs;
    }

    template <class Value>
    Json encode(const Shared<Value>& value) {
        if constexpr (tableOf<Value>.empty()) {
            return inOwnPart(*value);
        } else {
            if (const auto known = rows_.find(value.get()); known != rows_.end())
                return known->second;
            Json row = inOwnPart(*value);
            Json& table = tables_[std::string(tableOf<Value>)];
            table.push_back(std::move(row));
            return rows_[value.get()] = table.size() - 1;
        }
    }

    template <class Value>
    Json inOwnPart(const Value& value) {
        const std::size_t outer = current_;
        if constexpr (!folderOf<Value>.empty()) {
            // Keys shrink tenfold. Vertices shrink little, and deflating them would take most of a save's time.
            parts_.push_back({nextName(folderOf<Value>, "bin"), {}, std::same_as<Value, Clip>});
            current_ = parts_.size() - 1;
        }
        Json encoded = encode(value);
        current_ = outer;
        return encoded;
    }

    template <class Item>
    Json list(std::span<const Item> items) {
        if constexpr (Binary<Item>) {
            const std::size_t offset = parts_[current_].content.size();
            appendRecords(items);
            return reference(offset, items.size());
        } else {
            Json array = Json::array();
            for (const Item& item : items)
                array.push_back(encode(item));
            return array;
        }
    }

    template <class Item>
    void appendRecords(std::span<const Item> items) {
        progress_.poll();
        Bytes& content = parts_[current_].content;
        std::size_t at = content.size();
        content.resize(at + items.size() * Record<Item>::size);
        for (const Item& item : items) {
            Record<Item>::write(&content[at], item);
            at += Record<Item>::size;
        }
    }

    Json reference(std::size_t offset, std::size_t count) const {
        return count == 0 ? Json::array() : Json::array({parts_[current_].name, offset, count});
    }

    std::string nextName(std::string_view folder, std::string_view extension) {
        return std::string(folder) + "/" + std::to_string(partCounts_[folder]++) + "." + std::string(extension);
    }

    Progress progress_;
    std::vector<Part> parts_{{mainPart, {}, true}, {"project.bin"}};
    std::size_t current_ = 1; ///< The part that takes arrays.
    std::map<std::string_view, int> partCounts_;
    Json tables_ = Json::object();
    std::unordered_map<const void*, std::size_t> rows_;
};

} // namespace

Bytes write(const Document& document, const Progress& progress) {
    const std::vector<Part> parts = Encoder(progress).partsOf(document);
    // A project beyond the limits could not be opened again.
    Allowance allowance;
    allowance.takeNodes(document.nodes->size());
    for (const Part& part : parts)
        allowance.takeBytes(part.content.size());
    return zipped(parts, progress.part(0.2, 1));
}

} // namespace sinew::project
