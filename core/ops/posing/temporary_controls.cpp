#include "core/ops/posing/temporary_controls.h"

#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/edit/rest_edit.h"
#include "core/evaluate/skin_reach.h"
#include "core/ops/posing/pose_writing.h"
#include "core/ops/posing/world_keys.h"
#include "core/rig/world_turns.h"

namespace sinew::ops {
namespace {

SkinReach scaleOf(const Document& document) {
    return {.size = modelSize(document, Evaluator().evaluate(document))};
}

void dropEmptyTracks(Clip& clip) {
    std::erase_if(clip.tracks, [](const auto& entry) { return entry.second->empty(); });
}

/// In the clip and its layers. An offset that is locked stays, since such a node only turns with what it follows.
void dropPlacement(Clip& clip, const Node& node) {
    if (clip.track(node.id) != nullptr) {
        NodeTrack& track = clip.tracks.at(node.id).edit();
        track.turn = {};
        if (!node.lockedChannels.offset)
            track.offset = {};
        dropEmptyTracks(clip);
    }
    for (ClipLayer& layer : clip.layers)
        if (layer.keys->track(node.id) != nullptr)
            dropPlacement(layer.keys.edit(), node);
}

void holdSetting(Clip& clip, NodeId node, Setting setting, double value) {
    editSetting(clip.tracks[node].edit(), setting) = Curve({{clip.start, value, 0, 0, Interpolation::Step}});
}

void stopFollowing(Clip& clip, NodeId node) {
    if (hasKeys(clip.track(node), Setting::Parent))
        editSetting(clip.tracks.at(node).edit(), Setting::Parent) = {};
    dropEmptyTracks(clip);
}

bool followsIn(const Document& document, const Clip& clip, const ParentSwitch& choices, NodeId parent) {
    return hasKeys(clip.track(choices.node), Setting::Parent) &&
           std::ranges::any_of(
               curveOf(*clip.track(choices.node), TrackChannel::of(Setting::Parent))->keys(),
               [&](const Key& key) { return chosenParent(choices, document.node(choices.node), key.value) == parent; });
}

} // namespace

bool isTemporaryControl(const Document& document, NodeId node) {
    const ControlRig& rig = *document.controlRig;
    const Node& control = document.node(node);
    const auto follows = [&](const ParentSwitch& each) { return std::ranges::count(each.parents, node) > 0; };
    const auto steers = [&](const IkChain& chain) { return std::ranges::count(controlsOf(chain), node) > 0; };
    return control.kind == NodeKind::Control && !control.use && std::ranges::any_of(rig.switches, follows) &&
           std::ranges::none_of(rig.chains, steers) && std::ranges::count(rig.aims, node, &Aim::target) == 0;
}

OperationInfo AddTemporaryControl::info() {
    return {
        "add-temporary-control", Message::tr("Add Temporary Control"),
        Message::tr(
            "Moves a node's motion in one clip to a new control, in any space and about any pivot. Nothing moves differently.")};
}

Fields AddTemporaryControl::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"clip", Message::tr("Clip"), &clip},
            {"space", Message::tr("What carries the control; none is the world"), &space},
            {"pivot", Message::tr("Pivot, in the world; none is the node"), &pivot, Unit::Metres},
            {"time", Message::tr("The time at which the pivot is there"), &time, Unit::Seconds}};
}

void AddTemporaryControl::apply(Document& document, const OperationContext& context) const {
    const ClipId id = resolve(document, clip);
    const NodeId given = resolve(document, node);
    const Node led = document.node(posable(document, {id, time}, {&given, 1}).front());
    const NodeId carrier = resolveOptional(document, space);
    const SkinReach scale = scaleOf(document);
    RestEdit edit(document);
    const Affine atRest = edit.world(led.id);
    const Affine posed = Evaluator().evaluate(document, {id, time}).world(led.id);
    if (!invertible(atRest) || !invertible(posed))
        throw Error(Message::tr("“%1” cannot be placed, because its parent is scaled to nothing.").arg(led.name));
    if (pivot && led.lockedChannels.offset)
        throw Error(Message::tr("“%1” only turns, so it cannot have another pivot.").arg(led.name));
    const Affine place(Eigen::Translation3d(atRest * (pivot ? posed.inverse() * *pivot : Vec3::Zero())));
    const NodeId control = edit.add(
        {.parent = carrier,
         .name = controlName("temporary", led.name),
         .kind = NodeKind::Control,
         .deforms = false,
         .character = led.character,
         .shape = ControlShape{ControlForm::Diamond, {.scale = Vec3::Constant(scale.size / 18)}, Vec3(0.5, 0.95, 0.6)}},
        place);
    const WorldPath own = pathOf(document, id, led.id, document.clip(id).range());
    document = edit.finish(*context.report);

    WorldPath path{control, own.times};
    for (const Affine& world : own.worlds)
        path.worlds.push_back(world * atRest.inverse() * place);
    keyPath(document, id, path, Placing::Itself, scale.editingTolerance() / 2);
    const double choice = choiceOfParent(document.controlRig.edit(), led, control);
    dropPlacement(document.editClip(id), led);
    holdSetting(document.editClip(id), led.id, Setting::Parent, choice);
    document.heldPose.edit().erase(led.id);
    if (gapFrom(document, id, own, scale.leastReach()) > 5 * scale.editingTolerance())
        throw Error(
            Message::tr(
                "A control cannot take over “%1”, since a constraint or a scale also moves it. Choose its own control, or bake its constraints first.")
                .arg(led.name));
}

OperationInfo BakeBack::info() {
    return {"bake-back", Message::tr("Bake Back"),
            Message::tr("Keys what follows a temporary control to move the same without it, and deletes the control.")};
}

Fields BakeBack::fields() {
    return {{"control", Message::tr("The temporary control"), &control}};
}

void BakeBack::apply(Document& document, const OperationContext& context) const {
    const NodeId id = resolve(document, control);
    if (!isTemporaryControl(document, id))
        throw Error(Message::tr("“%1” is not a temporary control.").arg(document.node(id).name));
    const Document live = document;
    const double tolerance = scaleOf(live).editingTolerance() / 2;
    for (const Shared<Clip>& clip : live.clips) {
        for (const ParentSwitch& each : live.controlRig->switches) {
            if (!followsIn(live, *clip, each, id))
                continue;
            context.progress.poll();
            stopFollowing(document.editClip(clip->id), each.node);
            keyPath(document, clip->id, pathOf(live, clip->id, each.node, clip->range()), Placing::Itself, tolerance);
        }
    }
    std::vector<ParentSwitch>& switches = document.controlRig.edit().switches;
    for (ParentSwitch& each : switches)
        if (!each.parents.empty() && each.parents.back() == id) // keys count the others, so those keep their places
            each.parents.pop_back();
    std::erase_if(switches, [&](const ParentSwitch& each) {
        return each.parents.empty() && std::ranges::none_of(document.clips, [&](const Shared<Clip>& clip) {
                   return hasKeys(clip->track(each.node), Setting::Parent);
               });
    });
    RestEdit edit(document);
    edit.remove(id);
    document = edit.finish(*context.report);
}

OperationInfo BakeConstraints::info() {
    return {
        "bake-constraints", Message::tr("Bake Constraints"),
        Message::tr(
            "Turns what nodes follow, aim at or share in one clip into a few keys on frames, and turns those constraints off there.")};
}

Fields BakeConstraints::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes},
            {"clip", Message::tr("Clip"), &clip},
            {"tolerance", Message::tr("Tolerance"), &tolerance, Unit::Metres, {1e-5, 100}}};
}

void BakeConstraints::apply(Document& document, const OperationContext& context) const {
    const Document live = document;
    const Clip& source = live.clip(resolve(live, clip));
    const Hierarchy tree(*live.nodes);
    const SkinReach scale = scaleOf(live);
    const double allowed = tolerance.value_or(scale.editingTolerance());
    for (const int index : tree.sortedIndices(resolve(live, nodes))) {
        context.progress.poll();
        const NodeId id = tree.node(index).id;
        bool acts = hasKeys(source.track(id), Setting::Parent);
        stopFollowing(document.editClip(source.id), id);
        for (const Setting setting : {Setting::AimWeight, Setting::ShareAmount}) {
            if (hasSetting(*live.controlRig, id, setting)) {
                holdSetting(document.editClip(source.id), id, setting, 0);
                acts = true;
            }
        }
        if (!acts)
            throw Error(
                Message::tr("“%1” follows, aims at and shares nothing in “%2”. For a limb, use Bake to IK or FK.")
                    .arg(tree.node(index).name, source.name));
        keyPath(document, source.id, pathOf(live, source.id, id, source.range()), Placing::Itself, allowed);
        // An aim or a share spares what hangs from the node and leads it.
        for (const int child : tree.children(index))
            if (const WorldPath path = pathOf(live, source.id, tree.node(child).id, source.range());
                gapFrom(document, source.id, path, scale.leastReach()) > 10 * allowed)
                keyPath(document, source.id, path, Placing::Itself, allowed);
    }
}

} // namespace sinew::ops
