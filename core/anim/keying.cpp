#include "core/anim/keying.h"

#include "core/math/rounding.h"

#include <algorithm>

namespace sinew {
namespace {

const EulerTrack* keyedEuler(const NodeTrack& track) {
    return hasKeys(track.turn) ? std::get_if<EulerTrack>(&track.turn) : nullptr;
}

void keyVector(VectorTrack& track, double time, const Vec3& value, const Vec3& rest,
               std::span<const double> otherTimes) {
    const bool isFirst = !hasKeys(track);
    for (int axis = 0; axis < 3; ++axis) {
        for (const double other : isFirst ? otherTimes : std::span<const double>())
            track[axis].setValue(other, rest[axis]);
        track[axis].setValue(time, value[axis]);
    }
}

void keyQuaternion(QuaternionTrack& track, double time, const Quat& turn) {
    const Quat playing = sample(track, time);
    const Quat value(Vec4(playing.dot(turn) < 0 ? -turn.coeffs() : turn.coeffs()));
    QuaternionKey key{time, value};
    if (const auto old = takeKey(track, time)) {
        key = *old;
    } else if (track.interpolation == Interpolation::Cubic) {
        key.inSlope = key.outSlope =
            catmullRomSlope<Vec4>(-keyTimeTolerance, sample(track, time - keyTimeTolerance).coeffs(), keyTimeTolerance,
                                  sample(track, time + keyTimeTolerance).coeffs());
    }
    // The slopes turn with the key, so the motion through it keeps its speed.
    const Quat change = playing.conjugate() * value;
    setKey(track, {key.time, value, (Quat(key.inSlope) * change).coeffs(), (Quat(key.outSlope) * change).coeffs()});
}

} // namespace

void keyPose(NodeTrack& track, const Node& node, double time, const NodePose& pose, const Vec3& nearAngles,
             KeyScope scope) {
    const NodePose playing = track.sample(time, node.rest);
    const std::vector<double> otherTimes = track.keyTimes();
    const bool whole = scope == KeyScope::Whole;
    if ((pose.offset - playing.offset).norm() > doubleRounding || (whole && hasKeys(track.offset)))
        keyVector(track.offset, time, pose.offset, Vec3::Zero(), otherTimes);
    if ((pose.scale - playing.scale).norm() > doubleRounding || (whole && hasKeys(track.scale)))
        keyVector(track.scale, time, pose.scale, node.rest.scale, otherTimes);

    const Vec3 angles = toEuler(pose.turn, orderOf(track, node), nearAngles);
    if (!whole && (angles - anglesAt(track, node, time)).norm() <= 100 * doubleRounding)
        return;
    if (!hasKeys(track.turn))
        track.turn = EulerTrack{node.rotationOrder};
    if (auto* euler = std::get_if<EulerTrack>(&track.turn))
        keyVector(euler->angles, time, angles, Vec3::Zero(), otherTimes);
    else
        keyQuaternion(std::get<QuaternionTrack>(track.turn), time, pose.turn);
}

Vec3 anglesAt(const NodeTrack& track, const Node& node, double time) {
    const EulerTrack* euler = keyedEuler(track);
    return euler ? sample(euler->angles, time, Vec3::Zero()) : toEuler(sample(track.turn, time), node.rotationOrder);
}

EulerOrder orderOf(const NodeTrack& track, const Node& node) {
    const EulerTrack* euler = keyedEuler(track);
    return euler ? euler->order : node.rotationOrder;
}

void setKey(QuaternionTrack& track, const QuaternionKey& key) {
    takeKey(track, key.time);
    track.keys.insert(std::ranges::lower_bound(track.keys, key.time, {}, &QuaternionKey::time), key);
}

std::optional<QuaternionKey> takeKey(QuaternionTrack& track, double time) {
    auto found = std::ranges::lower_bound(track.keys, time, {}, &QuaternionKey::time);
    if (found != track.keys.begin() && (found == track.keys.end() || time - (found - 1)->time < found->time - time))
        --found;
    if (found == track.keys.end() || std::abs(found->time - time) > keyTimeTolerance)
        return std::nullopt;
    QuaternionKey key = *found;
    track.keys.erase(found);
    return key;
}

} // namespace sinew
