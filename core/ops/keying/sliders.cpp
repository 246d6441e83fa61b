#include "core/ops/keying/sliders.h"

#include "core/anim/key_times.h"
#include "core/ops/keying/key_edit.h"
#include "core/ops/keying/keys.h"

namespace sinew::ops {
namespace {

/// Rounds of averaging at the slider's end. Each leaves half of a lone spike.
constexpr int smoothingRounds = 4;

double onChord(const Key& from, const Key& to, double time) {
    return from.time == to.time ? from.value
                                : std::lerp(from.value, to.value, (time - from.time) / (to.time - from.time));
}

/// `run` is some keys in a row. Where the curve has no key before or after it, its own end stands in.
void adjustRun(std::span<Key> run, const Key& before, const Key& after, KeyAdjustment adjustment, double amount) {
    const double chord = before.time == after.time ? 0 : (after.value - before.value) / (after.time - before.time);
    const bool pushes = adjustment == KeyAdjustment::Push;
    const double kept = pushes ? 1 + amount : 1 - std::abs(amount);
    const double flat = pushes ? chord : 0;
    for (Key& key : run) {
        const double base = pushes ? onChord(before, after, key.time) : (amount < 0 ? before : after).value;
        key.value = base + kept * (key.value - base);
        key.inSlope = flat + kept * (key.inSlope - flat);
        key.outSlope = flat + kept * (key.outSlope - flat);
    }
}

/// The curve's ends stay.
void smoothRun(std::vector<Key>& keys, std::size_t first, std::size_t end, double amount) {
    for (int round = 0; round < (amount > 0 ? smoothingRounds : 1); ++round) {
        const std::vector<Key> old = keys;
        for (std::size_t index = std::max<std::size_t>(first, 1); index < end && index + 1 < keys.size(); ++index) {
            const Key& before = old[index - 1];
            const Key& after = old[index + 1];
            const double chord = (after.value - before.value) / (after.time - before.time);
            Key& key = keys[index];
            key.value = std::lerp(key.value, onChord(before, after, key.time), amount / 2);
            key.inSlope = std::lerp(key.inSlope, chord, amount / 2);
            key.outSlope = std::lerp(key.outSlope, chord, amount / 2);
        }
    }
}

Curve adjusted(const Curve& curve, std::span<const double> times, KeyAdjustment adjustment, double amount) {
    const std::span<const Key> old = curve.keys();
    std::vector<Key> keys(old.begin(), old.end());
    const auto isChosen = [&](std::size_t index) {
        return index < old.size() && std::ranges::binary_search(times, old[index].time);
    };
    for (std::size_t first = 0, end = 0; first < keys.size(); first = std::max(end, first + 1)) {
        for (end = first; isChosen(end);)
            ++end;
        if (end > first && adjustment == KeyAdjustment::Smooth)
            smoothRun(keys, first, end, amount);
        else if (end > first)
            adjustRun(std::span(keys).subspan(first, end - first), old[first > 0 ? first - 1 : 0],
                      old[std::min(end, old.size() - 1)], adjustment, amount);
    }
    return curve.withKeys(std::move(keys));
}

} // namespace

OperationInfo AdjustKeys::info() {
    return {"adjust-keys", Message::tr("Adjust Keys"),
            Message::tr("Pushes or pulls keys, smooths them, or blends them to the key before or after.")};
}

Fields AdjustKeys::fields() {
    return {
        {"clip", Message::tr("Clip"), &clip},
        {"keys", Message::tr("Keys"), &keys},
        {"adjustment", Message::tr("Kind"),
         Choice(adjustment,
                {{"push", Message::tr("Push")}, {"smooth", Message::tr("Smooth")}, {"blend", Message::tr("Blend")}})},
        {"amount",
         Message::tr("Amount; below 0 pulls, roughens or goes to the key before"),
         &amount,
         Unit::None,
         {-1, 1}}};
}

void AdjustKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    for (const auto& [node, chosen] : edit.find(keys, KeyEdit::Turns::AsCurves)) {
        for (const auto& [channel, times] : chosen) {
            if (channel.isStepped())
                continue;
            Curve& curve = edit.curve(node, channel);
            curve = adjusted(curve, times, adjustment, amount);
        }
    }
    edit.finish();
}

OperationInfo OverlapKeys::info() {
    return {"overlap-keys", Message::tr("Overlap Keys"),
            Message::tr("Makes each node's keys lag behind those of the node above it, as along a tail or an arm.")};
}

Fields OverlapKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"lag", Message::tr("Lag from one node to the next"), &lag, Unit::Seconds, {-100, 100}}};
}

std::map<NodeId, double> OverlapKeys::delays(const Document& document) const {
    std::map<NodeId, double> later;
    for (const KeyRef& key : keys)
        later[resolve(document, key.node)] = 0;
    for (auto& [node, delay] : later)
        for (NodeId above = document.node(node).parent; above; above = document.node(above).parent)
            delay += later.contains(above) ? lag : 0;
    return later;
}

void OverlapKeys::apply(Document& document, const OperationContext& context) const {
    const std::map<NodeId, double> later = delays(document);
    std::map<double, MoveKeys> moves;
    for (const KeyRef& key : keys)
        if (const double delay = later.at(resolve(document, key.node)); delay != 0)
            moves.try_emplace(delay, MoveKeys{.clip = clip, .later = delay}).first->second.keys.push_back(key);
    if (moves.empty() && lag != 0)
        throw Error(Message::tr("Overlap needs the keys of several nodes, one under another."));
    for (const auto& [delay, move] : moves)
        move.apply(document, context);
}

} // namespace sinew::ops
