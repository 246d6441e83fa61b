#include "core/io/fbx/euler_keys.h"

#include "core/anim/adaptive_subdivision.h"
#include "core/fit/channel.h"

namespace sinew::fbx {
namespace {

/// In frames. A frame this near to one of the track's keys needs no key of its own.
constexpr double frameKeyGap = 0.05;

struct EulerSpan : Hermite<Vec3> {
    Interpolation interpolation;
};

AxisKeys firstEulerKeys(const QuaternionTrack& track, EulerOrder order) {
    return {track.keys.front().time, toEuler(track.keys.front().value, order), Interpolation::Linear};
}

void appendUnfitted(AxisKeys& keys, const QuaternionKey& key, EulerOrder order, Interpolation interpolation) {
    const Vec3 from = keys.lastValue();
    keys.append({keys.lastTime(), from, Vec3::Zero(), key.time, toEuler(key.value, order, from), Vec3::Zero()},
                interpolation);
}

/// A span is a line or else the cubic through four samples of the angles, which needs no derivatives and so has no
/// trouble at gimbal lock. Its error is measured on the rotation, not on the angles.
void appendFitted(AxisKeys& keys, const QuaternionTrack& track, EulerOrder order, double time, double tolerance) {
    static constexpr std::array probes{0.5, 0.127, 0.873}; // where a cubic through thirds strays most
    const AdaptiveSubdivision fitter{probes, 0.8 * tolerance, 4 * jumpDuration(time)};
    const auto errorOf = [&](const Hermite<Vec3>& span, double share) {
        const double probe = std::lerp(span.t0, span.t1, share);
        return 2 * (fromEuler(span.value(probe), order).conjugate() * sample(track, probe)).vec().norm();
    };
    const auto propose = [&](double start, double end) -> EulerSpan {
        const double duration = end - start;
        std::array<Vec3, 4> p{keys.lastValue()};
        for (int third = 1; third <= 3; ++third)
            p.at(third) = toEuler(sample(track, std::lerp(start, end, third / 3.0)), order, p.at(third - 1));
        const Hermite<Vec3> line = straightSpan(start, p[0], end, p[3]);
        const Hermite<Vec3> cubic{start, p[0], (-11 * p[0] + 18 * p[1] - 9 * p[2] + 2 * p[3]) / (2 * duration),
                                  end,   p[3], (-2 * p[0] + 9 * p[1] - 18 * p[2] + 11 * p[3]) / (2 * duration)};
        const double bend = duration * std::max((cubic.m0 - line.m0).lpNorm<1>(), (cubic.m1 - line.m1).lpNorm<1>());
        if (fitter.isTooShort(start, end) || (bend < 4 * tolerance && fitter.accepts(line, errorOf)))
            return {line, Interpolation::Linear};
        return {cubic, Interpolation::Cubic};
    };
    // A line has been measured already.
    const auto errorLeft = [&](const EulerSpan& span, double share) {
        return span.interpolation == Interpolation::Linear ? 0.0 : errorOf(span, share);
    };
    int added = 0;
    fitter.fit(keys.lastTime(), time, propose, errorLeft, [&](const EulerSpan& span) {
        requireFewEnoughKeys(added++, span.t0);
        keys.append(span, span.interpolation);
    });
}

} // namespace

VectorTrack fittedEulerKeys(const QuaternionTrack& track, EulerOrder order, double tolerance, double framesPerSecond) {
    constexpr double finestAngle = 5e-7; // that degrees in single precision can tell
    constexpr double slightTurn = radiansPerDegree;
    constexpr double mostFrames = 8192;
    AxisKeys keys = firstEulerKeys(track, order);
    const auto fitTo = [&](double time) { appendFitted(keys, track, order, time, std::max(tolerance, finestAngle)); };
    const double origin = track.keys.front().time;
    for (std::size_t i = 1; i < track.keys.size(); ++i) {
        const QuaternionKey& from = track.keys[i - 1];
        const QuaternionKey& to = track.keys[i];
        if (track.interpolation == Interpolation::Step) {
            appendUnfitted(keys, to, order, Interpolation::Step);
            continue;
        }
        const double frames = (to.time - from.time) * framesPerSecond;
        if (frames > 1.5 && frames < mostFrames &&
            from.value.angularDistance(to.value) + (from.outSlope.norm() + to.inSlope.norm()) * (to.time - from.time) >
                slightTurn) {
            const double first = std::ceil((from.time - origin) * framesPerSecond + frameKeyGap);
            for (int frame = 0; frame < frames && first + frame < (to.time - origin) * framesPerSecond - frameKeyGap;
                 ++frame)
                fitTo(origin + (first + frame) / framesPerSecond);
        }
        fitTo(to.time);
    }
    return keys.take();
}

VectorTrack plainEulerKeys(const QuaternionTrack& track, EulerOrder order) {
    AxisKeys keys = firstEulerKeys(track, order);
    for (const QuaternionKey& key : std::span(track.keys).subspan(1))
        appendUnfitted(keys, key, order, Interpolation::Linear);
    return keys.take();
}

} // namespace sinew::fbx
