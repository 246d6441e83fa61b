#include "core/ops/posing/destination.h"

#include "core/anim/layers.h"
#include "core/document/aids.h"
#include "core/ops/posing/pose_writing.h"

namespace sinew::ops {

Fields Destination::after(Fields others) {
    others.push_back({"layer", Message::tr("What to change"),
                      Choice(layer, {{"rest", Message::tr("Rest pose")},
                                     {"pose", Message::tr("Unkeyed pose")},
                                     {"keys", Message::tr("Keys")}})});
    others.push_back({"clip", Message::tr("Clip"), &clip});
    others.push_back({"time", Message::tr("Time"), &time, Unit::Seconds});
    return others;
}

Moment Destination::moment(const Document& document) const {
    if (layer == WriteTo::Rest)
        return {};
    return {layer == WriteTo::Keys || !clip.empty() ? resolveKeys(document, clip) : ClipId(), time, true};
}

std::pair<Vec3, EulerOrder> Destination::angles(const Document& document, NodeId node) const {
    const Node& subject = document.node(node);
    if (layer == WriteTo::Rest)
        return {toEuler(subject.rest.rotation, subject.rotationOrder), subject.rotationOrder};
    const ClipId playing = moment(document).clip;
    const Clip* owner = playing ? &document.owningClip(playing) : nullptr;
    const NodeTrack* track = owner ? owner->track(node) : nullptr;
    const EulerOrder order = track ? orderOf(*track, subject) : subject.rotationOrder;
    const Vec3 keyed = track ? anglesAt(*track, subject, time) : Vec3::Zero();
    if (const auto held = document.heldPose->find(node); held != document.heldPose->end())
        return {toEuler(held->second.turn, order, keyed), order};
    if (owner && !owner->layers.empty())
        return {toEuler(layeredPose(*owner, subject, time).turn, order, keyed), order};
    return {keyed, order};
}

void Destination::write(Document& document, NodeId node, NodePose pose, Vec3 nearAngles) const {
    const Node& subject = document.node(node);
    if (subject.limits) {
        nearAngles = toEuler(pose.turn, subject.rotationOrder, nearAngles)
                         .cwiseMax(subject.limits->least)
                         .cwiseMin(subject.limits->most);
        pose.turn = fromEuler(nearAngles, subject.rotationOrder);
    }
    if (layer != WriteTo::Keys) {
        document.heldPose.edit()[node] = pose;
        return;
    }
    const ClipId keys = resolveKeys(document, clip);
    const NodeTrack* track = document.clip(keys).track(node);
    // A layer's single key is a correction to the whole clip.
    if (document.owningClip(keys).id == keys && (!track || !track->movesNode())) {
        const NodeTrack before = track ? *track : NodeTrack();
        keyPose(document.editClip(keys).tracks[node].edit(), subject, document.clip(keys).start,
                NodePose::atRest(subject.rest), Vec3::Zero(), KeyScope::Whole);
        shapeNewKeys(document.editClip(keys), node, before, document.aids->newKeys);
    }
    keyNode(document, keys, node, time, pose, nearAngles, KeyScope::Changed);
}

} // namespace sinew::ops
