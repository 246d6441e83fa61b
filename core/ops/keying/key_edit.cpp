#include "core/ops/keying/key_edit.h"

#include "core/anim/refit.h"

namespace sinew::ops {
namespace {

using References = std::vector<const KeyRef*>;

std::map<NodeId, References> byNode(const Document& document, std::span<const KeyRef> keys) {
    std::map<NodeId, References> groups;
    References* group = nullptr;
    for (const KeyRef& key : keys) {
        if (group == nullptr || group->back()->node != key.node)
            group = &groups[resolve(document, key.node)];
        group->push_back(&key);
    }
    return groups;
}

/// Returns the first reference that names no key, if there is one.
const KeyRef* choose(const NodeTrack& track, const References& keys, ChosenTimes& chosen) {
    const std::vector<TrackChannel> channels = channelsWithKeys(track);
    const KeyRef* missing = nullptr;
    for (const KeyRef* key : keys) {
        bool exists = false;
        for (const TrackChannel channel : channels) {
            const KeyTimes times = key->channel.value_or(channel) == channel ? KeyTimes(track, channel) : KeyTimes();
            if (const auto index = times.find(key->time)) {
                chosen[channel].push_back(times[*index]);
                exists = true;
            }
        }
        if (!exists && missing == nullptr)
            missing = key;
    }
    for (auto& [channel, times] : chosen) {
        std::ranges::sort(times);
        times.erase(std::ranges::unique(times).begin(), times.end());
    }
    return missing;
}

bool takesWholeTurns(ChosenTimes chosen) {
    const auto axis = [&](int index) -> const auto& { return chosen[{PoseProperty::Turn, index}]; };
    return axis(0) == axis(1) && axis(1) == axis(2);
}

bool isWholeStep(const Key& key) {
    return key.interpolation == Interpolation::Step && key.value == std::max(std::round(key.value), 0.0);
}

} // namespace

KeyEdit::KeyEdit(Document& document, const ClipRef& clip, const OperationContext& context)
    : document_(&document), id_(resolveKeys(document, clip)), report_(context.report), progress_(context.progress) {}

Curve& KeyEdit::curve(NodeId node, TrackChannel channel) {
    if (channel.property == PoseProperty::Turn)
        convertToEuler(node);
    NodeTrack& own = track(node);
    if (const MeshInstance* instance = document_->findMesh(node);
        instance != nullptr && channel.property == PoseProperty::Morph)
        own.morphs.resize(instance->morphAmounts.size());
    if (channel.property == PoseProperty::Setting)
        own.settings.resize(settingCount);
    Curve* found = curveOf(own, channel);
    if (!found)
        throw Error(Message::tr("“%1” has no morph target %2.").arg(document_->node(node).name, channel.index));
    return *found;
}

void KeyEdit::convertToEuler(NodeId node) {
    RotationTrack& turn = track(node).turn;
    if (hasKeys(turn) && std::holds_alternative<EulerTrack>(turn))
        return;
    const Node& subject = document_->node(node);
    RotationTrack euler = EulerTrack{subject.rotationOrder};
    if (hasKeys(turn)) {
        // This is the slow part of any edit, and edits go through the tracks in order.
        progress_.step(std::distance(clip().tracks.begin(), clip().tracks.find(node)), clip().tracks.size());
        euler = toEulerTrack(turn, subject.rotationOrder);
        const double degrees = largestAngleBetween(turn, euler) / radiansPerDegree;
        report_->warn(Message::tr("The rotation of “%1” is now Euler curves, within %2° of its quaternion keys.")
                          .arg(subject.name, std::ceil(degrees * 1000) / 1000),
                      node);
    }
    turn = std::move(euler);
}

KeyChoice KeyEdit::find(std::span<const KeyRef> keys, Turns turns) {
    KeyChoice choice;
    const auto reachesTurn = [](const KeyRef* key) {
        return key->channel.value_or(TrackChannel{PoseProperty::Turn}).property == PoseProperty::Turn;
    };
    for (const auto& [node, references] : byNode(*document_, keys)) {
        ChosenTimes& chosen = choice[node];
        const KeyRef* missing = choose(track(node), references, chosen);
        if (quaternionsOf(track(node)) != nullptr && std::ranges::any_of(references, reachesTurn) &&
            (turns == Turns::AsCurves || missing != nullptr || !takesWholeTurns(chosen))) {
            convertToEuler(node);
            missing = choose(track(node), references, chosen);
        }
        if (missing)
            throw Error(Message::tr("“%1” has no such key at %2 s.").arg(document_->node(node).name, missing->time));
    }
    return choice;
}

void KeyEdit::merge(NodeId node, NodeTrack keys) {
    const QuaternionTrack* own = quaternionsOf(track(node));
    const QuaternionTrack* added = quaternionsOf(keys);
    if (own != nullptr && hasKeys(keys.turn) && (added == nullptr || added->interpolation != own->interpolation))
        convertToEuler(node);
    mergeKeys(track(node), std::move(keys), document_->node(node).rotationOrder);
}

void KeyEdit::rework(std::span<const KeyRef> keys, Turns turns,
                     const std::function<NodeTrack(NodeTrack, const NodeTrack&)>& change) {
    for (const auto& [node, chosen] : find(keys, turns)) {
        const Shared<NodeTrack> whole = clip().tracks.at(node);
        merge(node, change(takeKeys(track(node), chosen), *whole));
    }
    finish();
}

void KeyEdit::finish() {
    auto& tracks = document_->editClip(id_).tracks;
    std::erase_if(tracks, [](const auto& entry) { return entry.second->empty(); });
    for (auto& [node, each] : tracks) {
        for (const Setting setting : {Setting::Parent, Setting::Visible}) {
            const Curve* curve = curveOf(*each, TrackChannel::of(setting));
            if (curve == nullptr || std::ranges::all_of(curve->keys(), isWholeStep))
                continue;
            std::vector<Key> keys;
            keys.reserve(curve->keys().size());
            for (const Key& key : curve->keys())
                keys.push_back({key.time, std::max(std::round(key.value), 0.0), 0, 0, Interpolation::Step});
            Curve stepped = curve->withKeys(std::move(keys));
            editSetting(each.edit(), setting) = std::move(stepped);
        }
    }
}

} // namespace sinew::ops
