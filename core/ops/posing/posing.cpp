#include "core/ops/posing/posing.h"

#include "core/anim/layers.h"
#include "core/document/aids.h"
#include "core/document/pose_library.h"
#include "core/math/rounding.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/pose_writing.h"

#include <set>

namespace sinew::ops {

OperationInfo KeyPose::info() {
    return {"key-pose", Message::tr("Set Key"),
            Message::tr("Keys the unkeyed pose, and the given nodes as they stand.")};
}

Fields KeyPose::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"nodes", Message::tr("Nodes"), &nodes}};
}

void KeyPose::apply(Document& document, const OperationContext& /*context*/) const {
    const Destination destination{WriteTo::Keys, clip, time};
    const Moment moment = destination.moment(document);
    const Frame frame = Evaluator().evaluate(document, moment);
    std::set<NodeId> keyed;
    for (const NodeRef& node : nodes)
        keyed.insert(resolve(document, node));
    for (const auto& [node, pose] : *document.heldPose)
        keyed.insert(node);
    if (keyed.empty())
        throw Error(Message::tr("No node was given."));
    for (const NodeId node : keyed)
        keyNode(document, moment.clip, node, time, frame.authoredPose()[frame.hierarchy->indexOf(node)],
                destination.angles(document, node).first, KeyScope::Whole);
    document.heldPose = {};
}

OperationInfo ResetPose::info() {
    return {"reset-pose", Message::tr("Reset Pose"),
            Message::tr("Puts nodes back to their rest pose, in the unkeyed pose or with keys.")};
}

Fields ResetPose::fields() {
    return destination.after({{"nodes", Message::tr("Nodes"), &nodes}});
}

void ResetPose::apply(Document& document, const OperationContext& /*context*/) const {
    const ClipId clip = destination.moment(document).clip;
    for (const NodeId node : resolve(document, nodes)) {
        if (clip && (document.clip(clip).track(node) != nullptr || document.owningClip(clip).track(node) != nullptr))
            destination.write(document, node, NodePose::atRest(document.node(node).rest), Vec3::Zero());
        else
            document.heldPose.edit().erase(node);
        for (const PosedSetting& each : posedSettings)
            if (destination.layer == WriteTo::Keys && each.setting != Setting::Stretch)
                blendSetting(document, destination, node, each.setting, 0, 1);
    }
}

OperationInfo DiscardPose::info() {
    return {"discard-pose", Message::tr("Discard Unkeyed Pose"),
            Message::tr("Drops every change of pose that has not been keyed.")};
}

void DiscardPose::apply(Document& document, const OperationContext& /*context*/) {
    document.heldPose = {};
}

OperationInfo SetMorph::info() {
    return {"set-morph", Message::tr("Set Morph"),
            Message::tr("Sets how much of a morph target a mesh shows: at rest, or with a key in a clip.")};
}

Fields SetMorph::fields() {
    return {{"node", Message::tr("Node"), &node},
            {"target", Message::tr("Morph target, counted from 0"), &target, Unit::None, {0, 1e6}},
            {"amount", Message::tr("Amount"), &amount, Unit::None, {-100, 100}},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds}};
}

void SetMorph::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId id = resolve(document, node);
    const MeshInstance* instance = document.findMesh(id);
    if (!instance || target >= std::ssize(instance->morphAmounts))
        throw Error(Message::tr("“%1” has no morph target %2.").arg(document.node(id).name, target));
    if (clip.empty()) {
        document.meshes.edit().at(id).morphAmounts[target] = amount;
        return;
    }
    const ClipId keys = resolveKeys(document, clip);
    const NodeTrack before = document.clip(keys).track(id) ? *document.clip(keys).track(id) : NodeTrack();
    const auto playedWith = [&](double keyed) {
        std::vector<Curve>& curves = document.editClip(keys).tracks[id].edit().morphs;
        curves.resize(instance->morphAmounts.size());
        curves[target].setValue(time, keyed);
        return layeredMorph(document.owningClip(keys), id, target, time, instance->morphAmounts[target]);
    };
    // Whatever the layers, what plays is linear in the key.
    const double base = playedWith(0);
    const double gain = playedWith(1) - base;
    if (std::abs(gain) < floatRounding)
        throw Error(Message::tr("A key there would not show: its layer is muted or masked, or another overrides it."));
    playedWith((amount - base) / gain);
    shapeNewKeys(document.editClip(keys), id, before, document.aids->newKeys);
}

} // namespace sinew::ops
