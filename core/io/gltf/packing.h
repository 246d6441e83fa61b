#pragma once

#include <cmath>

namespace sinew::gltf {

enum class Packing {
    Plain,
    Quantised, ///< As small as glTF allows without an extension.
    Meshopt,   ///< With EXT_meshopt_compression and KHR_mesh_quantization.
};

/// The largest power of two that so many numbers can be rounded to, and stay within `error` together. The exponential
/// filter holds such numbers exactly.
inline double gridWithin(double error, double numbers) {
    return std::exp2(std::floor(std::log2(2 * error / std::sqrt(numbers))));
}

template <class Number>
Number onGrid(Number value, double step) {
    return std::isnormal(step) ? static_cast<Number>(std::round(value / step) * step) : value;
}

} // namespace sinew::gltf
