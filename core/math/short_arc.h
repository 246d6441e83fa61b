#pragma once

#include "core/math/types.h"

#include <array>
#include <span>

/// Slerp between rotations that are close, as neighbouring keys are. A series in the cosine, exact to 1e-10, takes the
/// place of acos, sin and the division (Eberly, "A Fast and Accurate Algorithm for Computing SLERP", 2011).
namespace sinew::shortArc {

/// Whether they are within about 23°.
inline bool suits(const Quat& from, const Quat& to) {
    return std::abs(from.dot(to)) >= 0.98;
}

/// Term i is term i - 1 times (cosine - 1) (share² - i²) / (i (2i + 1)). These are the two parts, last term first.
inline constexpr std::array<std::array<double, 2>, 5> terms{
    {{1.0 / 55, 5.0 / 11}, {1.0 / 36, 4.0 / 9}, {1.0 / 21, 3.0 / 7}, {1.0 / 10, 2.0 / 5}, {1.0 / 3, 1.0 / 3}}};

/// On the side of the sphere that `from` is on, and as near unit length as the ends are.
inline Quat between(const Quat& from, const Quat& to, double share) {
    const double cosine = from.dot(to);
    const Eigen::Array2d shares(1 - share, share);
    Eigen::Array2d series = Eigen::Array2d::Ones();
    for (const auto& [ofSquare, constant] : terms)
        series = 1 + series * ((shares.square() * ofSquare - constant) * (std::abs(cosine) - 1));
    const Eigen::Array2d weights = shares * series;
    return Quat(Vec4(weights[0] * from.coeffs() + std::copysign(weights[1], cosine) * to.coeffs()));
}

/// Four arcs side by side, each of which runs through a span of time.
struct alignas(32) Block {
    static constexpr std::size_t size = 4;
    using Numbers = std::array<double, size>;

    std::array<Numbers, 4> from{}; ///< X, Y, Z and W, as are the others.
    std::array<Numbers, 4> to{};
    std::array<Numbers, 4> sampled{};
    Numbers start{};
    Numbers end{1, 1, 1, 1};
};

/// Fills `sampled` with what `between` gives.
void sample(std::span<Block> blocks, double time);

} // namespace sinew::shortArc
