#include "core/physics/ripple_modes.h"

#include <algorithm>

namespace sinew {
namespace {

constexpr std::size_t mostModes = 200;
/// Of the highest wave. Single precision can do no better.
constexpr double finestModeShare = 1e-5;

/// The Hermite form of the grid's own B-spline through these samples, without the keys of its still stretches.
Curve curveThrough(const StepGrid& grid, const Eigen::VectorXd& samples) {
    std::vector<Key> keys;
    for (int sample = 0; sample <= grid.count; ++sample) {
        const double own = samples[sample];
        const auto beyond = [&](int inner, int wrapped) {
            return grid.loops ? samples[wrapped] : 2 * own - samples[inner];
        };
        const double before = sample > 0 ? samples[sample - 1] : beyond(1, grid.count - 1);
        const double after = sample < grid.count ? samples[sample + 1] : beyond(grid.count - 1, 1);
        const double slope = (after - before) / (2 * grid.step);
        const Key key{grid.time(sample),   (before + 4 * own + after) / 6, slope, slope, Interpolation::Cubic,
                      TangentMode::Aligned};
        const auto isZero = [](const Key& each) { return each.value == 0 && each.outSlope == 0; };
        if (keys.size() > 1 && isZero(key) && std::ranges::all_of(std::span(keys).last(2), isZero))
            keys.pop_back();
        keys.push_back(key);
    }
    const Extrapolation ends = grid.loops ? Extrapolation::Cycle : Extrapolation::Hold;
    return Curve(std::move(keys), {ends, ends});
}

/// By power iteration from `shape`. It need not have converged, since whatever it misses is left for the next.
Eigen::VectorXf leadingShape(std::span<const Eigen::VectorXf> samples, Eigen::VectorXf shape) {
    Eigen::VectorXf next(shape.size());
    for (int round = 0; round < 6; ++round) {
        shape.normalize();
        next.setZero();
        for (const Eigen::VectorXf& sample : samples)
            if (sample.size() > 0)
                next += sample.dot(shape) * sample;
        shape = next / next.cwiseAbs().maxCoeff();
    }
    return shape.normalized();
}

} // namespace

std::vector<RippleMode> rippleModes(RippleMotion& motion, double tolerance, const Progress& progress) {
    // Between samples the motion is a weighted mean of them, so its error is no more than theirs.
    std::vector<Eigen::VectorXf> left = motion.allSamples(progress.part(0, 0.3));
    std::vector<RippleMode> modes;
    for (double firstError = 0;;) {
        double error = 0;
        const Eigen::VectorXf* worst = nullptr;
        for (const Eigen::VectorXf& sample : left) {
            if (const double own = sample.size() > 0 ? sample.cwiseAbs().maxCoeff() : 0; own > error) {
                error = own;
                worst = &sample;
            }
        }
        firstError = std::max(firstError, error);
        if (worst == nullptr || error <= std::max(tolerance, finestModeShare * firstError))
            return modes;
        if (modes.size() == mostModes)
            throw Error(
                Message::tr("The ripples of “%1” need more than %2 morph targets to stay within %3 m. Raise the "
                            "tolerance or the damping.")
                    .arg(motion.meshName(), mostModes, tolerance));
        progress.reach(0.3 + 0.6 * std::log(firstError / error) / std::log(firstError / tolerance));

        const Eigen::VectorXf shape = leadingShape(left, *worst);
        Eigen::VectorXd amounts = Eigen::VectorXd::Zero(std::ssize(left));
        for (Eigen::Index sample = 0; sample < amounts.size(); ++sample) {
            if (left[sample].size() == 0)
                continue;
            const float amount = left[sample].dot(shape);
            left[sample] -= amount * shape;
            amounts[sample] = amount;
        }
        const double most = amounts.cwiseAbs().maxCoeff();
        const Eigen::VectorXf heights = static_cast<float>(most) * shape;
        modes.push_back({motion.surface().shapeOf(heights), curveThrough(motion.grid(), amounts / most)});
    }
}

} // namespace sinew
