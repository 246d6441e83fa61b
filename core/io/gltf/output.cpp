#include "core/io/gltf/output.h"

#include "core/base/error.h"
#include "core/io/gltf/compression.h"
#include "core/io/gltf/container.h"
#include "core/io/gltf/meshopt_encoding.h"

#include <Eigen/Core>

namespace sinew::gltf {
namespace {

std::string typeName(int width) {
    if (width == 1)
        return "SCALAR";
    return width == 16 ? "MAT4" : "VEC" + std::to_string(width);
}

bool isOfVertices(Use use) {
    return use == Use::Positions || use == Use::Attribute || use == Use::ShapePositions || use == Use::ShapeAttribute;
}

std::size_t bytesIn(Component component) {
    if (component <= Component::UnsignedByte)
        return 1;
    return component <= Component::UnsignedShort ? 2 : 4;
}

std::size_t& shareOf(Use use, ByteShares& shares) {
    if (use <= Use::Matrices)
        return shares.meshes;
    if (use <= Use::SparseValues)
        return shares.shapes;
    return use == Use::Image ? shares.images : shares.keys;
}

void setTarget(Json& view, Use use) {
    constexpr int vertexBuffer = 34962;
    constexpr int indexBuffer = 34963;
    if (isOfVertices(use))
        view["target"] = vertexBuffer;
    else if (use == Use::Triangles || use == Use::Strokes)
        view["target"] = indexBuffer;
}

std::size_t aligned(std::size_t size) {
    return (size + 3) / 4 * 4;
}

} // namespace

std::size_t Output::Layout::stride() const {
    return isOfVertices(use) ? aligned(bytesIn(component) * width) : bytesIn(component) * width;
}

Json Output::Place::reference() const {
    Json entry;
    entry["bufferView"] = view;
    if (offset != 0)
        entry["byteOffset"] = offset;
    return entry;
}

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

Json Output::append(ByteView bytes, Use use) {
    progress_.poll();
    const std::size_t offset = aligned(binary_.size());
    shareOf(use, shares_) += offset - binary_.size() + bytes.size();
    binary_.resize(offset);
    sinew::append(binary_, bytes);
    // Member by member, here and wherever there is one for each channel: braces would make an array of each pair first.
    Json entry;
    entry["buffer"] = 0;
    entry["byteOffset"] = offset;
    entry["byteLength"] = bytes.size();
    return entry;
}

std::size_t Output::view(ByteView bytes, Use use) {
    Json entry = append(bytes, use);
    setTarget(entry, use);
    return add("bufferViews", spelt(entry));
}

Output::Place& Output::store(ByteView bytes, const Layout& layout) {
    progress_.poll();
    Stream* stream = packing_ == Packing::Plain ? nullptr : &streams_[layout];
    const std::size_t hash = std::hash<std::string_view>()(textOf(bytes));
    for (auto [known, end] = places_.equal_range(hash); known != end; ++known)
        if (Place& place = known->second;
            place.layout == layout &&
            textOf(bytes) == textOf(ByteView(stream ? stream->bytes : binary_).subspan(place.start, place.length)))
            return place;
    if (!stream) {
        const std::size_t own = view(bytes, layout.use);
        return places_.emplace(hash, Place{own, 0, binary_.size() - bytes.size(), bytes.size(), layout})->second;
    }
    const std::size_t offset = stream->bytes.size();
    if (offset == 0)
        stream->view = add("bufferViews", {});
    sinew::append(stream->bytes, bytes);
    return places_.emplace(hash, Place{stream->view, offset, offset, bytes.size(), layout})->second;
}

std::size_t Output::accessor(ByteView bytes, const Layout& layout) {
    return accessor(bytes, layout, [](Json& /*entry*/) {});
}

std::size_t Output::accessor(ByteView bytes, const Layout& layout, const std::function<void(Json& entry)>& addBounds) {
    Place& place = store(bytes, layout);
    if (place.accessor)
        return *place.accessor;
    Json entry = place.reference();
    entry["componentType"] = layout.component;
    entry["count"] = bytes.size() / layout.stride();
    entry["type"] = typeName(layout.width);
    if (layout.isNormalised)
        entry["normalized"] = true;
    addBounds(entry);
    return place.accessor.emplace(add("accessors", spelt(entry)));
}

std::optional<Bytes> Output::filtered(std::span<const float> values, Layout& layout) const {
    std::optional<Bytes> exact =
        packing_ == Packing::Meshopt && layout.use != Use::Times ? exponentialOf(values) : std::nullopt;
    layout.filter = exact ? Filter::Exponential : Filter::None;
    return exact;
}

std::size_t Output::floats(std::span<const float> values, int width, Use use) {
    const Eigen::Map<const Eigen::MatrixXf> table(values.data(), width, std::ssize(values) / width);
    if (!table.allFinite())
        throw Error(Message::tr("It holds a number that is too large for glTF."));
    Layout layout{use, Component::Float, width};
    const std::optional<Bytes> bytes = filtered(values, layout);
    return accessor(bytes ? *bytes : bytesOf(values), layout, [&](Json& entry) {
        for (int row = 0; row < width && (use == Use::Positions || use == Use::ShapePositions || use == Use::Times);
             ++row) {
            entry["min"].push_back(table.row(row).minCoeff());
            entry["max"].push_back(table.row(row).maxCoeff());
        }
    });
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
    const Layout ofRows{Use::SparseRows, isShort ? Component::UnsignedShort : Component::UnsignedInt};
    Layout ofValues{Use::SparseValues, Component::Float, 3};
    const std::optional<Bytes> bytes = filtered(values, ofValues);
    Json entry{{"componentType", Component::Float}, {"count", count}, {"type", typeName(3)}};
    entry["sparse"] = {{"count", rows.size()},
                       {"indices", store(isShort ? bytesOf(shortRows) : bytesOf(rows), ofRows).reference()},
                       {"values", store(bytes ? *bytes : bytesOf(values), ofValues).reference()}};
    entry["sparse"]["indices"]["componentType"] = ofRows.component;
    for (int axis = 0; use == Use::ShapePositions && axis < 3; ++axis) {
        entry["min"].push_back(std::min(table.row(axis).minCoeff(), 0.0f));
        entry["max"].push_back(std::max(table.row(axis).maxCoeff(), 0.0f));
    }
    return addOnce("accessors", std::move(entry));
}

std::size_t Output::integers(std::span<const std::uint32_t> values, const Layout& layout) {
    const std::size_t size = bytesIn(layout.component);
    const std::size_t stride = layout.stride();
    if (size == sizeof(std::uint32_t))
        return accessor(bytesOf(values), layout);
    Bytes bytes(values.size() / layout.width * stride);
    auto value = values.begin();
    for (std::size_t element = 0; element < bytes.size(); element += stride)
        for (int place = 0; place < layout.width; ++place, ++value)
            for (std::size_t byte = 0; byte < size; ++byte)
                bytes[element + place * size + byte] = static_cast<std::uint8_t>(*value >> (8 * byte));
    return accessor(bytes, layout);
}

std::size_t Output::fractions(std::span<const float> values, Layout layout) {
    const bool isSigned = layout.component == Component::Byte || layout.component == Component::Short;
    const double steps = std::exp2(8 * bytesIn(layout.component) - (isSigned ? 1 : 0)) - 1;
    std::vector<std::uint32_t> whole(values.size());
    std::ranges::transform(values, whole.begin(),
                           [&](float value) { return static_cast<std::uint32_t>(std::lround(value * steps)); });
    layout.isNormalised = true;
    return integers(whole, layout);
}

Json Output::viewOf(const Layout& layout, ByteView stream) {
    const bool areIndices = layout.use == Use::Triangles || layout.use == Use::Strokes || layout.use == Use::SparseRows;
    if (packing_ != Packing::Meshopt || (!areIndices && layout.stride() % 4 != 0))
        return append(stream, layout.use);
    const Codec ofIndices = layout.use == Use::Triangles ? Codec::Triangles : Codec::Indices;
    const Codec codec = areIndices ? ofIndices : Codec::Attributes;
    Json packed = append(encodeMeshopt(stream, layout.stride(), codec), layout.use);
    packed.update({{"byteStride", layout.stride()},
                   {"count", stream.size() / layout.stride()},
                   {"mode", std::array{"ATTRIBUTES", "TRIANGLES", "INDICES"}.at(static_cast<std::size_t>(codec))}});
    if (layout.filter != Filter::None)
        packed["filter"] =
            std::array{"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"}.at(static_cast<std::size_t>(layout.filter));
    const std::size_t offset = aligned(unpackedBytes_);
    unpackedBytes_ = offset + stream.size();
    return {{"buffer", 1},
            {"byteOffset", offset},
            {"byteLength", stream.size()},
            {"extensions", {{meshoptExtension, std::move(packed)}}}};
}

Bytes Output::finish() {
    for (const auto& [layout, stream] : std::exchange(streams_, {})) {
        Json& entry = json["bufferViews"][stream.view] = viewOf(layout, stream.bytes);
        setTarget(entry, layout.use);
        if (isOfVertices(layout.use))
            entry["byteStride"] = layout.stride();
    }
    if (unpackedBytes_ > 0) {
        json["buffers"][1] = {{"byteLength", unpackedBytes_},
                              {"extensions", {{meshoptExtension, {{"fallback", true}}}}}};
        addOnce("extensionsRequired", meshoptExtension);
    }
    return std::move(binary_);
}

void setName(Json& object, const std::string& name) {
    if (!name.empty())
        object["name"] = name;
}

} // namespace sinew::gltf
