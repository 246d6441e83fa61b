#include "core/anim/looping.h"

#include "core/anim/channel.h"
#include "core/anim/curve_cuts.h"

#include "core/anim/key_times.h"
#include "core/anim/refit.h"
#include <algorithm>

namespace sinew {
namespace {

/// In a curve's own unit, such as a millimetre. Ends that are nearer count as closed already. Chosen by hand.
constexpr double noticeableSeam = 1e-3;

bool sameTime(double first, double second) {
    return std::abs(first - second) <= keyTimeTolerance;
}

bool spans(const Curve& curve, double period) {
    return curve.keys().size() > 1 && sameTime(curve.keys().back().time - curve.keys().front().time, period);
}

bool travels(const Curve& curve) {
    return curve.beyond().after == Extrapolation::CycleOnward || curve.beyond().before == Extrapolation::CycleOnward;
}

double strideOf(const Curve& curve) {
    return curve.keys().back().value - curve.keys().front().value;
}

/// Derived slopes change with the neighbours, so they do not count.
bool holdsUnchanged(const Curve& curve, const Key& key) {
    const auto index = curve.find(key.time);
    if (!index)
        return false;
    Key found = curve.keys()[*index];
    if (key.tangents < TangentMode::Aligned)
        std::tie(found.inSlope, found.outSlope) = std::tie(key.inSlope, key.outSlope);
    return found == key;
}

/// A root that walks on, or a wheel that makes whole turns. None for ends that merely miss each other.
std::optional<double> intendedStride(const Curve& curve, PoseProperty property) {
    const double stride = strideOf(curve);
    if (property == PoseProperty::Turn) {
        const double turns = std::round(stride / (2 * pi));
        return turns != 0 ? std::optional(turns * 2 * pi) : std::nullopt;
    }
    const auto [least, most] = std::ranges::minmax(curve.keys(), {}, &Key::value);
    const bool mostlyOneWay = std::abs(stride) > std::max(noticeableSeam, 0.7 * (most.value - least.value));
    return property == PoseProperty::Offset && mostlyOneWay ? std::optional(stride) : std::nullopt;
}

double restValue(PoseProperty property) {
    return property == PoseProperty::Scale ? 1 : 0;
}

/// Drops the last key, whose twin takes over the slope that arrives there.
void joinEnds(std::vector<Key>& keys) {
    if (keys.front().tangents == TangentMode::Broken || keys.back().tangents == TangentMode::Broken) {
        keys.front().inSlope = keys.back().inSlope;
        keys.front().tangents = TangentMode::Broken;
    }
    keys.pop_back();
}

class CurveLinker {
public:
    CurveLinker(const Clip* before, const Clip& clip)
        : range_(clip.range()), oldPeriod_(before != nullptr && before->loops ? before->range().length() : 0) {}

    /// `old` is empty for a new curve.
    Curve linked(const Curve& old, const Curve& curve, PoseProperty property, NodeId node) {
        const bool wasClosed = oldPeriod_ > 0 && spans(old, oldPeriod_);
        if (wasClosed && sameTime(oldPeriod_, range_.length()))
            return afterEdit(old, curve, property);
        if (wasClosed && !spans(curve, range_.length()))
            return afterNewRange(curve);
        if (oldPeriod_ > 0 && old.empty() && !spans(curve, range_.length()))
            return firstKeys(curve, property);
        const bool overhangs =
            curve.keys().back().time - curve.keys().front().time > range_.length() + keyTimeTolerance;
        changes.droppedKeys |= overhangs;
        return closed(overhangs ? cut(curve, range_) : curve, property, node);
    }

    LoopChanges changes;

private:
    Curve afterEdit(const Curve& old, const Curve& curve, PoseProperty property) const {
        const bool firstKept = holdsUnchanged(curve, old.keys().front());
        const bool lastKept = holdsUnchanged(curve, old.keys().back());
        const bool whole = spans(curve, range_.length());
        std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
        if (whole && (firstKept == lastKept || !sameTime(keys.front().time, old.keys().front().time))) {
            joinEnds(keys);
        } else if (firstKept != lastKept) {
            const double stale = (firstKept ? old.keys().front() : old.keys().back()).time;
            std::erase_if(keys, [&](const Key& key) { return sameTime(key.time, stale); });
        }
        std::ranges::stable_partition(keys, [&](const Key& key) { return holdsUnchanged(old, key); });
        if (travels(curve))
            return folded(keys, strideOf(whole ? curve : old));
        // Curves from a file, or from quaternions, do not say whether they travel.
        const bool meantToTravel = !cycles(old.beyond().after) && intendedStride(old, property).has_value();
        return folded(keys, meantToTravel ? intendedStride(whole ? curve : old, property) : std::nullopt);
    }

    /// A property's first key comes with keys at rest, which give way to it.
    Curve firstKeys(const Curve& curve, PoseProperty property) const {
        std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
        std::ranges::stable_partition(keys, [&](const Key& key) { return key.value == restValue(property); });
        return folded(keys, std::nullopt);
    }

    Curve afterNewRange(const Curve& curve) {
        std::vector<Key> keys(curve.keys().begin(), curve.keys().end() - (curve.keys().size() > 1 ? 1 : 0));
        const Key first = keys.front();
        changes.droppedKeys |=
            std::erase_if(keys, [&](const Key& key) {
                return key.time < range_.start - keyTimeTolerance || key.time > range_.end - keyTimeTolerance;
            }) > 0;
        if (keys.empty())
            keys.push_back(first);
        return folded(keys, travels(curve) ? std::optional(strideOf(curve)) : std::nullopt);
    }

    Curve closed(const Curve& curve, PoseProperty property, NodeId node) {
        std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
        if (!spans(curve, range_.length()))
            return folded(keys, std::nullopt);
        std::optional<double> stride;
        if (travels(curve)) {
            stride = strideOf(curve);
        } else if (oldPeriod_ == 0 && !cycles(curve.beyond().after)) {
            stride = intendedStride(curve, property);
            if (stride || std::abs(strideOf(curve)) > noticeableSeam)
                (stride ? changes.travelling : changes.closed).push_back(node);
        } else if (property == PoseProperty::Turn && intendedStride(curve, property)) {
            stride = intendedStride(curve, property);
        } else if (keys.front().value == restValue(property)) {
            keys.front().value = keys.back().value; // a first key, set on the last frame
        }
        joinEnds(keys);
        return folded(keys, stride);
    }

    /// Of keys that fall on one time, the later in the list wins.
    Curve folded(std::span<const Key> keys, std::optional<double> stride) const {
        const double period = range_.length();
        std::vector<Key> inside;
        for (Key key : keys) {
            const double laps = std::floor((key.time - range_.start + keyTimeTolerance) / period);
            key.time = sameTime(key.time - laps * period, range_.start) ? range_.start : key.time - laps * period;
            key.value -= laps * stride.value_or(0);
            const auto place = std::ranges::lower_bound(inside, key.time - keyTimeTolerance, {}, &Key::time);
            if (place != inside.end() && sameTime(place->time, key.time))
                *place = key;
            else
                inside.insert(place, key);
        }
        if (inside.empty())
            return {};
        Key twin = inside.front();
        twin.time = twin.time == range_.start ? range_.end : twin.time + period;
        twin.value += stride.value_or(0);
        inside.push_back(twin);
        const Extrapolation kind = stride ? Extrapolation::CycleOnward : Extrapolation::Cycle;
        return Curve(std::move(inside), {kind, kind});
    }

    TimeRange range_;
    double oldPeriod_; ///< 0 where the clip did not loop.
};

/// Returns the angle by which the ends differed.
double linkQuaternions(const QuaternionTrack* old, QuaternionTrack& track, TimeRange range) {
    if (track.keys.size() < 2 || !sameTime(track.keys.front().time, range.start))
        return 0;
    if (track.keys.back().time < range.end - keyTimeTolerance)
        track.keys.push_back({range.end, track.keys.front().value});
    if (!sameTime(track.keys.back().time, range.end))
        return 0;
    const bool lastLeads = old != nullptr && !old->keys.empty() && old->keys.front() == track.keys.front() &&
                           old->keys.back().value != track.keys.back().value &&
                           sameTime(old->keys.back().time, range.end);
    const QuaternionKey& leader = lastLeads ? track.keys.back() : track.keys.front();
    QuaternionKey& follower = lastLeads ? track.keys.front() : track.keys.back();
    const double gap = leader.value.angularDistance(follower.value);
    const double sign = leader.value.dot(follower.value) < 0 ? -1 : 1;
    follower.value.coeffs() = sign * leader.value.coeffs();
    track.keys.front().inSlope = sign * track.keys.back().inSlope;
    track.keys.back().outSlope = sign * track.keys.front().outSlope;
    return gap;
}

/// The track that an edit began with: where it first turned quaternions into curves, with those.
NodeTrack asEdited(const NodeTrack* old, const NodeTrack& track) {
    NodeTrack result = old ? *old : NodeTrack();
    if (const auto* euler = std::get_if<EulerTrack>(&track.turn); euler != nullptr && quaternionsOf(result) != nullptr)
        result.turn = toEulerTrack(result.turn, euler->order);
    return result;
}

} // namespace

LoopChanges linkLoopEnds(const Clip* before, Shared<Clip>& clip) {
    if (!clip->loops || clip->range().length() < 10 * keyTimeTolerance || before == clip.get())
        return {};
    const bool wasLooping = before != nullptr && before->loops;
    const bool sameLoop = wasLooping && before->range() == clip->range();
    CurveLinker linker(before, *clip);
    const Curve none;

    for (auto& [node, track] : clip.edit().tracks) {
        const NodeTrack* old = wasLooping ? before->track(node) : nullptr;
        if (sameLoop && old == track.get())
            continue;
        const NodeTrack start = asEdited(old, *track);
        for (const TrackChannel channel : keyedChannels(*track)) {
            const Curve* oldCurve = curveOf(start, channel);
            Curve& curve = *curveOf(track.edit(), channel);
            if (!sameLoop || oldCurve == nullptr || *oldCurve != curve || !cycles(curve.beyond().after))
                curve = linker.linked(oldCurve ? *oldCurve : none, curve, channel.property, node);
        }
        if (auto* quaternions = std::get_if<QuaternionTrack>(&track.edit().turn)) {
            const auto* oldKeys = quaternionsOf(start);
            if (linkQuaternions(oldKeys, *quaternions, clip->range()) > radiansPerDegree && !wasLooping)
                linker.changes.closed.push_back(node);
        }
    }
    std::erase_if(clip.edit().tracks, [](const auto& entry) { return entry.second->empty(); });
    return linker.changes;
}

} // namespace sinew
