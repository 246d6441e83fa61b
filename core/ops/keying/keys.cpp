#include "core/ops/keying/keys.h"

#include "core/anim/retiming.h"
#include "core/anim/value_ranges.h"
#include "core/document/aids.h"
#include "core/ops/keying/key_edit.h"

namespace sinew::ops {
namespace {

using Turns = KeyEdit::Turns;

void reshapeKey(Curve& curve, std::size_t index, const SetTangents& change, double displayFactor) {
    Key key = curve.keys()[index];
    if (change.shape == KeyShape::Linear || change.shape == KeyShape::Step) {
        key.interpolation = change.shape == KeyShape::Linear ? Interpolation::Linear : Interpolation::Step;
        curve.set(key);
        return;
    }
    // A straight span into this key becomes a cubic of the same shape, so that the tangent has something to bend.
    if (index > 0 && curve.keys()[index - 1].interpolation == Interpolation::Linear) {
        Key before = curve.keys()[index - 1];
        before.outSlope = key.inSlope = curve.span(index - 1).m0;
        before.interpolation = Interpolation::Cubic;
        before.tangents = TangentMode::Broken;
        curve.set(before);
    }
    if (key.interpolation == Interpolation::Linear && index + 1 < curve.keys().size()) {
        Key after = curve.keys()[index + 1];
        after.inSlope = key.outSlope = curve.span(index).m0;
        after.tangents = TangentMode::Broken;
        curve.set(after);
    }
    key.interpolation = Interpolation::Cubic;
    key.tangents = static_cast<TangentMode>(change.shape);
    if (change.inSlope)
        key.inSlope = *change.inSlope / displayFactor;
    if (change.outSlope)
        key.outSlope = *change.outSlope / displayFactor;
    else if (change.inSlope && change.shape == KeyShape::Aligned)
        key.outSlope = key.inSlope;
    curve.set(key);
}

} // namespace

OperationInfo SetKey::info() {
    return {"set-key", Message::tr("Set Key Value"),
            Message::tr("Adds or changes one key of one channel. Turns are in degrees.")};
}

Fields SetKey::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"node", Message::tr("Node"), &node},
            {"channel", Message::tr("Channel"), &channel},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"value", Message::tr("Value"), &value}};
}

void SetKey::apply(Document& document, const OperationContext& context) const {
    const NodeId subject = resolve(document, node);
    KeyEdit edit(document, clip, context);
    Curve& curve = edit.curve(subject, channel);
    const NodeTrack before = edit.track(subject);
    curve.setValue(time, value / channel.displayFactor());
    shapeNewKeys(document.editClip(edit.clip().id), subject, before, document.aids->newKeys);
    edit.finish();
}

OperationInfo MoveKeys::info() {
    return {"move-keys", Message::tr("Move Keys"),
            Message::tr("Moves keys in time and value. A key that lands on another replaces it.")};
}

Fields MoveKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"later", Message::tr("Later by"), &later, Unit::Seconds},
            {"higher", Message::tr("Higher by"), &higher},
            {"normalised", Message::tr("Count the height in halves of each curve's range"), &normalised}};
}

void MoveKeys::apply(Document& document, const OperationContext& context) const {
    const auto move = [&](NodeTrack chosen, const NodeTrack& whole) {
        for (const TrackChannel channel : keyedChannels(chosen)) {
            const double unit = normalised ? normalUnit(rangeOf(curveOf(whole, channel)->keys()), channel)
                                           : 1 / channel.displayFactor();
            *curveOf(chosen, channel) = curveOf(chosen, channel)->scaled(1, higher * unit);
        }
        return retimed(std::move(chosen), {1, later});
    };
    KeyEdit(document, clip, context).rework(keys, higher == 0 ? Turns::AsTheyAre : Turns::AsCurves, move);
}

OperationInfo DeleteKeys::info() {
    return {"delete-keys", Message::tr("Delete Keys"), Message::tr("Deletes keys from a clip.")};
}

Fields DeleteKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"keys", Message::tr("Keys"), &keys}};
}

void DeleteKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit(document, clip, context).rework(keys, Turns::AsTheyAre, [](const NodeTrack&, const NodeTrack&) {
        return NodeTrack();
    });
}

KeyShape shapeOf(const Key& key) {
    if (key.interpolation == Interpolation::Cubic)
        return static_cast<KeyShape>(key.tangents);
    return key.interpolation == Interpolation::Linear ? KeyShape::Linear : KeyShape::Step;
}

OperationInfo SetTangents::info() {
    return {"set-tangents", Message::tr("Set Tangents"),
            Message::tr("Shapes the curve at keys. Slopes are per second, and in degrees for turns.")};
}

Fields SetTangents::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"shape", Message::tr("Tangents"),
             Choice(shape, {{"auto", Message::tr("Auto")},
                            {"catmull-rom", Message::tr("Catmull-Rom")},
                            {"flat", Message::tr("Flat")},
                            {"aligned", Message::tr("Aligned")},
                            {"broken", Message::tr("Broken")},
                            {"linear", Message::tr("Linear")},
                            {"step", Message::tr("Stepped")}})},
            {"in-slope", Message::tr("Slope into the key"), &inSlope},
            {"out-slope", Message::tr("Slope out of the key"), &outSlope}};
}

void SetTangents::apply(Document& document, const OperationContext& context) const {
    if ((inSlope || outSlope) && shape != KeyShape::Aligned && shape != KeyShape::Broken)
        throw Error(Message::tr("Slopes can be given only for aligned or broken tangents."));
    KeyEdit edit(document, clip, context);
    for (const auto& [node, chosen] : edit.find(keys, Turns::AsCurves)) {
        for (const auto& [channel, times] : chosen) {
            Curve& curve = edit.curve(node, channel);
            for (const double time : times)
                reshapeKey(curve, KeyTimes(curve.keys()).firstFrom(time), *this, channel.displayFactor());
        }
    }
    edit.finish();
}

} // namespace sinew::ops
