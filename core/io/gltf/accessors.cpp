#include "core/io/gltf/accessors.h"

namespace sinew::gltf {
namespace {

/// Calls `action` with a zero of the component's type. Returns false for a type that glTF does not have.
bool withComponent(int componentType, const auto& action) {
    switch (componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: action(std::int8_t{}); return true;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: action(std::uint8_t{}); return true;
    case TINYGLTF_COMPONENT_TYPE_SHORT: action(std::int16_t{}); return true;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: action(std::uint16_t{}); return true;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: action(std::uint32_t{}); return true;
    case TINYGLTF_COMPONENT_TYPE_FLOAT: action(float{}); return true;
    default: return false;
    }
}

std::size_t componentSize(int componentType) {
    std::size_t size = 0;
    withComponent(componentType, [&](auto component) { size = sizeof component; });
    return size;
}

bool isUnsigned(int componentType) {
    bool result = false;
    withComponent(componentType, [&]<class Component>(Component) { result = std::is_unsigned_v<Component>; });
    return result;
}

template <class Number>
void convert(ByteView from, std::size_t stride, int componentType, bool normalised, int width, std::span<Number> to) {
    withComponent(componentType, [&]<class Component>(Component) {
        for (std::size_t row = 0; row < to.size() / width; ++row) {
            for (int column = 0; column < width; ++column) {
                const auto value = numberAt<Component>(from, row * stride + column * sizeof(Component));
                constexpr double most = std::numeric_limits<Component>::max();
                to[row * width + column] = normalised && std::integral<Component>
                                               ? static_cast<Number>(std::max(value / most, -1.0))
                                               : static_cast<Number>(value);
            }
        }
    });
}

} // namespace

Accessor::Accessor(const Source& source, int index, std::optional<int> width) : source_(&source), index_(index) {
    requireIndex(index, source.lists.accessors.size(), "accessors");
    spec_ = &source.lists.accessors[index];
    width_ = spec_->width;
    elementSize_ = componentSize(spec_->componentType) * width_;
    if (elementSize_ == 0 || width_ != width.value_or(width_))
        throw Error(Message::tr("accessors[%1] has the wrong type for its use.").arg(index));
    if (spec_->view < 0)
        return;
    requireIndex(spec_->view, source.lists.views.size(), "bufferViews");
    const std::size_t stated = source.lists.views[spec_->view].stride;
    stride_ = stated == 0 ? elementSize_ : stated;
    dense_ = range(spec_->view, spec_->offset, count(), elementSize_, stride_);
}

std::vector<float> Accessor::floats() const {
    return decode<float>(spec_->isNormalised);
}

std::vector<std::uint32_t> Accessor::integers() const {
    if (!isUnsigned(spec_->componentType))
        throw Error(Message::tr("accessors[%1] has the wrong type for its use.").arg(index_));
    return decode<std::uint32_t>(false);
}

template <class Number>
std::vector<Number> Accessor::decode(bool normalised) const {
    source_->reading.progress.poll();
    source_->reading.allowance.takeBytes(count(), width_ * sizeof(Number));
    std::vector<Number> values(count() * width_);
    if (spec_->view >= 0)
        convert<Number>(dense_, stride_, spec_->componentType, normalised, width_, values);
    forEachReplacement([&](std::uint32_t row, ByteView value) {
        convert(value, elementSize_, spec_->componentType, normalised, width_,
                std::span(values).subspan(std::size_t{row} * width_, width_));
    });
    return values;
}

Displacements Accessor::displacements() const {
    Displacements moved;
    if (spec_->view >= 0) {
        const std::vector<float> values = floats();
        for (VertexIndex row = 0; row < count(); ++row)
            moved.append(row, Vec3f(&values[std::size_t{3} * row]));
        return moved;
    }
    source_->reading.progress.poll();
    using Row = std::pair<std::uint32_t, Vec3f>;
    std::vector<Row> rows;
    forEachReplacement([&](std::uint32_t row, ByteView value) {
        convert(value, elementSize_, spec_->componentType, spec_->isNormalised, 3,
                std::span<float>(rows.emplace_back(row, Vec3f::Zero()).second.data(), 3));
    });
    source_->reading.allowance.takeBytes(rows.size(), sizeof(Displacements::Entry));
    if (!std::ranges::is_sorted(rows, {}, &Row::first))
        std::ranges::stable_sort(rows, {}, &Row::first);
    for (std::size_t place = 0; place < rows.size(); ++place)
        if (place + 1 == rows.size() || rows[place + 1].first != rows[place].first) // the last for a row counts
            moved.append(rows[place].first, rows[place].second);
    return moved;
}

void Accessor::forEachReplacement(const std::function<void(std::uint32_t, ByteView)>& visit) const {
    if (!spec_->sparse)
        return;
    const AccessorEntry::Sparse& sparse = *spec_->sparse;

    if (std::cmp_greater(sparse.count, count()) || !isUnsigned(sparse.indexType))
        throw damaged();
    const std::size_t indexSize = componentSize(sparse.indexType);
    std::vector<std::uint32_t> rows(sparse.count);
    convert<std::uint32_t>(range(sparse.indexView, sparse.indexOffset, rows.size(), indexSize, indexSize), indexSize,
                           sparse.indexType, false, 1, rows);
    const ByteView replacements = range(sparse.valueView, sparse.valueOffset, rows.size(), elementSize_, elementSize_);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i] >= count())
            throw damaged();
        visit(rows[i], replacements.subspan(i * elementSize_));
    }
}

ByteView Accessor::range(int view, std::size_t offset, std::size_t count, std::size_t size, std::size_t stride) const {
    const ByteView bytes = source_->view(view);
    if (stride < size || !fitsWithin(bytes.size(), offset, count, size, stride))
        throw damaged();
    return bytes.subspan(offset);
}

Error Accessor::damaged() const {
    return Error(Message::tr("accessors[%1] reaches beyond its data.").arg(index_));
}

bool allFinite(std::span<const float> numbers) {
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

} // namespace sinew::gltf
