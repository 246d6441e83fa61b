#pragma once

/// What counts as equal, or as nothing. Each is a round number in the wide gap between rounding and a difference that
/// someone meant. The roundings are shares of a value, or absolute for values of about 1.
namespace sinew {

/// Above what long double-precision sums gather, and below what single precision can tell apart.
inline constexpr double doubleRounding = 1e-9;
/// About eight steps of a single-precision number, which is what files and vertices hold.
inline constexpr double floatRounding = 1e-6;
/// The same after such numbers have been multiplied down a chain of joints, or printed with few digits.
inline constexpr double chainRounding = 1e-4;
/// In metres, or a vector's own unit. A shorter vector is only rounding, and points nowhere.
inline constexpr double zeroLength = 1e-12;

} // namespace sinew
