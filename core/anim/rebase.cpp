#include "core/anim/rebase.h"

#include "core/anim/refit.h"
#include "core/math/rounding.h"

namespace sinew {
namespace {

/// Of the longest offset: what a refit may miss by, a hundredth of a millimetre in a metre.
constexpr double rebaseFitShare = 1e-5;

bool turnsNothing(const Quat& rotation) {
    return rotation.vec().norm() < floatRounding;
}

VectorTrack mapped(VectorTrack track, const Affine& map) {
    const bool shifts = !map.translation().isZero(floatRounding);
    if (shifts) // an axis without keys would otherwise stay at the new rest
        for (Curve& curve : track)
            if (curve.empty())
                curve.setValue(0, 0);
    if (map.linear().isDiagonal(floatRounding)) {
        for (int axis = 0; axis < 3; ++axis)
            track[axis] = track[axis].scaled(map(axis, axis), map.translation()[axis]);
        return track;
    }
    const auto valueAt = [&](double time) { return Vec3(map * sample(track, time, Vec3::Zero())); };
    const std::vector<double> times = keyTimes(track);
    double size = floatRounding;
    for (const double time : times)
        size = std::max(size, valueAt(time).norm());
    return extrapolatingAs(track, refitVectors(valueAt, times, rebaseFitShare * size));
}

RotationTrack turned(RotationTrack track, const Quat& before, const Quat& after) {
    if (const auto* euler = std::get_if<EulerTrack>(&track)) {
        std::vector<double> times = keyTimes(track);
        if (times.empty() && !turnsNothing(before * after))
            times.push_back(0);
        const auto turnAt = [&](double time) { return before * sample(*euler, time) * after; };
        return EulerTrack{euler->order,
                          extrapolatingAs(euler->angles, refitRotations(turnAt, times, euler->order).angles)};
    }
    for (QuaternionKey& key : std::get<QuaternionTrack>(track).keys) {
        key.value = (before * key.value * after).normalized();
        key.inSlope = (before * Quat(key.inSlope) * after).coeffs();
        key.outSlope = (before * Quat(key.outSlope) * after).coeffs();
    }
    return track;
}

} // namespace

Rebase Rebase::keepingMotion(const Affine& oldParent, const Affine& oldWorld, const Affine& newParent,
                             const Affine& newWorld) {
    Rebase rebase;
    if (invertible(newParent))
        rebase.offset.linear() = newParent.linear().inverse() * oldParent.linear();
    rebase.afterTurn = decompose(oldWorld).transform.rotation.conjugate() * decompose(newWorld).transform.rotation;
    rebase.beforeTurn = rebase.afterTurn.conjugate();
    return rebase;
}

bool Rebase::changesNothing() const {
    return offset.matrix().isIdentity(floatRounding) && turnsNothing(beforeTurn) && turnsNothing(afterTurn) &&
           scale.isOnes(floatRounding);
}

NodePose Rebase::operator()(const NodePose& pose) const {
    return {offset * pose.offset, (beforeTurn * pose.turn * afterTurn).normalized(), scale.cwiseProduct(pose.scale)};
}

NodeTrack Rebase::operator()(NodeTrack track) const {
    if (!offset.matrix().isIdentity(floatRounding))
        track.offset = mapped(std::move(track.offset), offset);
    if (!turnsNothing(beforeTurn) || !turnsNothing(afterTurn))
        track.turn = turned(std::move(track.turn), beforeTurn, afterTurn);
    if (!scale.isOnes(floatRounding))
        for (int axis = 0; axis < 3; ++axis)
            track.scale[axis] = track.scale[axis].scaled(scale[axis]);
    return track;
}

} // namespace sinew
