#include "core/anim/clip_sampler.h"

#include "core/anim/layers.h"

#include <algorithm>
#include <hwy/cache_control.h>

namespace sinew {
namespace {

bool moves(const Curve& curve) {
    return std::ranges::any_of(curve.keys(), [&](const Key& key) {
        return key.value != curve.keys().front().value || key.inSlope != 0 || key.outSlope != 0;
    });
}

bool moves(const RotationTrack& track) {
    const auto* quaternions = std::get_if<QuaternionTrack>(&track);
    if (!quaternions || quaternions->interpolation == Interpolation::Cubic)
        return hasKeys(track);
    return std::ranges::any_of(quaternions->keys,
                               [&](const QuaternionKey& key) { return key.value != quaternions->keys.front().value; });
}

/// Moves `span` to the key that begins the span around `time`. Returns false outside the keys.
template <class AnyKey>
bool seek(std::span<const AnyKey> keys, double time, std::size_t& span) {
    if (time < keys.front().time || time >= keys.back().time)
        return false;
    if (time >= keys[span + 1].time)
        ++span;
    if (time < keys[span].time || time >= keys[span + 1].time)
        span = std::ranges::upper_bound(keys, time, {}, &AnyKey::time) - keys.begin() - 1;
    return true;
}

} // namespace

ClipSampler::ClipSampler(Shared<Clip> clip, Shared<Hierarchy> hierarchy)
    : clip_(std::move(clip)), hierarchy_(std::move(hierarchy)), still_(restPose(*hierarchy_)) {
    for (const auto& [node, track] : clip_->tracks) {
        const auto index = hierarchy_->find(node);
        if (!index)
            continue;
        still_[*index] = track->sample(clip_->start, hierarchy_->node(*index).rest);
        for (int axis = 0; axis < 3; ++axis) {
            if (moves(track->offset[axis]))
                curves_.push_back({*index, &NodePose::offset, axis, &track->offset[axis]});
            if (moves(track->scale[axis]))
                curves_.push_back({*index, &NodePose::scale, axis, &track->scale[axis]});
        }
        if (!moves(track->turn))
            continue;
        MovingTurn& turn = turns_.emplace_back(MovingTurn{*index, &track->turn});
        if (const auto* quaternions = std::get_if<QuaternionTrack>(turn.track);
            quaternions != nullptr && quaternions->interpolation == Interpolation::Linear)
            turn.slerped = quaternions->keys;
    }
    arcs_.resize((turns_.size() + shortArc::Block::size - 1) / shortArc::Block::size);
}

bool ClipSampler::MovingTurn::moveTo(double time, shortArc::Block& arcs, std::size_t lane) {
    if (onArc && time >= arcs.start[lane] && time < arcs.end[lane])
        return true;
    if (onArc && time >= arcs.end[lane] && span + 2 < slerped.size() && time < slerped[span + 2].time)
        ++span;
    else if (slerped.empty() || !seek(slerped, time, span))
        return false;
    const QuaternionKey& from = slerped[span];
    const QuaternionKey& to = slerped[span + 1];
#pragma GCC unroll 4
    for (int part = 0; part < 4; ++part) {
        arcs.from[part][lane] = from.value.coeffs()[part];
        arcs.to[part][lane] = to.value.coeffs()[part];
    }
    arcs.start[lane] = from.time;
    arcs.end[lane] = to.time;
    // Playback comes to the next key soon, and a long take's keys are far from the processor.
    if (span + 2 < slerped.size()) {
        hwy::Prefetch(&slerped[span + 2].time);
        hwy::Prefetch(&slerped[span + 2].value.w());
    }
    return shortArc::suits(from.value, to.value);
}

[[gnu::flatten]] Pose ClipSampler::sample(double time) {
    Pose pose = still_;
    for (auto& [node, vector, axis, curve, span] : curves_) {
        double& value = (pose[node].*vector)[axis];
        if (!seek(curve->keys(), time, span)) {
            value = curve->value(time);
        } else if (const Key& from = curve->keys()[span]; from.interpolation == Interpolation::Linear) {
            const Key& to = curve->keys()[span + 1];
            value = from.value + (to.value - from.value) * ((time - from.time) / (to.time - from.time));
        } else {
            value = curve->span(span).value(time);
        }
    }
    constexpr std::size_t lanes = shortArc::Block::size;
    const std::span turns(turns_);
    const std::span arcs(arcs_);
    for (std::size_t each = 0; each < turns.size(); ++each) {
        MovingTurn& turn = turns[each];
        turn.onArc = turn.moveTo(time, arcs[each / lanes], each % lanes);
        if (!turn.onArc)
            pose[turn.node].turn = sinew::sample(*turn.track, time);
    }
    shortArc::sample(arcs, time);
    for (std::size_t each = 0; each < turns.size(); ++each) {
        const auto& [x, y, z, w] = arcs[each / lanes].sampled;
        if (const std::size_t lane = each % lanes; turns[each].onArc)
            pose[turns[each].node].turn = Quat(w[lane], x[lane], y[lane], z[lane]);
    }
    playLayers(*clip_, *hierarchy_, time, pose);
    return pose;
}

} // namespace sinew
