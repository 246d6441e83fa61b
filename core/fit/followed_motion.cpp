#include "core/fit/followed_motion.h"

#include "core/anim/adaptive_subdivision.h"
#include "core/fit/channel.h"

#include <algorithm>

namespace sinew {
namespace {

/// In seconds. A span this short is a straight line, whatever the motion does within it.
constexpr double shortestFollowedSpan = 5e-5;
/// In seconds: the step for the slope just before a possible jump. Two of them lie well inside the shortest span.
constexpr double arrivalStep = 1e-6;

/// A turn comes on the same side of the sphere as `near`.
Vec4 valueIn(const MotionSample& sample, const Followed& followed, const Vec4& near) {
    if (followed.kind == Followed::Kind::Morph)
        return {sample.morphs[followed.index], 0, 0, 0};
    const NodePose& pose = sample.pose[followed.index];
    if (followed.kind == Followed::Kind::Turn)
        return pose.turn.coeffs() * (pose.turn.coeffs().dot(near) < 0 ? -1 : 1);
    const Vec3& vector = followed.kind == Followed::Kind::Offset ? pose.offset : pose.scale;
    return {vector.x(), vector.y(), vector.z(), 0};
}

class Follower {
public:
    explicit Follower(const MotionSource& source) : source_(&source) {}

    const MotionSample& at(double time) {
        const auto [entry, isNew] = samples_.try_emplace(time);
        if (isNew)
            entry->second = source_->at(time);
        return entry->second;
    }

    void forgetBefore(double time) { samples_.erase(samples_.begin(), samples_.lower_bound(time)); }

    /// Adds keys up to one of the source's own times.
    void reach(double end, const Followed& followed, std::vector<FollowingKey>& keys) {
        const double justBefore = end - jumpDuration(end);
        if (justBefore - keys.back().time > shortestFollowedSpan) {
            const Vec4 arriving = value(justBefore, followed, keys.back().value);
            const Vec4 expected = arriving + (end - justBefore) * slope(justBefore, -arrivalStep, followed, arriving);
            if (gap(expected, value(end, followed, arriving), followed) > followed.tolerance) {
                extend(justBefore, followed, keys);
                append(straightSpan(justBefore, keys.back().value, end, value(end, followed, keys.back().value)), keys);
                return;
            }
        }
        extend(end, followed, keys);
    }

private:
    Vec4 value(double time, const Followed& followed, const Vec4& near) { return valueIn(at(time), followed, near); }

    static double gap(const Vec4& fitted, const Vec4& wanted, const Followed& followed) {
        return followed.kind == Followed::Kind::Turn ? 2 * (fitted.normalized() - wanted).norm()
                                                     : (fitted - wanted).norm();
    }

    /// From one side only, since the motion may bend at `time`. Second order in `step`.
    Vec4 slope(double time, double step, const Followed& followed, const Vec4& here) {
        return (-1.5 * here + 2 * value(time + step, followed, here) - 0.5 * value(time + 2 * step, followed, here)) /
               step;
    }

    /// Those that other channels have asked for cost nothing, and catch what passes between the probes, as a driven
    /// shape
    /// that is on for a moment does.
    double gapAtKnownSamples(const Hermite<Vec4>& span, const Followed& followed) const {
        constexpr double spacing = 1.0 / 240;
        double worst = 0;
        for (auto next = samples_.upper_bound(span.t0 + spacing); next != samples_.end() && next->first < span.t1;
             next = samples_.upper_bound(next->first + spacing)) {
            const Vec4 fitted = span.value(next->first);
            worst = std::max(worst, gap(fitted, valueIn(next->second, followed, fitted), followed));
        }
        return worst;
    }

    static void append(const Hermite<Vec4>& span, std::vector<FollowingKey>& keys) {
        keys.back().outSlope = span.m0;
        keys.push_back({span.t1, span.p1, span.m1, span.m1});
    }

    void extend(double time, const Followed& followed, std::vector<FollowingKey>& keys) {
        // Few, since a sample can take a solve of IK, and even, so that halves can use them again.
        static constexpr std::array probes{0.25, 0.5, 0.75};
        const AdaptiveSubdivision fitter{probes, 0.7 * followed.tolerance, shortestFollowedSpan};
        const auto propose = [&](double start, double end) -> Hermite<Vec4> {
            const Vec4 from = keys.back().value;
            if (fitter.isTooShort(start, end))
                return straightSpan(start, from, end, value(end, followed, from));
            Vec4 to = from;
            for (const double share : {0.25, 0.5, 0.75, 1.0}) // so that a turn keeps its side of the sphere
                to = value(std::lerp(start, end, share), followed, to);
            const double step = (end - start) / 64;
            return {start, from, slope(start, step, followed, from), end, to, slope(end, -step, followed, to)};
        };
        const auto errorOf = [&](const Hermite<Vec4>& span, double share) {
            const double probe = std::lerp(span.t0, span.t1, share);
            const Vec4 fitted = span.value(probe);
            return std::max(gap(fitted, value(probe, followed, fitted), followed),
                            share == 0.5 ? gapAtKnownSamples(span, followed) : 0);
        };
        fitter.fit(keys.back().time, time, propose, errorOf, [&](const Hermite<Vec4>& span) { append(span, keys); });
    }

    const MotionSource* source_;
    std::map<double, MotionSample> samples_;
};

} // namespace

std::vector<std::vector<FollowingKey>> followMotion(const MotionSource& source, std::span<const Followed> followed) {
    std::vector<std::vector<FollowingKey>> keys(followed.size());
    Follower follower(source);
    for (const double time : source.times) {
        for (std::size_t each = 0; each < followed.size(); ++each) {
            if (keys[each].empty())
                keys[each].push_back({time, valueIn(follower.at(time), followed[each], Vec4::UnitW())});
            else
                follower.reach(time, followed[each], keys[each]);
        }
        follower.forgetBefore(time);
    }
    return keys;
}

std::vector<std::vector<FollowingKey>> sampleMotion(const MotionSource& source, std::span<const Followed> followed) {
    std::vector<std::vector<FollowingKey>> keys(followed.size());
    for (const double time : source.times) {
        const MotionSample sample = source.at(time);
        for (std::size_t each = 0; each < followed.size(); ++each)
            keys[each].push_back({time, valueIn(sample, followed[each],
                                                keys[each].empty() ? Vec4(Vec4::UnitW()) : keys[each].back().value)});
    }
    return keys;
}

Curve componentCurve(std::span<const FollowingKey> keys, int component, Interpolation interpolation) {
    std::vector<Key> plain;
    plain.reserve(keys.size());
    for (const FollowingKey& key : keys)
        plain.push_back({key.time, key.value[component], key.inSlope[component], key.outSlope[component], interpolation,
                         TangentMode::Broken});
    return Curve(std::move(plain));
}

QuaternionTrack quaternionsOf(std::span<const FollowingKey> keys, Interpolation interpolation) {
    QuaternionTrack track{interpolation};
    track.keys.reserve(keys.size());
    for (const FollowingKey& key : keys)
        track.keys.push_back({key.time, Quat(key.value).normalized(), key.inSlope, key.outSlope});
    return track;
}

} // namespace sinew
