#include "core/shapes/unposing.h"

namespace sinew {
namespace {

/// Of the volume of a matrix of that size which does not collapse. An even blend of a 175° twist is left with this.
constexpr double collapsedVolume = 0.01;
/// Of the matrix's mean squared stretch. No move then grows more than about tenfold.
constexpr double unposingDamping = 0.005;

} // namespace

Eigen::Matrix3f blendedAxes(std::span<const Influence> weights, const Palette& palette) {
    Eigen::Matrix3f axes = Eigen::Matrix3f::Zero();
    for (const auto& [slot, weight] : weights)
        axes += weight * palette[slot].topLeftCorner<3, 3>();
    return axes;
}

Eigen::Matrix3f unposing(const Eigen::Matrix3f& posing) {
    const Mat3 matrix = posing.cast<double>();
    const double meanSquare = matrix.squaredNorm() / 3;
    if (meanSquare == 0)
        return Eigen::Matrix3f::Zero();
    if (std::abs(matrix.determinant()) > collapsedVolume * std::pow(meanSquare, 1.5))
        return matrix.inverse().cast<float>();
    const Mat3 damped = matrix.transpose() * matrix + unposingDamping * meanSquare * Mat3::Identity();
    return (damped.inverse() * matrix.transpose()).cast<float>();
}

} // namespace sinew
