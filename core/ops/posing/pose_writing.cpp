#include "core/ops/posing/pose_writing.h"

#include "core/anim/layers.h"
#include "core/document/aids.h"
#include "core/document/control_rules.h"
#include "core/ik/chain_solver.h"
#include "core/ik/chains.h"
#include "core/ik/ik_chain.h"
#include "core/math/rounding.h"
#include "core/rig/world_turns.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Radians. A turn that has been through the IK solvers comes back within this.
constexpr double sameTurnAngle = 1e-7;

} // namespace

const IkChain* holderOf(const Document& document, const Moment& moment, NodeId node) {
    const ControlRig& rig = *document.controlRig;
    const auto found = std::ranges::find_if(rig.chains, [&](const IkChain& chain) {
        const bool isHeld = node == chain.end || node == chain.detachedEnd ||
                            (chain.solver == ChainSolver::TwoBone && (node == chain.root || node == chain.middle));
        return isHeld && moment.clip &&
               settingAt(rig, &document.owningClip(moment.clip), chain.target, Setting::IkBlend, moment.time) >= 1;
    });
    return found == rig.chains.end() ? nullptr : &*found;
}

void keyNode(Document& document, ClipId keys, NodeId node, double time, const NodePose& pose, const Vec3& nearAngles,
             KeyScope scope) {
    const Node& subject = document.node(node);
    const Clip& owner = document.owningClip(keys);
    const bool isAlone = owner.id == keys && std::ranges::none_of(owner.layers, [&](const ClipLayer& layer) {
                             return actingTrack(layer, node) != nullptr;
                         });
    const NodePose keyed = poseToKey(owner, keys, subject, time, pose);
    NodeTrack& track = document.editClip(keys).tracks[node].edit();
    const NodeTrack before = track;
    keyPose(track, subject, time, keyed, isAlone ? nearAngles : anglesAt(track, subject, time), scope);
    if (track.empty())
        document.editClip(keys).tracks.erase(node);
    shapeNewKeys(document.editClip(keys), node, before, document.aids->newKeys);
    if (document.heldPose->contains(node))
        document.heldPose.edit().erase(node);
}

void setPose(Document& document, const Destination& destination, NodeId node, const NodePose& pose) {
    const Moment moment = destination.moment(document);
    const Node& subject = document.node(node);
    const NodePose playing = moment.clip ? layeredPose(document.owningClip(moment.clip), subject, moment.time)
                                         : NodePose::atRest(subject.rest);
    const bool differs = (playing.offset - pose.offset).norm() > doubleRounding ||
                         (playing.scale - pose.scale).norm() > doubleRounding ||
                         playing.turn.angularDistance(pose.turn) > sameTurnAngle;
    const Vec3 angles = destination.angles(document, node).first;
    if (differs)
        destination.write(document, node, pose, angles);
    else if (document.heldPose->contains(node))
        document.heldPose.edit().erase(node);

    const NodeTrack* track = destination.layer == WriteTo::Keys ? document.clip(moment.clip).track(node) : nullptr;
    if (track && track->movesNode())
        keyNode(document, moment.clip, node, moment.time,
                layeredPose(document.owningClip(moment.clip), subject, moment.time),
                destination.angles(document, node).first, KeyScope::Whole);
}

NodePose poseAt(const Frame& frame, NodeId node, const Vec3& position, const std::optional<Quat>& rotation) {
    const int index = frame.hierarchy->indexOf(node);
    const Node& subject = frame.hierarchy->node(index);
    const Affine space = frame.spaceOf(index);
    if (!invertible(space))
        throw Error(Message::tr("“%1” cannot be placed, because its parent is scaled to nothing.").arg(subject.name));
    NodePose pose = frame.authoredPose()[index];
    pose.offset = space.inverse() * position - subject.rest.translation;
    if (rotation)
        pose.turn = turnedInWorld(pose.turn, subject.rest, space,
                                  *rotation * rotationOf(space * pose.local(subject.rest).matrix()).conjugate());
    return pose;
}

void writeTurns(Document& document, const Destination& destination, const Frame& frame, const Pose& solved) {
    for (int index = 0; index < frame.hierarchy->size(); ++index) {
        if (solved[index].turn.angularDistance(frame.pose[index].turn) <= sameTurnAngle)
            continue;
        const NodeId node = frame.hierarchy->node(index).id;
        NodePose pose = frame.authoredPose()[index];
        pose.turn = (solved[index].turn * frame.pose[index].turn.conjugate() * pose.turn).normalized();
        destination.write(document, node, pose, destination.angles(document, node).first);
    }
}

std::vector<NodeId> posable(const Document& document, const Moment& moment, std::span<const NodeId> nodes) {
    std::vector<NodeId> free;
    for (const NodeId node : nodes) {
        const IkChain* chain = holderOf(document, moment, node);
        const NodeId instead = chain ? chain->target : node;
        if ((!chain || chain->end == node || chain->detachedEnd == node) && std::ranges::count(free, instead) == 0)
            free.push_back(instead);
    }
    if (free.empty() && !nodes.empty())
        throw Error(Message::tr("IK holds “%1”. Move its target or pole, or switch the limb to FK.")
                        .arg(document.node(nodes.front()).name));
    return free;
}

void holdPins(Document& document, const Destination& destination, const Frame& before, std::span<const NodeId> moved) {
    if (std::ranges::none_of(*document.nodes, &Node::pinned))
        return;
    const Moment moment = destination.moment(document);
    const Frame frame = Evaluator().evaluate(document, moment);
    const Hierarchy& tree = *frame.hierarchy;
    const std::vector<int> movedIndices = tree.sortedIndices(moved);
    Pose pose = frame.pose;
    std::vector<Affine> worlds = frame.worlds;

    for (int pin = 0; pin < tree.size(); ++pin) {
        if (!tree.node(pin).pinned || worlds[pin].isApprox(before.worlds[pin], doubleRounding) ||
            std::ranges::binary_search(movedIndices, pin) || holderOf(document, moment, tree.node(pin).id) != nullptr)
            continue;
        std::vector<int> chain = chainAbove(tree, worlds, pin);
        std::erase_if(chain, [&](int joint) {
            return tree.node(joint).locked || std::ranges::any_of(movedIndices, [&](int each) {
                       return tree.inSubtree(each, joint) && tree.inSubtree(pin, each);
                   });
        });
        const Effector goal{pin, before.worlds[pin].translation(), rotationOf(before.worlds[pin])};
        if (const auto limb = limbOf(tree, worlds, pin, chain)) {
            solveTwoBone(tree, *limb, {.position = goal.position, .rotation = goal.rotation}, pose, worlds);
        } else if (!chain.empty()) {
            chain.push_back(pin);
            solveChain(tree, chain, {&goal, 1}, {}, pose, worlds);
        }
    }
    writeTurns(document, destination, frame, pose);
}

void requirePosing(const Destination& destination) {
    if (destination.layer == WriteTo::Rest)
        throw Error(Message::tr("This changes a pose or keys, not the rest pose."));
}

} // namespace sinew::ops
