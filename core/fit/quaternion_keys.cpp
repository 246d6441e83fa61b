#include "core/fit/quaternion_keys.h"

#include "core/anim/adaptive_subdivision.h"
#include "core/anim/quaternion_span.h"
#include "core/math/quaternion.h"

#include <functional>

namespace sinew {
namespace {

/// A smooth stretch of rotation: the unit value at a time, and its rate of change as both slopes.
using Motion = std::function<QuaternionKey(double time)>;

/// Appends a span as it is. It starts where the last one ended.
void appendSpan(QuaternionTrack& track, const QuaternionKey& from, const QuaternionKey& to) {
    if (track.keys.empty())
        track.keys.push_back(from);
    track.keys.back().outSlope = from.outSlope;
    track.keys.push_back(to);
}

/// `origin` is the time that a file will count from.
void appendFitted(QuaternionTrack& track, const Motion& motion, TimeRange range, double origin, double tolerance) {
    // Uneven, so that no steady spin can pass through them all.
    static constexpr std::array probes{0.5, 0.2113, 0.7887, 0.0917, 0.3571, 0.6385, 0.9043};
    const auto propose = [&](double start, double end) { return spanBetween(motion(start), motion(end)); };
    // Components are compared with their signs, so a lost whole turn counts.
    const auto errorOf = [&](const Hermite<Vec4>& span, double share) {
        const double time = std::lerp(span.t0, span.t1, share);
        const Quat fitted = track.interpolation == Interpolation::Cubic ? unitQuaternion(span.value(time))
                                                                        : slerp(Quat(span.p0), Quat(span.p1), share);
        return 2 * (fitted.coeffs() - motion(time).value.coeffs()).norm();
    };
    int added = 0;
    const AdaptiveSubdivision fitter{probes, 0.9 * tolerance, 2 * jumpDuration(range.end - origin)};
    fitter.fit(range.start, range.end, propose, errorOf, [&](const Hermite<Vec4>& span) {
        requireFewEnoughKeys(added++, span.t0);
        appendSpan(track, {span.t0, Quat(span.p0), span.m0, span.m0}, {span.t1, Quat(span.p1), span.m1, span.m1});
    });
}

Interpolation curvedForm(KeyForm form) {
    return form == KeyForm::Any ? Interpolation::Cubic : Interpolation::Linear;
}

QuaternionTrack converted(const EulerTrack& track, TimeRange range, KeyForm form, double tolerance) {
    const Channel angles = mergeCurves(track.angles, std::array{0.0, 0.0, 0.0}, range);
    if (angles.interpolation == Interpolation::Step) {
        QuaternionTrack steps{Interpolation::Step};
        for (const double time : angles.times)
            steps.keys.push_back({time, sample(track, time)});
        return steps;
    }
    QuaternionTrack result{curvedForm(form)};
    for (std::size_t index = 0; index + 1 < angles.times.size(); ++index) {
        const Hermite<Eigen::VectorXd> any = angles.span(index);
        const Hermite<Vec3> span{any.t0, any.p0, any.m0, any.t1, any.p1, any.m1};
        const Motion motion = [&](double time) -> QuaternionKey {
            const Vec4 rate = fromEulerRate(span.value(time), span.velocity(time), track.order);
            return {time, fromEuler(span.value(time), track.order), rate, rate};
        };
        appendFitted(result, motion, {span.t0, span.t1}, range.start, tolerance);
    }
    return result;
}

QuaternionTrack cutCubic(const QuaternionTrack& track, TimeRange range, KeyForm form, double tolerance) {
    QuaternionTrack result{curvedForm(form)};
    const auto hold = [&](const Quat& value, double start, double end) {
        if (start < end)
            appendSpan(result, {start, value}, {end, value});
    };
    hold(track.keys.front().value, range.start, std::min(track.keys.front().time, range.end));
    for (std::size_t index = 0; index + 1 < track.keys.size(); ++index) {
        const Hermite<Vec4> span = spanBetween(track.keys[index], track.keys[index + 1]);
        const double start = std::max(span.t0, range.start);
        const double end = std::min(span.t1, range.end);
        const Motion motion = [&](double time) { return keyOnSpan(span, time); };
        if (form == KeyForm::Any && start == span.t0 && end == span.t1)
            appendSpan(result, track.keys[index], track.keys[index + 1]);
        else if (start < end)
            appendFitted(result, motion, {start, end}, range.start, tolerance);
    }
    hold(track.keys.back().value, std::max(track.keys.back().time, range.start), range.end);
    return result;
}

QuaternionTrack converted(const QuaternionTrack& track, TimeRange range, KeyForm form, double tolerance) {
    if (track.interpolation == Interpolation::Cubic)
        return cutCubic(track, range, form, tolerance);
    QuaternionTrack cut{track.interpolation, {{range.start, sample(track, range.start)}}};
    std::ranges::copy_if(track.keys, std::back_inserter(cut.keys),
                         [&](const QuaternionKey& key) { return key.time > range.start && key.time < range.end; });
    cut.keys.push_back({range.end, sample(track, range.end)});
    return cut;
}

} // namespace

QuaternionTrack quaternionKeys(const RotationTrack& track, TimeRange range, KeyForm form, double tolerance) {
    if (range.start == range.end)
        return {Interpolation::Linear, {{range.start, sample(track, range.start)}}};
    QuaternionTrack result =
        std::visit([&](const auto& each) { return converted(each, range, form, tolerance); }, track);
    if (result.interpolation == Interpolation::Linear)
        for (std::size_t i = 1; i < result.keys.size(); ++i)
            if (result.keys[i].value.dot(result.keys[i - 1].value) < 0)
                result.keys[i].value.coeffs() *= -1;
    return result;
}

} // namespace sinew
