#include "core/fit/frame_curves.h"

#include "core/fit/knots.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

VectorTrack curvesOnFrames(std::span<const Vec3> samples, const FrameFit& fit, const KnotFitter::RelativeError& error) {
    const std::size_t last = samples.size() - 1;
    std::vector<Knot> knots{{0, samples.front()}};
    if (last > 0) {
        const Vec3 leaving = samples[1] - samples[0];
        const Vec3 arriving = samples[last] - samples[last - 1];
        // Without a neighbour across a seam, a parabola through three samples gives the slope at an end.
        const Vec3 first = last > 1 ? Vec3(1.5 * leaving - 0.5 * (samples[2] - samples[1])) : leaving;
        const Vec3 end = last > 1 ? Vec3(1.5 * arriving - 0.5 * (samples[last - 1] - samples[last - 2])) : arriving;
        const Vec3 across = (leaving + arriving) / 2;
        const KnotFitter fitter(samples, {fit.isCycle ? across : first, fit.isCycle ? across : end, false}, error);
        knots = fitter.fit();
        fitter.thin(knots);
    }
    const double step = last > 0 ? fit.range.length() / static_cast<double>(last) : 1;
    VectorTrack track;
    for (int axis = 0; axis < 3; ++axis) {
        std::vector<Key> keys;
        keys.reserve(knots.size());
        for (const Knot& knot : knots)
            keys.push_back({fit.range.start + knot.frame * step, knot.value[axis], knot.slope[axis] / step,
                            knot.slope[axis] / step, Interpolation::Cubic, TangentMode::Aligned});
        const bool travels = std::abs(keys.back().value - keys.front().value) > chainRounding;
        const Extrapolation cycle = travels ? Extrapolation::CycleOnward : Extrapolation::Cycle;
        track[axis] = Curve(std::move(keys), fit.isCycle ? Extrapolations{cycle, cycle} : Extrapolations());
    }
    return track;
}

} // namespace

VectorTrack vectorsOnFrames(std::span<const Vec3> samples, const FrameFit& fit) {
    return curvesOnFrames(
        samples, fit, [&](int frame, const Vec3& value) { return (value - samples[frame]).norm() / fit.tolerance; });
}

EulerTrack turnsOnFrames(std::span<const Quat> samples, EulerOrder order, Vec3 nearAngles, const FrameFit& fit) {
    std::vector<Vec3> angles;
    angles.reserve(samples.size());
    for (const Quat& turn : samples)
        angles.push_back(nearAngles = toEuler(turn, order, nearAngles));
    return {order, curvesOnFrames(angles, fit, [&](int frame, const Vec3& value) {
                return fromEuler(value, order).angularDistance(samples[frame]) / fit.tolerance;
            })};
}

} // namespace sinew
