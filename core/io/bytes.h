#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace sinew {

static_assert(std::endian::native == std::endian::little, "Arrays go to and from files as they lie in memory.");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

/// The memory of a contiguous range of plain values.
ByteView bytesOf(const auto& values) {
    return {reinterpret_cast<const std::uint8_t*>(std::data(values)), std::size(values) * sizeof(*std::data(values))};
}

inline std::string_view textOf(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// The number at `offset`, which need not be aligned. The caller has checked the bounds.
template <class Number>
Number numberAt(ByteView bytes, std::size_t offset) {
    Number number;
    std::memcpy(&number, bytes.data() + offset, sizeof number);
    return number;
}

inline void append(Bytes& bytes, ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
}

/// Whether `count` items of `size` bytes, `stride` apart from `offset` on, lie within `total`. Cannot overflow.
inline bool fitsWithin(std::size_t total, std::size_t offset, std::size_t count, std::size_t size, std::size_t stride) {
    return offset <= total && (count == 0 || (size <= total - offset && count - 1 <= (total - offset - size) / stride));
}

} // namespace sinew
