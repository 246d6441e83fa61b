#include "core/edit/pose_transfer.h"

#include "core/anim/channel.h"
#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/ik/ik_chain.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew {
namespace {

double settingIn(const Document& document, const Moment& moment, NodeId node, Setting setting) {
    return settingAt(*document.controlRig, moment.clip ? &document.owningClip(moment.clip) : nullptr, node, setting,
                     moment.time);
}

bool holdsJointOf(const SavedPose& pose, const IkChain& chain, const Hierarchy& tree) {
    return std::ranges::any_of(drivenJoints(chain, tree),
                               [&](int index) { return pose.nodes.contains(tree.node(index).id); });
}

bool isLedByControls(const SavedPose& pose, const IkChain& chain) {
    return std::ranges::count(pose.ikOn, chain.target) > 0;
}

/// Makes the chain's joints lead it, turned as in `frame`.
void leadByJoints(SavedPose& pose, const IkChain& chain, const Frame& frame) {
    const std::vector<int> driven = drivenJoints(chain, *frame.hierarchy);
    for (const int index : solvedNodes(chain, *frame.hierarchy)) {
        const NodeId node = frame.hierarchy->node(index).id;
        if (std::ranges::count(driven, index) == 0 && frame.pose[index].offset == frame.authoredPose()[index].offset)
            continue;
        NodePose& own = pose.nodes.try_emplace(node, frame.authoredPose()[index]).first->second;
        own.offset = frame.pose[index].offset;
        own.turn = frame.pose[index].turn;
    }
    std::erase(pose.ikOn, chain.target);
}

/// Makes the chain's controls lead it, placed so that it stays as in `frame`.
void leadByControls(SavedPose& pose, const IkChain& chain, const Frame& frame) {
    for (const auto& [control, own] : matchedPoses(chain, restWorlds(*frame.hierarchy), frame))
        pose.nodes[control] = own;
    if (chain.foot)
        pose.rolls[chain.target] = pose.banks[chain.target] = 0;
    if (!isLedByControls(pose, chain))
        pose.ikOn.push_back(chain.target);
}

/// A limb that the pose leads by one side, where the other side plays wholly or in part.
struct Handover {
    IkChain chain;
    bool fromControls = false;
    double blend = 0;
};

std::vector<Handover> handoversOf(const Document& document, const Moment& moment, const SavedPose& pose) {
    const Hierarchy tree(*document.nodes);
    std::vector<Handover> handovers;
    for (const IkChain& chain : document.controlRig->chains) {
        const bool hasJoint = holdsJointOf(pose, chain, tree);
        const bool fromControls = pose.nodes.contains(chain.target) && (!hasJoint || isLedByControls(pose, chain));
        const double blend = settingIn(document, moment, chain.target, Setting::IkBlend);
        if (fromControls ? blend < 1 : hasJoint && blend > 0)
            handovers.push_back({chain, fromControls, blend});
    }
    return handovers;
}

} // namespace

Document forSolving(Document document, const Moment& moment) {
    const Hierarchy tree(*document.nodes);
    ControlRig rig = *document.controlRig;
    for (Aim& aim : rig.aims)
        aim.weight = settingIn(document, moment, aim.node, Setting::AimWeight);
    std::erase_if(rig.shares, [&](const Share& share) {
        return std::ranges::any_of(rig.chains, [&](const IkChain& chain) {
            return tree.inSubtree(tree.indexOf(share.node), tree.indexOf(chain.root));
        });
    });
    document.controlRig = std::move(rig);
    return document;
}

SavedPose wholePose(const Document& document, const Moment& moment) {
    Document solving = forSolving(document);
    // A gaze is saved as it is keyed, under a head that has not turned to it yet.
    const Hierarchy tree(*document.nodes);
    std::erase_if(solving.controlRig.edit().aims, [&](const Aim& aim) { return isAbove(tree, aim.node, aim.target); });
    const ControlRig& rig = *document.controlRig;
    const Frame frame = Evaluator().evaluate(solving, {moment.clip, moment.time, moment.withHeldPose});
    SavedPose pose;
    for (int index = 0; index < tree.size(); ++index) {
        const NodeId node = tree.node(index).id;
        const bool follows = frame.spaces.contains(index) && constraintOn(rig.carries, node) == nullptr;
        pose.nodes[node] = follows ? frame.pose[index] : frame.authoredPose()[index];
        for (const auto& [setting, values] : posedSettings)
            if (moment.clip && hasSetting(rig, node, setting))
                (pose.*values)[node] = settingIn(document, moment, node, setting);
    }
    for (const IkChain& chain : rig.chains) {
        if (const double blend = settingIn(document, moment, chain.target, Setting::IkBlend); blend >= 1)
            pose.ikOn.push_back(chain.target);
        else if (blend > 0)
            leadByJoints(pose, chain, frame);
    }
    return pose;
}

Frame frameOf(Document document, const SavedPose& pose) {
    Clip still{.id = document.newId<ClipId>(), .ikOn = pose.ikOn};
    for (const auto& [setting, values] : posedSettings)
        for (const auto& [node, value] : pose.*values)
            editSetting(still.tracks[node].edit(), setting).setValue(0, value);
    document.clips = {still};
    document.heldPose = pose.nodes;
    return Evaluator().evaluate(document, {still.id, 0, true});
}

SavedPose partOf(const Document& document, const SavedPose& pose, std::span<const NodeId> nodes) {
    const auto isLeftOut = [&](NodeId node) {
        return !pose.nodes.contains(node) || std::ranges::count(nodes, node) == 0;
    };
    const auto cutDown = [&](SavedPose part) {
        std::erase_if(part.nodes, [&](const auto& entry) { return isLeftOut(entry.first); });
        for (const PosedSetting& each : posedSettings)
            std::erase_if(part.*each.values, [&](const auto& entry) { return isLeftOut(entry.first); });
        std::erase_if(part.ikOn, isLeftOut);
        return part;
    };
    const Frame frame = frameOf(forSolving(document), pose);
    SavedPose part = cutDown(pose);
    for (const IkChain& chain : document.controlRig->chains) {
        if (isLedByControls(pose, chain)) {
            if (isLeftOut(chain.target))
                leadByJoints(part, chain, frame);
        } else if (holdsJointOf(pose, chain, *frame.hierarchy) && !holdsJointOf(part, chain, *frame.hierarchy)) {
            leadByControls(part, chain, frame);
        }
    }
    return cutDown(std::move(part));
}

SavedPose withoutControls(const Document& document, SavedPose pose, std::span<const IkChain> chains) {
    const Frame frame = frameOf(forSolving(document), pose);
    for (const IkChain& chain : chains) {
        if (isLedByControls(pose, chain))
            leadByJoints(pose, chain, frame);
        for (const NodeId control : controlsOf(chain))
            pose.nodes.erase(control);
        for (const PosedSetting& each : posedSettings)
            (pose.*each.values).erase(chain.target);
    }
    return pose;
}

SavedPose fittedToBlends(const Document& document, const Moment& moment, SavedPose pose) {
    const std::vector<Handover> handovers = handoversOf(document, moment, pose);
    if (handovers.empty())
        return pose;
    // What the pose lacks, of the body and of these limbs, stays as it shows now.
    const Document solving = forSolving(document, moment);
    SavedPose whole = wholePose(document, moment);
    const Frame now = frameOf(solving, whole);
    for (const Handover& handover : handovers) {
        if (handover.fromControls)
            leadByControls(whole, handover.chain, now);
        else
            leadByJoints(whole, handover.chain, now);
    }
    for (const auto& [node, own] : pose.nodes)
        whole.nodes[node] = own;
    for (const PosedSetting& each : posedSettings)
        for (const auto& [node, value] : pose.*each.values)
            (whole.*each.values)[node] = value;

    const Frame wanted = frameOf(solving, whole);
    for (const Handover& handover : handovers) {
        // IK starts from the joints' own turns, so they are set at any blend.
        leadByJoints(pose, handover.chain, wanted);
        if (handover.blend > 0)
            leadByControls(pose, handover.chain, wanted);
    }
    return pose;
}

} // namespace sinew
