#include "core/anim/curve_cuts.h"

#include "core/base/error.h"

#include "core/anim/key_times.h"
#include "core/anim/quaternion_span.h"
#include "core/anim/refit.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include <algorithm>

namespace sinew {
namespace {

Key keyOnCurve(const Curve& curve, double time, Interpolation interpolation) {
    const double slope = curve.velocity(time);
    return {time, curve.value(time), slope, slope, interpolation, TangentMode::Auto};
}

/// The keys of every cycle from `first` to `last`, where cycle 0 is the keys themselves.
std::vector<Key> unrolled(const Curve& curve, int first, int last) {
    const std::span<const Key> keys = curve.keys();
    const double period = keys.back().time - keys.front().time;
    std::vector<Key> all;
    for (int cycle = first; cycle <= last; ++cycle) {
        const bool onward = (cycle < 0 ? curve.beyond().before : curve.beyond().after) == Extrapolation::CycleOnward;
        const double rise = onward ? cycle * (keys.back().value - keys.front().value) : 0;
        for (Key key : keys) {
            const bool isSeam = !all.empty() && key.time == keys.front().time;
            key.time += cycle * period;
            key.value += rise;
            if (isSeam && std::abs(all.back().value - key.value) > doubleRounding) {
                // The jump needs two keys, so the cycle ends a moment early.
                const Hermite<double> ending = curve.span(keys.size() - 2);
                const double early = std::min(2 * keyTimeTolerance, (ending.t1 - ending.t0) / 2);
                all.back().time -= early;
                all.back().value += ending.value(ending.t1 - early) - keys.back().value;
                all.back().inSlope = all.back().outSlope = ending.velocity(ending.t1 - early);
                all.back().interpolation = Interpolation::Step;
            } else if (isSeam) {
                key.inSlope = all.back().inSlope;
                key.tangents = key.inSlope == key.outSlope ? key.tangents : TangentMode::Broken;
                all.pop_back();
            }
            all.push_back(key);
        }
    }
    return all;
}

/// Adds `to`, after whatever keys it takes to follow `span` from the last one.
void followTo(const QuaternionKey& to, const Hermite<Vec4>& span, std::vector<QuaternionKey>& keys) {
    const Hermite<Vec4> piece = spanBetween(keys.back(), to);
    const auto strays = [&](double share) {
        const double time = std::lerp(piece.t0, piece.t1, share);
        return unitQuaternion(piece.value(time)).angularDistance(unitQuaternion(span.value(time))) >
               refitAngleTolerance / 2;
    };
    if (piece.t1 - piece.t0 < 8 * keyTimeTolerance || std::ranges::none_of(std::array{0.25, 0.5, 0.75}, strays)) {
        keys.push_back(to);
        return;
    }
    followTo(keyOnSpan(span, (piece.t0 + piece.t1) / 2), span, keys);
    followTo(to, span, keys);
}

} // namespace

Curve keepingSlopes(std::vector<Key> keys, Extrapolations beyond) {
    const Curve derived(keys, beyond);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Key& would = derived.keys()[i];
        if (std::abs(would.inSlope - keys[i].inSlope) + std::abs(would.outSlope - keys[i].outSlope) >
            doubleRounding * (1 + std::abs(would.outSlope)))
            keys[i].tangents = keys[i].inSlope == keys[i].outSlope ? TangentMode::Aligned : TangentMode::Broken;
    }
    return Curve(std::move(keys), beyond);
}

void insertKey(Curve& curve, double time) {
    const TimeRange keyed{curve.keys().front().time, curve.keys().back().time};
    if (keyed.length() > 0 && !keyed.contains(time) &&
        cycles(time < keyed.start ? curve.beyond().before : curve.beyond().after))
        time -= keyed.length() * std::floor((time - keyed.start) / keyed.length());
    if (curve.find(time))
        return;
    std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::time);
    if (next == keys.end())
        keys.back().interpolation = Interpolation::Linear;
    keys.insert(next,
                keyOnCurve(curve, time, next == keys.begin() ? Interpolation::Linear : (next - 1)->interpolation));
    curve = keepingSlopes(std::move(keys), curve.beyond());
}

void insertKey(QuaternionTrack& track, double time) {
    std::vector<QuaternionKey>& keys = track.keys;
    const KeyTimes times{std::span<const QuaternionKey>(keys)};
    if (times.find(time))
        return;
    const auto next = keys.begin() + times.firstFrom(time);
    std::vector<QuaternionKey> added{{time, sample(track, time)}};
    if (next == keys.begin()) {
        next->inSlope.setZero();
    } else if (next == keys.end()) {
        keys.back().outSlope.setZero();
    } else if (track.interpolation == Interpolation::Cubic) {
        const Hermite<Vec4> span = spanBetween(*(next - 1), *next);
        std::vector<QuaternionKey> pieces{*(next - 1)};
        followTo(keyOnSpan(span, time), span, pieces);
        followTo(*next, span, pieces);
        added.assign(pieces.begin() + 1, pieces.end() - 1);
    }
    keys.insert(next, added.begin(), added.end());
}

QuaternionTrack cut(QuaternionTrack track, TimeRange range) {
    if (track.keys.empty())
        return track;
    if (range.start > track.keys.front().time)
        insertKey(track, range.start);
    if (range.end < track.keys.back().time)
        insertKey(track, range.end);
    std::erase_if(track.keys, [&](const QuaternionKey& key) {
        return key.time < range.start - keyTimeTolerance || key.time > range.end + keyTimeTolerance;
    });
    return track;
}

Curve cut(const Curve& curve, TimeRange range) {
    if (curve.empty())
        return {};
    const Key& front = curve.keys().front();
    const Key& back = curve.keys().back();
    const double period = back.time - front.time;
    const auto cyclesFor = [&](Extrapolation kind, double overhang) {
        const double count =
            cycles(kind) && period > 0 && overhang > keyTimeTolerance ? std::ceil(overhang / period) : 0;
        if (count * static_cast<double>(curve.keys().size()) > 4e6)
            throw Error(Message::tr("A curve repeats too often to be written out. Shorten the clip."));
        return static_cast<int>(count);
    };
    const auto heldOrLinear = [](Extrapolation kind) { return cycles(kind) ? Extrapolation::Hold : kind; };
    const Extrapolations beyond{heldOrLinear(curve.beyond().before), heldOrLinear(curve.beyond().after)};
    Curve whole = keepingSlopes(unrolled(curve, -cyclesFor(curve.beyond().before, front.time - range.start),
                                         cyclesFor(curve.beyond().after, range.end - back.time)),
                                beyond);

    if (range.start > whole.keys().front().time || beyond.before == Extrapolation::Linear)
        insertKey(whole, range.start);
    if (range.end < whole.keys().back().time || beyond.after == Extrapolation::Linear)
        insertKey(whole, range.end);
    std::vector<Key> inside;
    std::ranges::copy_if(whole.keys(), std::back_inserter(inside), [&](const Key& key) {
        return key.time >= range.start - keyTimeTolerance && key.time <= range.end + keyTimeTolerance;
    });
    return keepingSlopes(std::move(inside));
}

Curve overwritten(const Curve& old, const Curve& added, TimeRange range) {
    std::vector<Key> fresh(added.keys().begin(), added.keys().end());
    Curve whole = cycles(old.beyond().after) ? cut(old, range) : old;
    insertKey(whole, fresh.front().time);
    insertKey(whole, fresh.back().time);
    const std::size_t first = whole.find(fresh.front().time).value_or(0);
    const std::size_t last = whole.find(fresh.back().time).value_or(0);
    if (first > 0) {
        fresh.front().inSlope = whole.keys()[first].inSlope;
        fresh.front().tangents = TangentMode::Broken;
    }
    if (last + 1 < whole.keys().size()) {
        fresh.back().outSlope = whole.keys()[last].outSlope;
        fresh.back().interpolation = whole.keys()[last].interpolation;
        fresh.back().tangents = TangentMode::Broken;
    }
    fresh.insert(fresh.begin(), whole.keys().begin(), whole.keys().begin() + first);
    fresh.insert(fresh.end(), whole.keys().begin() + last + 1, whole.keys().end());
    return keepingSlopes(std::move(fresh), old.beyond());
}

} // namespace sinew
