#include "core/export/live_properties.h"

#include "core/anim/channel.h"
#include "core/anim/layers.h"
#include "core/document/physics.h"
#include "core/ik/ik_chain.h"

namespace sinew {
namespace {

bool isKeyedAtAll(const Clip& clip, NodeId node) {
    return clip.track(node) != nullptr || std::ranges::any_of(clip.layers, [&](const ClipLayer& layer) {
               return actingTrack(layer, node) != nullptr;
           });
}

void addPlacement(NodeId node, NodeProperties& moved) {
    moved.insert({{node, Property::Translation}, {node, Property::Rotation}});
}

void addConstrained(const ControlRig& rig, const Hierarchy& tree, const Clip& clip, NodeProperties& moved) {
    for (const IkChain& chain : rig.chains) {
        if (std::ranges::count(clip.ikOn, chain.target) == 0 && !hasKeys(clip.track(chain.target), Setting::IkBlend))
            continue;
        for (const int index : drivenJoints(chain, tree))
            moved.emplace(tree.node(index).id, Property::Rotation);
        if (chain.stretch > 0 || hasKeys(clip.track(chain.target), Setting::Stretch))
            for (const int index : solvedNodes(chain, tree))
                moved.emplace(tree.node(index).id, Property::Translation);
        if (chain.detachedEnd)
            addPlacement(chain.detachedEnd, moved);
    }
    for (const Carry& carry : rig.carries)
        for (int index = tree.indexOf(carry.control);
             index != Hierarchy::noParent && tree.node(index).kind == NodeKind::Control; index = tree.parent(index))
            if (isKeyedAtAll(clip, tree.node(index).id))
                addPlacement(carry.node, moved);
    for (const Curl& curl : rig.curls)
        if (hasKeys(clip.track(curl.node), Setting::Curl) || hasKeys(clip.track(curl.node), Setting::Spread))
            for (const CurledJoint& each : curl.joints)
                moved.emplace(each.joint, Property::Rotation);
    for (const Aim& aim : rig.aims)
        moved.emplace(aim.node, Property::Rotation);
    for (const Share& share : rig.shares) {
        moved.emplace(share.node, Property::Rotation);
        if (const auto spared = childTowards(tree, tree.indexOf(share.node), tree.indexOf(share.source)))
            addPlacement(tree.node(*spared).id, moved);
    }
    for (const ParentSwitch& each : rig.switches)
        if (hasKeys(clip.track(each.node), Setting::Parent))
            addPlacement(each.node, moved);
}

void addDriven(const Driver& driver, NodeProperties& moved) {
    if (const auto* joint = std::get_if<JointOutput>(&driver.output))
        moved.emplace(joint->node, std::array{Property::Rotation, Property::Translation, Property::Scale}.at(
                                       static_cast<std::size_t>(joint->channel)));
    else
        for (const NodeId mesh : std::get<ShapeRef>(driver.output).meshes)
            moved.emplace(mesh, Property::Morphs);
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
    for (const Driver& driver : document.controlRig->drivers)
        addDriven(driver, moved);
    if (const ClipPhysics& own = document.physics->in(clip.id); own.live) {
        for (const auto& [node, spring] : document.physics->springs)
            moved.emplace(node, Property::Rotation);
        for (const auto& [node, launch] : own.launches)
            addPlacement(node, moved);
    }
    return moved;
}

} // namespace sinew
