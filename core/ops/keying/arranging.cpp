#include "core/ops/keying/arranging.h"

#include "core/anim/retiming.h"
#include "core/anim/value_ranges.h"
#include "core/edit/pose_mirror.h"
#include "core/edit/shape_keys.h"
#include "core/ik/control_rig.h"
#include "core/io/key_text.h"
#include "core/ops/keying/followed_twins.h"
#include "core/ops/keying/key_edit.h"

namespace sinew::ops {
namespace {

using Turns = KeyEdit::Turns;
using Tracks = std::map<NodeId, NodeTrack>;

Tracks copiesOf(Document document, const ClipRef& clip, std::span<const KeyRef> keys) {
    Report unread;
    KeyEdit edit(document, clip, {&unread});
    Tracks copies;
    for (const auto& [node, chosen] : edit.find(keys, Turns::AsTheyAre))
        copies[node] = takeKeys(edit.track(node), chosen);
    return copies;
}

/// Moved in time, on the other side if need be, and without morph targets that the node lacks.
Tracks placed(const Tracks& copies, const Document& document, double later, bool mirrored) {
    const std::unique_ptr<PoseMirror> mirror = mirrored ? std::make_unique<PoseMirror>(document) : nullptr;
    Tracks result;
    for (const auto& [from, keys] : copies) {
        const NodeId node = mirror ? mirror->twinOf(from) : from;
        NodeTrack track = retimed(mirror ? (*mirror)(from, keys) : keys, {1, later});
        const MeshInstance* instance = document.findMesh(node);
        if (mirror)
            track = withShapeSidesSwapped(std::move(track), document.findMesh(from), instance);
        track.morphs.resize(instance != nullptr && !track.morphs.empty() ? instance->morphAmounts.size() : 0);
        if (!track.empty())
            result[node] = std::move(track);
    }
    return result;
}

Tracks followingTwins(Tracks tracks, bool mirrored, Document& document) {
    if (!mirrored || document.controlRig->switches.empty())
        return tracks;
    const PoseMirror mirror(document);
    for (auto& [node, track] : tracks)
        followTwins(document, mirror, node, track);
    return tracks;
}

/// `heir`, if any, takes the keys on its node of the same name.
NodeId nodeFor(const CopiedTrack& copy, const Document& document, CharacterId heir) {
    if (const NodeId own = heir ? within(document, heir, copy.name).id : NodeId())
        return own;
    if (const Node* same = document.findNode(copy.node); same != nullptr && same->name == copy.name)
        return copy.node;
    const auto named = std::ranges::find(*document.nodes, copy.name, &Node::name);
    return named == document.nodes->end() ? NodeId() : named->id;
}

/// None where some of the keys are that character's own.
CharacterId heirOf(std::span<const CopiedTrack> copies, const Document& document, const CharacterRef& character) {
    const CharacterId wanted = resolveOptional(document, character);
    const auto isOwn = [&](const CopiedTrack& copy) {
        const Node* node = document.findNode(copy.node);
        return node != nullptr && node->character == wanted;
    };
    return std::ranges::any_of(copies, isOwn) ? CharacterId() : wanted;
}

Tracks tracksToPaste(const PasteKeys& paste, const Document& document, Report& report) {
    const std::vector<CopiedTrack> copies = readKeyText(paste.text);
    if (!paste.onto.empty() && copies.size() > 1)
        throw Error(
            Message::tr("Only one node's keys can be pasted onto others, and these are from %1.").arg(copies.size()));
    Tracks tracks;
    for (const NodeRef& node : paste.onto)
        tracks[resolve(document, node)] = copies.front().keys;
    const CharacterId heir = heirOf(copies, document, paste.character);
    double first = HUGE_VAL;
    std::vector<std::string> strangers;
    for (const CopiedTrack& copy : copies) {
        first = std::min(first, extentOf(copy.keys).start);
        if (!paste.onto.empty())
            continue;
        if (const NodeId node = nodeFor(copy, document, heir))
            tracks[node] = copy.keys;
        else
            strangers.push_back(copy.name);
    }
    if (tracks.empty())
        throw Error(Message::tr("There is no node named “%1”.").arg(copies.front().name));
    if (!strangers.empty())
        report.warn(Message::tr("Nodes that are not here got no keys: %1, first of all “%2”.")
                        .arg(strangers.size(), strangers.front()));
    return placed(tracks, document, paste.time - first, paste.mirrored);
}

/// The keys of `track` that lie under `added`, there or `period` earlier or later.
ChosenTimes covered(const NodeTrack& track, const NodeTrack& added, double period) {
    ChosenTimes chosen;
    for (const TrackChannel channel : channelsWithKeys(added)) {
        const KeyTimes times(added, channel);
        for (const double shift : {-period, 0.0, period})
            std::ranges::copy(
                KeyTimes(track, channel)
                    .within({times[0] + shift - keyTimeTolerance, times[times.size() - 1] + shift + keyTimeTolerance}),
                std::back_inserter(chosen[channel]));
        std::ranges::sort(chosen[channel]);
    }
    return chosen;
}

} // namespace

OperationInfo ScaleKeys::info() {
    return {"scale-keys", Message::tr("Scale Keys"),
            Message::tr("Stretches keys in time about a pivot, and in value about their middle.")};
}

Fields ScaleKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"pivot", Message::tr("Pivot"), &pivot, Unit::Seconds},
            {"factor", Message::tr("Times as long"), &factor, Unit::None, {-1e3, 1e3}},
            {"value-factor", Message::tr("Times as high"), &valueFactor, Unit::None, {-1e3, 1e3}},
            {"snap", Message::tr("Put keys on whole frames"), &snap}};
}

void ScaleKeys::apply(Document& document, const OperationContext& context) const {
    constexpr double leastFactor = 1e-3; // below it, keys a few frames apart fall on one time
    if (std::abs(factor) < leastFactor)
        throw Error(Message::tr("Keys cannot be scaled to no time at all."));
    KeyEdit edit(document, clip, context);
    const double rate = edit.clip().framesPerSecond;
    edit.rework(keys, valueFactor == 1 ? Turns::AsTheyAre : Turns::AsCurves, [&](NodeTrack chosen, const NodeTrack&) {
        for (const TrackChannel channel : keyedChannels(chosen)) {
            Curve& curve = *curveOf(chosen, channel);
            curve = curve.scaled(valueFactor, (1 - valueFactor) * rangeOf(curve.keys()).middle());
        }
        chosen = retimed(std::move(chosen), TimeMap::about(pivot, factor));
        return snap ? snappedToFrames(chosen, rate) : chosen;
    });
}

OperationInfo SnapKeys::info() {
    return {"snap-keys", Message::tr("Snap Keys to Frames"), Message::tr("Puts each key on its nearest frame.")};
}

Fields SnapKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"keys", Message::tr("Keys"), &keys}};
}

void SnapKeys::apply(Document& document, const OperationContext& context) const {
    ScaleKeys{.clip = clip, .keys = keys, .snap = true}.apply(document, context);
}

OperationInfo DuplicateKeys::info() {
    return {"duplicate-keys", Message::tr("Duplicate Keys"),
            Message::tr("Repeats keys at another time, or on the other side.")};
}

Fields DuplicateKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"keys", Message::tr("Keys"), &keys},
            {"later", Message::tr("Later by"), &later, Unit::Seconds},
            {"mirrored", Message::tr("Mirrored"), &mirrored}};
}

void DuplicateKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    Tracks copies = placed(copiesOf(document, clip, keys), document, later, mirrored);
    for (auto& [node, track] : followingTwins(std::move(copies), mirrored, document))
        edit.merge(node, std::move(track));
    edit.finish();
}

std::string copiedKeys(const Document& document, ClipId clip, std::span<const KeyRef> keys) {
    std::vector<CopiedTrack> copies;
    for (auto& [node, track] : copiesOf(document, clip, keys))
        copies.push_back({document.node(node).name, node, std::move(track)});
    return writeKeyText(copies);
}

OperationInfo PasteKeys::info() {
    return {"paste-keys", Message::tr("Paste Keys"),
            Message::tr("Puts copied keys into a clip, in place of those that lie under them.")};
}

Fields PasteKeys::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"text", Message::tr("The keys, as the editor copies them"), &text},
            {"time", Message::tr("Time of the first key"), &time, Unit::Seconds},
            {"mirrored", Message::tr("Mirrored"), &mirrored},
            {"onto", Message::tr("Other nodes to paste onto"), &onto},
            characterField(character)};
}

void PasteKeys::apply(Document& document, const OperationContext& context) const {
    KeyEdit edit(document, clip, context);
    const double period = edit.clip().loops ? edit.clip().range().length() : 0;
    Tracks tracks = tracksToPaste(*this, document, *context.report);
    for (const auto& [node, added] : followingTwins(std::move(tracks), mirrored, document)) {
        // The axes that are not pasted keep their keys, which quaternions could not.
        if (hasKeys(added.turn) && quaternionsOf(added) == nullptr)
            edit.convertToEuler(node);
        takeKeys(edit.track(node), covered(edit.track(node), added, period));
        edit.merge(node, added);
    }
    edit.finish();
}

KeyChoice PasteKeys::pasted(const Document& document) const {
    Report unread;
    KeyChoice choice;
    for (const auto& [node, track] : tracksToPaste(*this, document, unread))
        for (const TrackChannel channel : channelsWithKeys(track))
            choice[node][channel] = KeyTimes(track, channel).within({-HUGE_VAL, HUGE_VAL});
    return choice;
}

} // namespace sinew::ops
