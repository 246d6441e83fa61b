#include "core/ops/keying/whole_clips.h"

#include "core/anim/retiming.h"
#include "core/base/progress.h"
#include "core/document/export_settings.h"
#include "core/document/physics.h"
#include "core/edit/characters.h"
#include "core/edit/naming.h"
#include "core/edit/pose_mirror.h"
#include "core/edit/shape_keys.h"
#include "core/ops/arguments.h"
#include "core/ops/keying/followed_twins.h"
#include "core/ops/physics/following.h"
#include "core/ops/physics/simulation.h"
#include "core/ops/posing/world_keys.h"
#include "core/rig/sides.h"

namespace sinew::ops {
namespace {

void swapSides(std::vector<NodeId>& nodes, const PoseMirror& mirror) {
    for (NodeId& node : nodes)
        node = mirror.twinOf(node);
    std::ranges::sort(nodes);
}

void swapSides(Clip& clip, const Document& document, const PoseMirror& mirror, const Progress& progress) {
    const std::map<NodeId, Shared<NodeTrack>> tracks = std::exchange(clip.tracks, {});
    for (const auto& [node, track] : tracks) {
        progress.step(clip.tracks.size(), tracks.size());
        const NodeId twin = mirror.twinOf(node);
        clip.tracks[twin] = mirror.covers(node) ? withShapeSidesSwapped(mirror(node, *track), document.findMesh(node),
                                                                        document.findMesh(twin))
                                                : *track;
    }
    for (auto& [foot, contacts] : std::exchange(clip.contacts, {}))
        clip.contacts[mirror.twinOf(foot)] = std::move(contacts);
    for (ClipEvent& event : clip.events)
        event.name = mirroredName(event.name).value_or(event.name);
    swapSides(clip.ikOn, mirror);
    for (ClipLayer& layer : clip.layers) {
        swapSides(layer.keys.edit(), document, mirror, progress.part(1, 1));
        swapSides(layer.mask, mirror);
    }
}

Field eventField(int& event) {
    return {"event", Message::tr("Event, counted from 0"), &event, Unit::None, {0, 1e6}};
}

ClipEvent takeEvent(Clip& clip, int index) {
    if (index >= std::ssize(clip.events))
        throw Error(Message::tr("“%1” has no event %2.").arg(clip.name, index));
    ClipEvent event = clip.events[index];
    clip.events.erase(clip.events.begin() + index);
    return event;
}

void putEvent(Clip& clip, const ClipEvent& event) {
    requireName(event.name);
    clip.events.insert(std::ranges::upper_bound(clip.events, event.time, {}, &ClipEvent::time), event);
}

} // namespace

OperationInfo DuplicateClip::info() {
    return {"duplicate-clip", Message::tr("Duplicate Clip"), Message::tr("Adds a copy of a clip after the others.")};
}

Fields DuplicateClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, {"name", Message::tr("Name"), &name}};
}

void DuplicateClip::apply(Document& document, const OperationContext& /*context*/) const {
    Clip copy = document.clip(resolve(document, clip));
    copy.id = document.newId<ClipId>();
    copy.name = freeName(name.empty() ? copy.name : name, clipNames(document));
    for (ClipLayer& layer : copy.layers)
        layer.keys.edit().id = document.newId<ClipId>();
    copyClipPhysics(document, resolve(document, clip), copy.id);
    if (const auto additive = document.exportSettings->additive; additive.contains(resolve(document, clip)))
        document.exportSettings.edit().additive[copy.id] = additive.at(resolve(document, clip));
    document.clips.emplace_back(std::move(copy));
}

OperationInfo TrimClip::info() {
    return {"trim-clip", Message::tr("Trim Clip"),
            Message::tr("Removes all that lies outside a clip's range. The motion inside stays as it is.")};
}

Fields TrimClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"start", Message::tr("New start"), &start, Unit::Seconds},
            {"end", Message::tr("New end"), &end, Unit::Seconds}};
}

void TrimClip::apply(Document& document, const OperationContext& context) const {
    const Document before = document;
    Clip& target = document.editClip(resolve(document, clip));
    const TimeRange range{start.value_or(target.start), end.value_or(target.end)};
    if (range.length() < 0)
        throw Error(Message::tr("A clip cannot end before it starts."));
    if (target.loops && range != target.range()) {
        target.loops = false;
        context.report->note(Message::tr("“%1” is no longer one cycle, so it no longer loops.").arg(target.name));
    }
    target = trimmed(target, range);
    if (range.start != before.clip(target.id).start)
        keepFollowers(document, target.id, before, target.id);
}

OperationInfo ReverseClip::info() {
    return {"reverse-clip", Message::tr("Reverse Clip"),
            Message::tr("Makes a clip play backwards within its range. Its throws and pokes are baked first.")};
}

Fields ReverseClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip}};
}

void ReverseClip::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    // A flight or a wave cannot be simulated backwards.
    if (const ClipPhysics& own = document.physics->in(id); own.live && !(own.launches.empty() && own.pokes.empty()))
        BakePhysics{.clip = id, .onFrames = false}.apply(document, context);
    Clip& target = document.editClip(id);
    const TimeRange range = target.range();
    const TimeMap backwards{-1, range.start + range.end};
    retimePhysics(document, target.id, backwards);
    target = retimed(target, backwards);
    target.start = range.start; // free of rounding
    target.end = range.end;
}

OperationInfo MirrorClip::info() {
    return {"mirror-clip", Message::tr("Mirror Clip"),
            Message::tr("Swaps left and right in a clip, and in the names of its events.")};
}

Fields MirrorClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, characterField(character)};
}

void MirrorClip::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const PoseMirror mirror(document, character.empty()
                                          ? CharacterId()
                                          : moverOf(document, document.clip(id), resolve(document, character)));
    const Clip original = document.clip(id);
    swapSides(document.editClip(id), document, mirror, context.progress);
    mirrorFollowing(document, original, mirror);
    std::erase_if(document.editClip(id).tracks, [](const auto& entry) { return entry.second->empty(); });
    mirrorPhysics(document, id, mirror);
}

OperationInfo RetimeClip::info() {
    return {"retime-clip", Message::tr("Retime Clip"),
            Message::tr("Stretches a clip to a new length or speed, or moves it to another first frame.")};
}

Fields RetimeClip::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"frames", Message::tr("Length in frames"), &frames, Unit::None, {1, 1e6}},
            {"speed", Message::tr("Or times as fast"), &speed, Unit::None, {0.01, 100}},
            {"first-frame", Message::tr("First frame"), &firstFrame},
            {"snap", Message::tr("Put keys on whole frames"), &snap}};
}

void RetimeClip::apply(Document& document, const OperationContext& /*context*/) const {
    Clip& target = document.editClip(resolve(document, clip));
    const double rate = target.framesPerSecond;
    if (frames && speed)
        throw Error(Message::tr("Give a length or a speed, not both."));
    if (frames && target.range().length() < keyTimeTolerance)
        throw Error(Message::tr("“%1” has no length to stretch.").arg(target.name));
    const double factor = frames ? *frames / rate / target.range().length() : 1 / speed.value_or(1);
    const double start = firstFrame ? *firstFrame / rate : target.start;
    const TimeMap map{factor, start - factor * target.start};
    retimePhysics(document, target.id, map);
    target = retimed(target, map);
    if (snap)
        target = snappedToFrames(target);
}

OperationInfo InsertTime::info() {
    return {"insert-time", Message::tr("Insert Time"),
            Message::tr("Inserts frames after a time, or removes them with their keys. All that comes later moves.")};
}

Fields InsertTime::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"frames", Message::tr("Frames; below 0 removes them"), &frames}};
}

void InsertTime::apply(Document& document, const OperationContext& /*context*/) const {
    Clip& target = document.editClip(resolve(document, clip));
    if (time < target.start - keyTimeTolerance || time > target.end + keyTimeTolerance)
        throw Error(Message::tr("That frame is no part of “%1”.").arg(target.name));
    const TimeGap gap{time, frames / target.framesPerSecond};
    retimePhysics(document, target.id, gap);
    target = withTimeInserted(target, gap);
}

OperationInfo AddEvent::info() {
    return {"add-event", Message::tr("Add Event"),
            Message::tr("Names a moment of a clip, such as a footstep, for a game to act on.")};
}

Fields AddEvent::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"name", Message::tr("Name"), &name},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"length", Message::tr("Length"), &length, Unit::Seconds, {0, 1e6}},
            {"value", Message::tr("Value"), &value}};
}

void AddEvent::apply(Document& document, const OperationContext& /*context*/) const {
    putEvent(document.editClip(resolve(document, clip)), {time, name, length, value});
}

OperationInfo SetEvent::info() {
    return {"set-event", Message::tr("Change Event"),
            Message::tr("Changes the name, time, length or value of an event.")};
}

Fields SetEvent::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            eventField(event),
            {"name", Message::tr("Name"), &name},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"length", Message::tr("Length"), &length, Unit::Seconds, {0, 1e6}},
            {"value", Message::tr("Value"), &value},
            {"clear-value", Message::tr("Remove the value"), &clearValue}};
}

void SetEvent::apply(Document& document, const OperationContext& /*context*/) const {
    Clip& target = document.editClip(resolve(document, clip));
    const ClipEvent old = takeEvent(target, event);
    const ClipEvent changed{time.value_or(old.time), name.empty() ? old.name : name, length.value_or(old.length),
                            value.empty() && !clearValue ? old.value : value};
    if (changed.time == old.time)
        target.events.insert(target.events.begin() + event, changed);
    else
        putEvent(target, changed);
}

OperationInfo DeleteEvent::info() {
    return {"delete-event", Message::tr("Delete Event"), Message::tr("Deletes an event from a clip.")};
}

Fields DeleteEvent::fields() {
    return {{"clip", Message::tr("Clip"), &clip}, eventField(event)};
}

void DeleteEvent::apply(Document& document, const OperationContext& /*context*/) const {
    takeEvent(document.editClip(resolve(document, clip)), event);
}

} // namespace sinew::ops
