#include "core/anim/refit.h"

#include "core/anim/adaptive_subdivision.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the values that mean the same at this time, the one nearest the second argument.
using Source = std::function<Vec3(double, const Vec3&)>;

constexpr int refitParts = 16;
/// Of a span: the step of the differences that give its slopes. Their error is about its square.
constexpr double slopeStepShare = 1e-4;
/// Of the tolerance. An axis that moves less holds still.
constexpr double heldShare = 1e-3;
/// Of a slope: well above the error of those differences. Slopes that are nearer are one tangent.
constexpr double alignedShare = 1e-5;

/// A cubic with the source's values and slopes at its ends.
struct RefitSpan : Hermite<Vec3> {
    std::array<Vec3, refitParts + 1> samples;
    Eigen::Array<bool, 3, 1> steps; ///< The axes that hold still, and jump at the end.
};

RefitSpan refitSpan(const Source& source, double start, const Vec3& from, double end, double tolerance) {
    // From one side only, and without the value at `time`, since the source may bend or jump there.
    const auto slope = [&](double time, const Vec3& near, double by) -> Vec3 {
        return (-2.5 * source(time + by, near) + 4 * source(time + 2 * by, near) - 1.5 * source(time + 3 * by, near)) /
               by;
    };
    const double step = slopeStepShare * (end - start);
    std::array<Vec3, refitParts + 1> samples{from};
    Vec3 movement = (source(end - step, from) - from).cwiseAbs();
    for (int part = 1; part <= refitParts; ++part) {
        movement = movement.cwiseMax((samples[part - 1] - from).cwiseAbs());
        samples[part] = source(std::lerp(start, end, static_cast<double>(part) / refitParts), samples[part - 1]);
    }
    const Vec3& to = samples.back();
    return {{start, from, slope(start, from, step), end, to, slope(end, to, -step)},
            samples,
            movement.array() < heldShare * tolerance && (to - from).array().abs() > heldShare * tolerance};
}

VectorTrack refitSource(const Source& source, std::span<const double> times, double tolerance) {
    if (times.empty())
        return {};
    std::array<double, refitParts - 1> probes{};
    for (int part = 1; part < refitParts; ++part)
        probes[part - 1] = static_cast<double>(part) / refitParts;
    const AdaptiveSubdivision fitter{probes, tolerance, 8 * keyTimeTolerance};
    AxisKeys fitted(times.front(), source(times.front(), Vec3::Zero()), Interpolation::Cubic);
    const auto propose = [&](double start, double end) {
        return refitSpan(source, start, fitted.lastValue(), end, tolerance);
    };
    const auto errorOf = [](const RefitSpan& span, double share) {
        const Vec3 miss =
            span.value(std::lerp(span.t0, span.t1, share)) - span.samples[std::lround(share * refitParts)];
        // Halving cannot mend what is not a number, and Curve refuses it.
        return miss.hasNaN() ? 0.0 : span.steps.select(0, miss.array().abs()).sum();
    };
    const auto keep = [&](const RefitSpan& span) {
        fitted.append(span, Interpolation::Cubic);
        for (int axis = 0; axis < 3; ++axis)
            if (span.steps[axis])
                fitted.axes[axis].rbegin()[1].interpolation = Interpolation::Step;
    };
    for (const double time : times.subspan(1))
        fitter.fit(fitted.lastTime(), time, propose, errorOf, keep);
    for (std::vector<Key>& keys : fitted.axes) {
        keys.front().inSlope = keys.front().outSlope;
        keys.back().outSlope = keys.back().inSlope;
        for (Key& key : keys)
            if (std::abs(key.inSlope - key.outSlope) <= alignedShare * (std::abs(key.inSlope) + tolerance))
                key.tangents = TangentMode::Aligned;
    }
    return fitted.take();
}

} // namespace

VectorTrack refitVectors(const std::function<Vec3(double)>& valueAt, std::span<const double> times, double tolerance) {
    return refitSource([&](double time, const Vec3&) { return valueAt(time); }, times, tolerance);
}

EulerTrack refitRotations(const std::function<Quat(double)>& rotationAt, std::span<const double> times,
                          EulerOrder order) {
    const Source angles = [&](double time, const Vec3& near) { return toEuler(rotationAt(time), order, near); };
    return {order, refitSource(angles, times, refitAngleTolerance)};
}

VectorTrack extrapolatingAs(const VectorTrack& original, VectorTrack refitted) {
    // The axes are mixed, so any may have to go on where one did.
    Extrapolations beyond;
    for (const Curve& curve : original)
        beyond = {std::max(beyond.before, curve.beyond().before), std::max(beyond.after, curve.beyond().after)};
    for (Curve& curve : refitted)
        curve.setBeyond(beyond);
    return refitted;
}

EulerTrack toEulerTrack(const RotationTrack& track, EulerOrder order) {
    const auto* euler = std::get_if<EulerTrack>(&track);
    if (euler && euler->order == order)
        return *euler;
    const EulerTrack refitted =
        refitRotations([&](double time) { return sample(track, time); }, keyTimes(track), order);
    return euler ? EulerTrack{order, extrapolatingAs(euler->angles, refitted.angles)} : refitted;
}

double largestAngleBetween(const RotationTrack& first, const RotationTrack& second) {
    const std::vector<double> times = keyTimes(first);
    double largest = 0;
    for (std::size_t span = 1; span < times.size(); ++span) {
        for (const double fraction : {0.0, 0.21, 0.47, 0.79}) {
            const double time = std::lerp(times[span - 1], times[span], fraction);
            largest = std::max(largest, sample(first, time).angularDistance(sample(second, time)));
        }
    }
    return largest;
}

std::vector<double> keyTimes(const VectorTrack& track) {
    std::vector<double> times;
    for (const Curve& curve : track)
        std::ranges::transform(curve.keys(), std::back_inserter(times), &Key::time);
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    return times;
}

std::vector<double> keyTimes(const RotationTrack& track) {
    if (const auto* euler = std::get_if<EulerTrack>(&track))
        return keyTimes(euler->angles);
    std::vector<double> times;
    std::ranges::transform(std::get<QuaternionTrack>(track).keys, std::back_inserter(times), &QuaternionKey::time);
    return times;
}

} // namespace sinew
