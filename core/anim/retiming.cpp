#include "core/anim/retiming.h"

#include "core/anim/curve_cuts.h"
#include "core/anim/key_times.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// Short enough not to be seen, and long enough to part two keys.
constexpr double instant = 4 * keyTimeTolerance;

/// At the negated times. `steps` tells whether the span that leaves a key holds.
template <class AnyKey>
std::vector<AnyKey> backwards(std::span<const AnyKey> keys, const std::predicate<AnyKey> auto& steps) {
    std::vector<AnyKey> reversed;
    for (std::size_t index = keys.size(); index-- > 0;) {
        const AnyKey& before = keys[index > 0 ? index - 1 : keys.size() - 1];
        const bool jumps = index > 0 && steps(before);
        const bool atOnce = keys[index].time - before.time < 2 * instant;
        if (jumps && atOnce && steps(keys[index]) && index + 1 < keys.size() &&
            keys[index].value == keys[index + 1].value)
            continue; // the second key that an earlier reversal added
        AnyKey key = keys[index];
        key.time = -key.time;
        key.inSlope = -keys[index].outSlope;
        key.outSlope = -keys[index].inSlope;
        if constexpr (std::same_as<AnyKey, Key>)
            key.interpolation = before.interpolation;
        reversed.push_back(key);
        if (jumps && !atOnce && before.value != key.value) {
            key.time += instant;
            key.value = before.value;
            reversed.push_back(key);
        }
    }
    return reversed;
}

template <class AnyKey>
std::vector<AnyKey> keysAtMappedTimes(std::span<const AnyKey> keys, TimeMap map,
                                      const std::predicate<AnyKey> auto& steps) {
    std::vector<AnyKey> result = map.factor < 0 ? backwards(keys, steps) : std::vector(keys.begin(), keys.end());
    const double stretch = std::abs(map.factor);
    for (AnyKey& key : result) {
        key.time = stretch * key.time + map.shift;
        key.inSlope /= stretch;
        key.outSlope /= stretch;
    }
    const auto coincide = [](const AnyKey& first, const AnyKey& second) {
        return second.time - first.time < doubleRounding;
    };
    result.erase(std::ranges::unique(result, coincide).begin(), result.end());
    return result;
}

Curve retimed(const Curve& curve, TimeMap map) {
    std::vector<Key> keys =
        keysAtMappedTimes(curve.keys(), map, [](const Key& key) { return key.interpolation == Interpolation::Step; });
    return map.factor < 0 ? keepingSlopes(std::move(keys), {curve.beyond().after, curve.beyond().before})
                          : curve.withKeys(std::move(keys));
}

template <class AnyKey>
std::vector<AnyKey> onFrames(std::span<const AnyKey> keys, double rate) {
    std::vector<AnyKey> snapped;
    double lastMiss = 0;
    for (AnyKey key : keys) {
        const double time = std::round(key.time * rate) / rate;
        const double miss = std::abs(std::exchange(key.time, time) - time);
        const bool taken = !snapped.empty() && snapped.back().time == time;
        if (taken && miss >= lastMiss)
            continue;
        (taken ? snapped.back() : snapped.emplace_back()) = key;
        lastMiss = miss;
    }
    return snapped;
}

/// Of the keys in time that is removed, only the last stays, and only if the gap begins on none.
template <class AnyKey>
std::vector<AnyKey> keysAcross(std::span<const AnyKey> keys, const TimeGap& gap) {
    std::vector<AnyKey> moved;
    bool lastWasRemoved = false;
    for (AnyKey key : keys) {
        const bool isLater = key.time > gap.time + keyTimeTolerance;
        key.time = gap(key.time);
        const bool coincides = isLater && !moved.empty() && key.time - moved.back().time <= keyTimeTolerance;
        if (!coincides) {
            moved.push_back(key);
            lastWasRemoved = isLater;
        } else if (lastWasRemoved) {
            moved.back() = key;
        }
    }
    return moved;
}

void changeTracks(Clip& clip, const std::function<NodeTrack(const NodeTrack&)>& change) {
    for (auto& [node, track] : clip.tracks)
        track = change(*track);
    for (ClipLayer& layer : clip.layers) {
        changeTracks(layer.keys.edit(), change);
        layer.weightKeys = change(NodeTrack{.morphs = {layer.weightKeys}}).morphs.front();
    }
}

} // namespace

NodeTrack retimed(NodeTrack track, TimeMap map) {
    for (const TrackChannel channel : keyedChannels(track))
        *curveOf(track, channel) = retimed(*curveOf(track, channel), map);
    if (auto* turn = std::get_if<QuaternionTrack>(&track.turn))
        turn->keys = keysAtMappedTimes<QuaternionKey>(
            turn->keys, map, [turn](const QuaternionKey&) { return turn->interpolation == Interpolation::Step; });
    return track;
}

Clip retimed(Clip clip, TimeMap map) {
    changeTracks(clip, [map](const NodeTrack& track) { return retimed(track, map); });
    const TimeRange range = map(clip.range());
    clip.start = range.start;
    clip.end = range.end;
    for (ClipEvent& event : clip.events) {
        event.time = map(TimeRange{event.time, event.time + event.length}).start;
        event.length *= std::abs(map.factor);
    }
    std::ranges::stable_sort(clip.events, {}, &ClipEvent::time);
    for (auto& [foot, contacts] : clip.contacts) {
        std::ranges::transform(contacts, contacts.begin(), map);
        if (map.factor < 0)
            std::ranges::reverse(contacts);
    }
    return clip;
}

NodeTrack snappedToFrames(NodeTrack track, double framesPerSecond) {
    for (const TrackChannel channel : keyedChannels(track)) {
        Curve& curve = *curveOf(track, channel);
        curve = curve.withKeys(onFrames(curve.keys(), framesPerSecond));
    }
    if (auto* turn = std::get_if<QuaternionTrack>(&track.turn))
        turn->keys = onFrames<QuaternionKey>(turn->keys, framesPerSecond);
    return track;
}

Clip snappedToFrames(Clip clip) {
    const double rate = clip.framesPerSecond;
    changeTracks(clip, [rate](const NodeTrack& track) { return snappedToFrames(track, rate); });
    const auto snap = [rate](double& time) { time = std::round(time * rate) / rate; };
    snap(clip.start);
    snap(clip.end);
    for (ClipEvent& event : clip.events) {
        snap(event.time);
        snap(event.length);
    }
    return clip;
}

Clip trimmed(Clip clip, TimeRange range) {
    changeTracks(clip, [&](NodeTrack track) {
        if (!clip.loops)
            for (const TrackChannel channel : keyedChannels(track))
                *curveOf(track, channel) = cut(*curveOf(track, channel), range);
        if (const QuaternionTrack* turn = quaternionsOf(track))
            track.turn = cut(*turn, range);
        return track;
    });
    clip.start = range.start;
    clip.end = range.end;
    const TimeRange reach{range.start - keyTimeTolerance, range.end + keyTimeTolerance};
    for (ClipEvent& event : clip.events) {
        const TimeRange within{std::max(event.time, range.start), std::min(event.time + event.length, range.end)};
        if (within.length() > keyTimeTolerance) {
            event.time = within.start;
            event.length = within.length();
        }
    }
    std::erase_if(clip.events, [&](const ClipEvent& event) { return !reach.contains(event.time); });
    std::ranges::stable_sort(clip.events, {}, &ClipEvent::time);
    for (auto& [foot, contacts] : clip.contacts) {
        for (TimeRange& contact : contacts)
            contact = {std::max(contact.start, range.start), std::min(contact.end, range.end)};
        std::erase_if(contacts, [](const TimeRange& contact) { return contact.length() < 0; });
    }
    return clip;
}

Clip unlooped(Clip clip) {
    changeTracks(clip, [range = clip.range()](NodeTrack track) {
        for (const TrackChannel channel : keyedChannels(track))
            if (Curve& curve = *curveOf(track, channel); cycles(curve.beyond().after))
                curve = cut(curve, range);
        return track;
    });
    clip.loops = false;
    return clip;
}

Clip withTimeInserted(Clip clip, const TimeGap& gap) {
    changeTracks(clip, [&](NodeTrack track) {
        for (const TrackChannel channel : keyedChannels(track)) {
            Curve& curve = *curveOf(track, channel);
            // The keys of a cycle may begin anywhere, and it has to grow with the clip.
            const Curve whole = clip.loops && cycles(curve.beyond().after) ? cut(curve, clip.range()) : curve;
            curve = curve.withKeys(keysAcross(whole.keys(), gap));
        }
        if (auto* turn = std::get_if<QuaternionTrack>(&track.turn))
            turn->keys = keysAcross<QuaternionKey>(turn->keys, gap);
        return track;
    });
    clip.start = gap(clip.start);
    clip.end = gap.time > clip.end + keyTimeTolerance ? clip.end : std::max(gap.time, clip.end + gap.length);
    for (ClipEvent& event : clip.events) {
        event.length = gap(event.time + event.length) - gap(event.time);
        event.time = gap(event.time);
    }
    for (auto& [foot, contacts] : clip.contacts)
        for (TimeRange& contact : contacts)
            contact = {gap(contact.start), gap(contact.end)};
    return clip;
}

} // namespace sinew
