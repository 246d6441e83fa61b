#include "core/export/live_properties.h"

#include "core/anim/channel.h"
#include "core/anim/layers.h"
#include "core/document/physics.h"
#include "core/ik/ik_chain.h"

namespace sinew {
namespace {

bool hasKeysFor(const Clip& clip, NodeId node, Setting setting) {
    const NodeTrack* track = clip.track(node);
    const Curve* curve = track ? curveOf(*track, TrackChannel::of(setting)) : nullptr;
    return curve != nullptr && !curve->empty();
}

void addPlacement(NodeId node, NodeProperties& moved) {
    moved.insert({{node, Property::Translation}, {node, Property::Rotation}});
}

void addConstrained(const ControlRig& rig, const Hierarchy& tree, const Clip& clip, NodeProperties& moved) {
    for (const IkChain& chain : rig.chains)
        if (std::ranges::count(clip.ikOn, chain.target) > 0 || hasKeysFor(clip, chain.target, Setting::IkBlend))
            for (const int index : drivenJoints(chain, tree))
                moved.emplace(tree.node(index).id, Property::Rotation);
    for (const Aim& aim : rig.aims)
        moved.emplace(aim.node, Property::Rotation);
    for (const Share& share : rig.shares) {
        moved.emplace(share.node, Property::Rotation);
        if (const auto spared = childTowards(tree, tree.indexOf(share.node), tree.indexOf(share.source)))
            addPlacement(tree.node(*spared).id, moved);
    }
    for (const ParentSwitch& each : rig.switches)
        if (hasKeysFor(clip, each.node, Setting::Parent))
            addPlacement(each.node, moved);
}

} // namespace

NodeProperties liveProperties(const Document& document, const Hierarchy& hierarchy, const Clip& clip) {
    NodeProperties moved;
    for (const ClipLayer& layer : clip.layers)
        for (const auto& [node, track] : layer.keys->tracks)
            for (const Property property : allProperties)
                if (isKeyed(actingTrack(layer, node), property))
                    moved.emplace(node, property);
    addConstrained(*document.controlRig, hierarchy, clip, moved);
    if (const ClipPhysics& own = document.physics->in(clip.id); own.live) {
        for (const auto& [node, spring] : document.physics->springs)
            moved.emplace(node, Property::Rotation);
        for (const auto& [node, launch] : own.launches)
            addPlacement(node, moved);
    }
    return moved;
}

} // namespace sinew
