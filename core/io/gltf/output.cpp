#include "core/io/gltf/output.h"

#include "core/base/error.h"

#include <Eigen/Core>

namespace sinew::gltf {
namespace {

std::string typeName(int width) {
    if (width == 1)
        return "SCALAR";
    return width == 16 ? "MAT4" : "VEC" + std::to_string(width);
}

} // namespace

std::size_t Output::add(const char* list, Json entry) {
    Json& entries = json[list];
    entries.push_back(std::move(entry));
    return entries.size() - 1;
}

std::size_t Output::addOnce(const char* list, Json entry) {
    const auto [known, isNew] = entries_.try_emplace(list + jsonText(entry));
    if (isNew)
        known->second = add(list, std::move(entry));
    return known->second;
}

std::size_t Output::view(ByteView bytes, Use use) {
    progress_.poll();
    const std::size_t offset = (binary_.size() + 3) / 4 * 4;
    binary_.resize(offset);
    append(binary_, bytes);
    Json entry{{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}};
    constexpr int vertexBuffer = 34962;
    constexpr int indexBuffer = 34963;
    if (use == Use::Positions || use == Use::Attribute || use == Use::Indices)
        entry["target"] = use == Use::Indices ? indexBuffer : vertexBuffer;
    return add("bufferViews", std::move(entry));
}

std::size_t Output::accessor(ByteView bytes, Component component, std::size_t numbers, int width, Use use) {
    const Likeness likeness{std::hash<std::string_view>()(textOf(bytes)), bytes.size(), component, width, use};
    for (auto [known, end] = accessors_.equal_range(likeness); known != end; ++known)
        if (std::ranges::equal(bytes, ByteView(binary_).subspan(known->second.offset, bytes.size())))
            return known->second.index;
    const std::size_t index = add("accessors", {{"bufferView", view(bytes, use)},
                                                {"componentType", component},
                                                {"count", numbers / width},
                                                {"type", typeName(width)}});
    accessors_.emplace(likeness, Stored{index, binary_.size() - bytes.size()});
    return index;
}

std::size_t Output::floats(std::span<const float> values, int width, Use use) {
    const Eigen::Map<const Eigen::MatrixXf> table(values.data(), width, std::ssize(values) / width);
    if (!table.allFinite())
        throw Error(Message::tr("It holds a number that is too large for glTF."));
    const std::size_t index = accessor(bytesOf(values), Component::Float, values.size(), width, use);
    if (Json& entry = json["accessors"][index];
        (use == Use::Positions || use == Use::Times) && !entry.contains("min")) {
        for (int row = 0; row < width; ++row) {
            entry["min"].push_back(table.row(row).minCoeff());
            entry["max"].push_back(table.row(row).maxCoeff());
        }
    }
    return index;
}

std::size_t Output::sparseVectors(std::span<const std::uint32_t> rows, std::span<const float> values, std::size_t count,
                                  Use use) {
    // A target that moves nothing lists one row all the same, since readers take an accessor without data for a fault.
    if (rows.empty())
        return sparseVectors(std::array{0U}, std::array{0.0f, 0.0f, 0.0f}, count, use);
    const bool isShort = rows.back() <= 0xffff;
    const Eigen::Map<const Eigen::Matrix3Xf> table(values.data(), 3, std::ssize(rows));
    if (rows.size() * (sizeof(Eigen::Vector3f) + (isShort ? 2 : 4)) >= count * sizeof(Eigen::Vector3f) ||
        !table.allFinite()) {
        std::vector<float> dense(3 * count);
        for (std::size_t place = 0; place < rows.size(); ++place)
            std::ranges::copy(values.subspan(3 * place, 3), &dense[std::size_t{3} * rows[place]]);
        return floats(dense, 3, use);
    }
    const std::vector<std::uint16_t> shortRows(rows.begin(), isShort ? rows.end() : rows.begin());
    Json entry{{"componentType", Component::Float}, {"count", count}, {"type", typeName(3)}};
    entry["sparse"] = {{"count", rows.size()},
                       {"indices",
                        {{"bufferView", sharedView(isShort ? bytesOf(shortRows) : bytesOf(rows))},
                         {"componentType", isShort ? Component::UnsignedShort : Component::UnsignedInt}}},
                       {"values", {{"bufferView", sharedView(bytesOf(values))}}}};
    for (int axis = 0; use == Use::Positions && axis < 3; ++axis) {
        entry["min"].push_back(std::min(table.row(axis).minCoeff(), 0.0f));
        entry["max"].push_back(std::max(table.row(axis).maxCoeff(), 0.0f));
    }
    return addOnce("accessors", std::move(entry));
}

std::size_t Output::sharedView(ByteView bytes) {
    const auto [known, isNew] = sparseViews_.try_emplace(std::string(textOf(bytes)));
    if (isNew)
        known->second = view(bytes, Use::Other);
    return known->second;
}

std::size_t Output::integers(std::span<const std::uint32_t> values, Component component, int width, Use use) {
    const auto store = [&](const auto& numbers) {
        return accessor(bytesOf(numbers), component, values.size(), width, use);
    };
    if (component == Component::UnsignedByte)
        return store(std::vector<std::uint8_t>(values.begin(), values.end()));
    if (component == Component::UnsignedShort)
        return store(std::vector<std::uint16_t>(values.begin(), values.end()));
    return store(values);
}

void setName(Json& object, const std::string& name) {
    if (!name.empty())
        object["name"] = name;
}

} // namespace sinew::gltf
