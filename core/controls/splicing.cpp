#include "core/controls/splicing.h"

#include "core/anim/channel.h"
#include "core/anim/curve_cuts.h"
#include "core/anim/keying.h"
#include "core/anim/refit.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// Seconds: the least by which two keys can be told apart, with a margin.
constexpr double seamGap = 2 * keyTimeTolerance;

/// `old` up to where `added` starts and from where it ends, with a step at each seam.
Curve spliced(Curve old, const Curve& added, const Clip& clip, double unkeyed) {
    if (old.empty())
        old.setValue(clip.start, unkeyed);
    const TimeRange range{added.keys().front().time, added.keys().back().time};
    std::vector<Key> keys;
    const auto append = [&](const Curve& part) {
        if (!keys.empty())
            keys.back().interpolation = Interpolation::Step;
        keys.insert(keys.end(), part.keys().begin(), part.keys().end());
    };
    const auto keep = [&](TimeRange part) {
        Curve held = cut(old, part);
        // Where nothing changes on the way to a seam, one key says it all.
        if (std::ranges::all_of(held.keys(), [&](const Key& key) {
                return key.value == held.keys().front().value && key.inSlope == 0 && key.outSlope == 0;
            }))
            held = Curve({{part.start, held.keys().front().value, 0, 0, Interpolation::Step}});
        append(held);
    };
    const TimeRange all = cycles(old.beyond().after) ? clip.range()
                                                     : TimeRange{std::min(clip.start, old.keys().front().time),
                                                                 std::max(clip.end, old.keys().back().time)};
    if (range.start - seamGap > all.start)
        keep({all.start, range.start - seamGap});
    append(added);
    if (range.end + seamGap < all.end)
        keep({range.end + seamGap, all.end});
    return keepingSlopes(std::move(keys), old.beyond());
}

/// In a loop, ends that differ are a stride.
Curve cycling(Curve curve, const Clip& clip) {
    const bool travels = std::abs(curve.keys().back().value - curve.keys().front().value) > floatRounding;
    const Extrapolation kind = travels ? Extrapolation::CycleOnward : Extrapolation::Cycle;
    if (clip.loops)
        curve.setBeyond({kind, kind});
    return curve;
}

} // namespace

bool coversClip(TimeRange range, const Clip& clip) {
    return range.start < clip.start + keyTimeTolerance && range.end > clip.end - keyTimeTolerance;
}

void spliceKeys(Clip& clip, const Node& node, Followed::Kind kind, std::span<const FollowingKey> keys) {
    const bool isWhole = coversClip({keys.front().time, keys.back().time}, clip);
    NodeTrack& track = clip.tracks[node.id].edit();
    if (kind == Followed::Kind::Offset) {
        for (int axis = 0; axis < 3; ++axis) {
            const Curve added = componentCurve(keys, axis, Interpolation::Cubic);
            track.offset[axis] = isWhole ? cycling(added, clip) : spliced(track.offset[axis], added, clip, 0);
        }
    } else if (isWhole) {
        track.turn = quaternionsOf(keys, Interpolation::Cubic);
    } else {
        const EulerOrder order = orderOf(track, node);
        const EulerTrack added = toEulerTrack(quaternionsOf(keys, Interpolation::Cubic), order);
        EulerTrack all = toEulerTrack(track.turn, order);
        for (int axis = 0; axis < 3; ++axis)
            all.angles[axis] = spliced(all.angles[axis], added.angles[axis], clip, 0);
        track.turn = std::move(all);
    }
}

void spliceSetting(Clip& clip, NodeId node, Setting setting, double value, TimeRange range, double unkeyed) {
    const bool isKeyed = hasKeys(clip.track(node), setting);
    if (!isKeyed && value == unkeyed)
        return;
    Curve& curve = editSetting(clip.tracks[node].edit(), setting);
    // It gives way on the range's last frame, where both sides are keyed alike, unless the clip ends there.
    const double last = range.end > clip.end - keyTimeTolerance ? range.end : range.end - seamGap;
    std::vector<Key> held{{range.start, value, 0, 0, Interpolation::Step}};
    if (last > range.start + keyTimeTolerance)
        held.push_back({last, value, 0, 0, Interpolation::Step});
    curve = spliced(curve, Curve(std::move(held)), clip, unkeyed);
    if (last < range.end && last > range.start + keyTimeTolerance)
        curve.erase(last);
}

} // namespace sinew
