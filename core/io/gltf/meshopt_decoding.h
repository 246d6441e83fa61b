#pragma once

#include "core/io/bytes.h"

namespace sinew::gltf {

/// What KHR_meshopt_compression adds to its forerunner, written from its specification. The meshoptimizer of Debian 12
/// is older than both.

inline constexpr std::uint8_t attributesVersion1 = 0xa1; ///< The first byte of such a stream.

/// `stride` is a multiple of 4 up to 256, and `to` a multiple of that. Returns whether the stream was sound.
bool decodeAttributesVersion1(ByteView from, std::span<std::uint8_t> to, std::size_t stride);

/// From YCoCg to RGB, in place. `stride` is 4 or 8.
void decodeColourFilter(std::span<std::uint8_t> values, std::size_t stride);

} // namespace sinew::gltf
