#include "core/ops/export/loop_seam.h"

#include "core/anim/channel.h"
#include "core/edit/characters.h"
#include "core/export/travel.h"
#include "core/math/quaternion.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

namespace sinew::ops {
namespace {

/// How a clip's last pose differs from its first.
class Seam {
public:
    Seam(const Document& document, const Shared<Clip>& clip, const Frame& rest,
         const std::optional<RootJoints>& rootJoints) {
        Evaluator evaluator;
        first_ = evaluator.evaluate(document, {clip->id, clip->start, false, Stage::Keys});
        last_ = evaluator.evaluate(document, {clip->id, clip->end, false, Stage::Keys});
        if (const auto travel = rootJoints ? findTravel(document, clip, rest, *rootJoints) : std::nullopt)
            stride_ = travel->at(clip->end) * travel->at(clip->start).inverse();
    }

    /// In the parent's space. A node that travels is measured against where one stride takes it.
    Vec3 offsetGap(int index) const {
        Vec3 local = last_.pose[index].offset - first_.pose[index].offset;
        const Affine parent = last_.spaceOf(index);
        if (!invertible(parent))
            return local;
        const Vec3 missed = parent.linear().inverse() *
                            (last_.worlds[index].translation() - stride_ * first_.worlds[index].translation());
        return missed.norm() < local.norm() / 2 ? missed : local;
    }

    double metres(int index) const { return (last_.spaceOf(index).linear() * offsetGap(index)).norm(); }

    double radians(int index) const {
        return std::min(first_.pose[index].turn.angularDistance(last_.pose[index].turn),
                        rotationOf(stride_ * first_.worlds[index]).angularDistance(rotationOf(last_.worlds[index])));
    }

    double growth(int index) const {
        return (last_.pose[index].scale - first_.pose[index].scale).norm() /
               std::max(first_.pose[index].scale.norm(), doubleRounding);
    }

private:
    Frame first_;
    Frame last_;
    Affine stride_ = Affine::Identity();
};

/// From 0 to 1 over the part of the range that has keys.
class Ramp {
public:
    Ramp(const auto& keys, TimeRange range)
        : span_{std::max(range.start, keys.front().time), std::min(range.end, keys.back().time)} {}

    double at(double time) const { return std::clamp((time - span_.start) * slope(), 0.0, 1.0); }
    double slope() const { return span_.length() > 0 ? 1 / span_.length() : 0; }

private:
    TimeRange span_;
};

void spreadGap(Curve& curve, double gap, TimeRange range) {
    const Ramp ramp(curve.keys(), range);
    std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
    for (Key& key : keys) {
        key.value -= gap * ramp.at(key.time);
        if (key.tangents >= TangentMode::Aligned) {
            key.inSlope -= gap * ramp.slope();
            key.outSlope -= gap * ramp.slope();
        }
    }
    curve = curve.withKeys(std::move(keys));
}

void spreadGap(QuaternionTrack& track, TimeRange range) {
    const Ramp ramp(track.keys, range);
    const Quat gap = sample(track, range.end).conjugate() * sample(track, range.start);
    for (QuaternionKey& key : track.keys) {
        const Quat part = slerp(Quat::Identity(), gap, ramp.at(key.time));
        key = {key.time, (key.value * part).normalized(), (Quat(key.inSlope) * part).coeffs(),
               (Quat(key.outSlope) * part).coeffs()};
    }
}

} // namespace

std::optional<NodeId> nodeJumpingAtSeam(const Document& document, const Shared<Clip>& clip, const Frame& rest) {
    const auto rootJoints = findRootJoints(rest, moverOf(document, *clip));
    const double size = rootJoints ? rootJoints->size : worldBounds(document, rest).diagonal().norm();
    const Seam seam(document, clip, rest, rootJoints);
    std::optional<NodeId> worst;
    double most = 1;
    for (int index = 0; index < rest.hierarchy->size(); ++index) {
        const double jump = std::max({seam.metres(index) / (0.005 * size), seam.radians(index) / (2 * radiansPerDegree),
                                      seam.growth(index) / 0.02});
        if (jump > most) {
            most = jump;
            worst = rest.hierarchy->node(index).id;
        }
    }
    return worst;
}

OperationInfo CloseLoop::info() {
    return {
        "close-loop", Message::tr("Close Loop"),
        Message::tr(
            "Makes a clip loop, and spreads any difference between its ends over its whole length. A walk keeps its stride.")};
}

Fields CloseLoop::fields() {
    return {{"clip", Message::tr("Clip"), &clip}};
}

void CloseLoop::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId id = resolve(document, clip);
    const Frame rest = Evaluator().evaluate(document);
    const Seam seam(document, Shared<Clip>(document.clip(id)), rest,
                    findRootJoints(rest, moverOf(document, document.clip(id))));
    Clip& target = document.editClip(id);
    const TimeRange range = target.range();
    for (auto& [node, held] : target.tracks) {
        NodeTrack& track = held.edit();
        const Vec3 offsetGap = seam.offsetGap(rest.hierarchy->indexOf(node));
        for (const TrackChannel channel : keyedChannels(track)) {
            Curve& curve = *curveOf(track, channel);
            double gap = curve.value(range.end) - curve.value(range.start);
            if (channel.property == PoseProperty::Offset)
                gap = offsetGap[channel.index];
            else if (channel.property == PoseProperty::Turn)
                gap = std::remainder(gap, 2 * pi);
            if (!channel.isStepped())
                spreadGap(curve, gap, range);
        }
        if (auto* quaternions = std::get_if<QuaternionTrack>(&track.turn); quaternions && !quaternions->keys.empty())
            spreadGap(*quaternions, range);
    }
    target.loops = true;
}

} // namespace sinew::ops
