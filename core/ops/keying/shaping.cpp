#include "core/ops/keying/shaping.h"

#include "core/anim/curve_cuts.h"
#include "core/anim/refit.h"
#include "core/anim/rotation_forms.h"
#include "core/ops/arguments.h"
#include "core/ops/keying/key_edit.h"

namespace sinew::ops {
namespace {

/// The slopes out of a span's first key and into its last, as multiples of its chord's, in the order of Ease.
/// 2 makes a parabola, 3 a cubic, and 4.70158 passes the end by a tenth.
constexpr std::array<std::array<double, 2>, 7> easeSlopes{
    {{0, 0}, {0, 2}, {2, 0}, {0, 3}, {3, 0}, {0, 4.70158}, {4.70158, 0}}};

Curve eased(const Curve& curve, std::span<const double> times, Ease ease) {
    std::vector<Key> keys(curve.keys().begin(), curve.keys().end());
    const auto [leaving, arriving] = easeSlopes[static_cast<std::size_t>(ease)];
    for (const double time : times.first(std::max<std::size_t>(times.size() - 1, 1))) {
        const std::size_t index = KeyTimes(curve.keys()).firstFrom(time);
        if (index + 1 == keys.size())
            continue;
        Key& from = keys[index];
        Key& to = keys[index + 1];
        const double chord = (to.value - from.value) / (to.time - from.time);
        from.outSlope = leaving * chord;
        to.inSlope = arriving * chord;
        from.interpolation = Interpolation::Cubic;
        from.tangents = to.tangents = TangentMode::Broken;
    }
    return curve.withKeys(std::move(keys));
}

Choice extrapolationChoice(std::optional<Extrapolation>& member) {
    return {member,
            {{"hold", Message::tr("Hold")},
             {"linear", Message::tr("Linear")},
             {"cycle", Message::tr("Cycle")},
             {"cycle-onward", Message::tr("Cycle onward")}}};
}

/// Those of `nodes`, or of all, whose turn has keys.
std::vector<NodeId> turningNodes(const Document& document, const Clip& clip, std::span<const NodeRef> nodes) {
    const std::vector<NodeId> named = resolveAny(document, nodes);
    std::vector<NodeId> turning;
    for (const auto& [node, track] : clip.tracks)
        if (hasKeys(track->turn) && (named.empty() || std::ranges::count(named, node) > 0))
            turning.push_back(node);
    return turning;
}

/// Quaternion keys cannot extrapolate, so what the curves play beyond their keys is written out.
RotationTrack writtenOut(RotationTrack turn, TimeRange range) {
    if (auto* euler = std::get_if<EulerTrack>(&turn))
        for (Curve& curve : euler->angles)
            if (curve.beyond() != Extrapolations())
                curve = cut(curve, range);
    return turn;
}

} // namespace

OperationInfo InsertKeys::info() {
    return {"insert-keys", Message::tr("Insert Keys"),
            Message::tr("Adds keys to curves without changing their shape.")};
}

Fields InsertKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"keys", Message::tr("Keys"), &keys}};
}

void InsertKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    for (const KeyRef& key : keys) {
        const NodeId node = resolve(document, key.node);
        NodeTrack& track = edit.track(node);
        std::vector<TrackChannel> channels = channelsWithKeys(track);
        std::erase_if(channels, [&](TrackChannel channel) { return key.channel.value_or(channel) != channel; });
        if (channels.empty())
            throw Error(Message::tr("“%1” has no such curve to add a key to.").arg(document.node(node).name));
        for (const TrackChannel channel : channels) {
            if (Curve* curve = curveOf(track, channel))
                insertKey(*curve, key.time);
            else
                insertKey(std::get<QuaternionTrack>(track.turn), key.time);
        }
    }
    edit.finish();
}

OperationInfo EaseKeys::info() {
    return {
        "ease-keys", Message::tr("Ease Keys"),
        Message::tr("Shapes the spans from the first given key of a curve to the last, or the one after a lone key.")};
}

Fields EaseKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"ease", Message::tr("Ease"),
             Choice(ease, {{"in-out", Message::tr("Slow start and stop")},
                           {"in", Message::tr("Slow start")},
                           {"out", Message::tr("Slow stop")},
                           {"strong-in", Message::tr("Very slow start")},
                           {"strong-out", Message::tr("Very slow stop")},
                           {"anticipate", Message::tr("Anticipate")},
                           {"overshoot", Message::tr("Overshoot")}})}};
}

void EaseKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    for (const auto& [node, chosen] : edit.find(keys, KeyEdit::Turns::AsCurves)) {
        for (const auto& [channel, times] : chosen) {
            Curve& curve = edit.curve(node, channel);
            curve = eased(curve, times, ease);
        }
    }
    edit.finish();
}

OperationInfo SetExtrapolation::info() {
    return {"set-extrapolation", Message::tr("Set Extrapolation"),
            Message::tr("Sets what curves do before their first key and after their last.")};
}

Fields SetExtrapolation::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys whose curves to change"), &keys},
            {"nodes", Message::tr("Nodes whose curves to change"), &nodes},
            {"before", Message::tr("Before"), extrapolationChoice(before)},
            {"after", Message::tr("After"), extrapolationChoice(after)}};
}

void SetExtrapolation::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    const bool loops = edit.clip().loops;
    const Extrapolation either = after.value_or(before.value_or(Extrapolation::Cycle));
    if (loops && !(cycles(either) && cycles(before.value_or(either))))
        throw Error(Message::tr("“%1” loops, so its curves cycle. Turn looping off first.").arg(edit.clip().name));
    KeyChoice choice = edit.find(keys, KeyEdit::Turns::AsCurves);
    for (const NodeRef& named : nodes) {
        const NodeId node = resolve(document, named);
        for (const TrackChannel channel : channelsWithKeys(edit.track(node)))
            choice[node].try_emplace(channel);
    }
    for (const auto& [node, chosen] : choice) {
        for (const auto& [channel, times] : chosen) {
            Curve& curve = edit.curve(node, channel);
            if (loops && (before || after))
                curve.setBeyond({either, either});
            else
                curve.setBeyond({before.value_or(curve.beyond().before), after.value_or(curve.beyond().after)});
        }
    }
    edit.finish();
}

OperationInfo EulerFilter::info() {
    return {"euler-filter", Message::tr("Euler Filter"),
            Message::tr("Removes flips and needless whole turns from rotation curves. Each key keeps its pose.")};
}

Fields EulerFilter::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"nodes", Message::tr("Nodes, or none for all"), &nodes}};
}

void EulerFilter::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    int changed = 0;
    for (const NodeId node : turningNodes(document, edit.clip(), nodes)) {
        const auto* euler = std::get_if<EulerTrack>(&edit.clip().track(node)->turn);
        if (!euler)
            continue;
        if (EulerTrack filtered = withoutFlips(*euler); filtered != *euler) {
            edit.track(node).turn = std::move(filtered);
            ++changed;
        }
    }
    context.report->note(changed == 0 ? Message::tr("No rotation flips.")
                                      : Message::tr("Rotations that no longer flip: %1.").arg(changed));
}

OperationInfo SetRotationForm::info() {
    return {"set-rotation-form", Message::tr("Set Rotation Form"),
            Message::tr("Makes rotations Euler curves that play the same, or joins their poses by slerp.")};
}

Fields SetRotationForm::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"nodes", Message::tr("Nodes, or none for all"), &nodes},
            {"form", Message::tr("Form"),
             Choice(form, {{"euler", Message::tr("Euler curves")}, {"slerp", Message::tr("Slerp")}})}};
}

void SetRotationForm::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    const std::vector<NodeId> turning = turningNodes(document, edit.clip(), nodes);
    double largest = 0;
    for (std::size_t done = 0; const NodeId node : turning) {
        context.progress.reach(static_cast<double>(done++) / turning.size());
        RotationTrack& turn = edit.track(node).turn;
        if (form == RotationForm::Euler && std::holds_alternative<EulerTrack>(turn))
            continue;
        const RotationTrack old = writtenOut(turn, edit.clip().range());
        if (form == RotationForm::Euler)
            turn = toEulerTrack(old, document.node(node).rotationOrder);
        else
            turn = toSlerpTrack(old);
        largest = std::max(largest, largestAngleBetween(old, turn));
    }
    context.report->note(Message::tr("Between their keys, the rotations changed by up to %1°.")
                             .arg(std::ceil(largest / radiansPerDegree * 1000) / 1000));
}

} // namespace sinew::ops
