#include "core/anim/rotation_forms.h"

#include "core/anim/refit.h"

namespace sinew {
namespace {

/// In seconds. A third of it is still above `keyTimeTolerance`, so the keys stay apart.
constexpr double shortestPiece = 1e-3;

bool onlySteps(const RotationTrack& track) {
    const auto* euler = std::get_if<EulerTrack>(&track);
    if (!euler)
        return std::get<QuaternionTrack>(track).interpolation == Interpolation::Step;
    return std::ranges::all_of(euler->angles, [](const Curve& curve) {
        return std::ranges::all_of(curve.keys(),
                                   [](const Key& key) { return key.interpolation == Interpolation::Step; });
    });
}

/// The other set of angles for a rotation: half a turn more about the outer axes, with the middle one mirrored.
void flip(Key& key, bool isMiddleAxis) {
    key.value = isMiddleAxis ? pi - key.value : key.value + pi;
    if (isMiddleAxis) {
        key.inSlope = -key.inSlope;
        key.outSlope = -key.outSlope;
    }
}

Curve withFilteredKeys(const Curve& curve, std::vector<Key> keys) {
    Extrapolations beyond = curve.beyond();
    // A cycle that turns out to make a whole turn has to go on from there.
    if (beyond.after == Extrapolation::Cycle && !keys.empty() && std::abs(keys.back().value - keys.front().value) > pi)
        beyond = {Extrapolation::CycleOnward, Extrapolation::CycleOnward};
    return Curve(std::move(keys), beyond);
}

} // namespace

EulerTrack anglesAtKeys(const QuaternionTrack& track, EulerOrder order) {
    const int middle = eulerAxes(order)[1];
    const Interpolation joined =
        track.interpolation == Interpolation::Step ? Interpolation::Step : Interpolation::Linear;
    std::array<std::vector<Key>, 3> keys;
    for (std::vector<Key>& axis : keys)
        axis.reserve(track.keys.size());
    Vec3 previous = Vec3::Zero();
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const QuaternionKey& key = track.keys[index];
        Vec3 angles = toEuler(key.value, order, previous);
        // After a long step, or one past gimbal lock, only the path tells which angles were reached.
        if (index > 0 && (angles - previous).norm() > 0.5 * std::abs(std::cos(angles[middle]))) {
            constexpr int steps = 32;
            for (int step = 1; step < steps; ++step)
                previous = toEuler(sample(track, std::lerp(track.keys[index - 1].time, key.time, 1.0 * step / steps)),
                                   order, previous);
            angles = toEuler(key.value, order, previous);
        }
        for (int axis = 0; axis < 3; ++axis)
            keys[axis].push_back({key.time, angles[axis], 0, 0, joined, TangentMode::Broken});
        previous = angles;
    }
    return {order, {Curve(std::move(keys[0])), Curve(std::move(keys[1])), Curve(std::move(keys[2]))}};
}

EulerTrack withoutFlips(const EulerTrack& track) {
    const auto [first, middle, last] = eulerAxes(track.order);
    std::array<std::vector<Key>, 3> keys;
    Vec3 previous = Vec3::Zero();
    bool flipped = false;
    for (const double time : keyTimes(track.angles)) {
        const auto hasKey = [&](const Curve& curve) { return curve.find(time).has_value(); };
        // Only all three angles together can be exchanged for the other set.
        if (std::ranges::all_of(track.angles, hasKey) && !keys[first].empty()) {
            const Vec3 angles = sample(track.angles, time, Vec3::Zero());
            const Vec3 nearest = toEuler(fromEuler(angles, track.order), track.order, previous);
            flipped = std::cos(nearest[first] - angles[first]) < 0 && std::cos(nearest[last] - angles[last]) < 0;
        }
        for (int axis = 0; axis < 3; ++axis) {
            const std::span<const Key> own = track.angles[axis].keys();
            if (keys[axis].size() == own.size() || own[keys[axis].size()].time != time)
                continue;
            Key key = own[keys[axis].size()];
            if (flipped)
                flip(key, axis == middle);
            if (!keys[axis].empty())
                key.value += 2 * pi * std::round((previous[axis] - key.value) / (2 * pi));
            previous[axis] = key.value;
            keys[axis].push_back(key);
        }
    }
    EulerTrack filtered{track.order};
    for (int axis = 0; axis < 3; ++axis)
        filtered.angles[axis] = withFilteredKeys(track.angles[axis], std::move(keys[axis]));
    return filtered;
}

QuaternionTrack toSlerpTrack(const RotationTrack& track) {
    constexpr double longestStep = 170 * radiansPerDegree;
    QuaternionTrack result{onlySteps(track) ? Interpolation::Step : Interpolation::Linear};
    const auto* euler = result.interpolation == Interpolation::Linear ? std::get_if<EulerTrack>(&track) : nullptr;
    for (const double time : keyTimes(track)) {
        if (euler != nullptr && !result.keys.empty()) {
            const double start = result.keys.back().time;
            const Vec3 turned = sample(euler->angles, time, Vec3::Zero()) - sample(euler->angles, start, Vec3::Zero());
            const int pieces = static_cast<int>(
                std::min({std::ceil(turned.norm() / longestStep), (time - start) / shortestPiece, 1e4}));
            // Eased angles move up to three times as fast as on average, so the pieces are that much shorter.
            for (int piece = 1; pieces > 1 && piece < 3 * pieces; ++piece) {
                const double between = std::lerp(start, time, piece / (3.0 * pieces));
                result.keys.push_back({between, sample(track, between)});
            }
        }
        result.keys.push_back({time, sample(track, time)});
    }
    return result;
}

} // namespace sinew
