#include "core/ops/posing/ik_chains.h"

#include "core/anim/channel.h"
#include "core/controls/chain_baking.h"
#include "core/document/control_rules.h"
#include "core/edit/control_making.h"
#include "core/edit/pose_transfer.h"
#include "core/edit/symmetry.h"
#include "core/evaluate/clip_baking.h"
#include "core/ik/ik_chain.h"
#include "core/ops/posing/constraints.h"
#include "core/ops/posing/pose_writing.h"

#include <algorithm>

namespace sinew::ops {
namespace {

IkChain chainOf(const Document& document, const NodeRef& limb) {
    const NodeId node = resolve(document, limb);
    const IkChain* chain = chainWith(*document.controlRig, Hierarchy(*document.nodes), node);
    if (!chain)
        throw Error(Message::tr("“%1” is no part of an IK chain.").arg(document.node(node).name));
    return *chain;
}

void requireFree(const IkChain& chain, const Document& document) {
    const Hierarchy tree(*document.nodes);
    const std::vector<int> joints = drivenJoints(chain, tree);
    for (const IkChain& other : document.controlRig->chains)
        for (const int joint : drivenJoints(other, tree))
            if (std::ranges::count(joints, joint) > 0)
                throw Error(Message::tr("“%1” is already in the IK chain of “%2”.")
                                .arg(tree.node(joint).name, document.node(other.end).name));
}

/// From `time` to the next key of the blend, or to the clip's end.
TimeRange untilNextSwitch(const Clip& clip, NodeId target, double time) {
    if (hasKeys(clip.track(target), Setting::IkBlend))
        for (const Key& key : curveOf(*clip.track(target), TrackChannel::of(Setting::IkBlend))->keys())
            if (key.time > time + keyTimeTolerance)
                return {time, key.time};
    return {time, std::max(time, clip.end)};
}

void bakeJoints(Document& document, const IkChain& chain, bool onFrames, const Progress& progress) {
    const Document live = forSolving(document);
    const Frame rest = Evaluator().evaluate(live);
    const SkinReach reach = measureSkinReach(live, rest);
    std::vector<NodeId> joints;
    for (const int index : solvedNodes(chain, *rest.hierarchy))
        joints.push_back(rest.hierarchy->node(index).id);
    for (std::size_t done = 0; const Shared<Clip>& clip : live.clips) {
        progress.step(done++, live.clips.size());
        const NodeTrack* control = clip->track(chain.target);
        if (std::ranges::count(clip->ikOn, chain.target) == 0 && (control == nullptr || control->settings.empty()))
            continue;
        Clip& plain = document.editClip(clip->id);
        for (auto& [node, track] :
             bakeTracks(live, *clip, reach, bakingFor(reach, onFrames), Stage::Constraints, joints, progress)) {
            plain.tracks[node] = std::move(track);
            for (ClipLayer& layer : plain.layers)
                layer.keys.edit().tracks.erase(node);
        }
    }
}

} // namespace

OperationInfo AddIk::info() {
    return {
        "add-ik", Message::tr("Add IK"),
        Message::tr(
            "Gives a hand or a foot a target and a pole, with a foot roll for a leg; or the end of any other chain a target.")};
}

Fields AddIk::fields() {
    return {{"nodes", Message::tr("Hands, feet or other ends"), &nodes},
            {"joints", Message::tr("Joints that bend; 0 finds the limb"), &joints, Unit::None, {0, 1000}},
            {"clip", Message::tr("Clip to turn it on in, keeping the motion"), &clip}};
}

void AddIk::apply(Document& document, const OperationContext& context) const {
    const ClipId chosen = resolveOptional(document, clip);
    const std::vector<NodeId> named = resolveJoints(document, nodes);
    for (const NodeId end : withLiveTwins(document, named)) {
        if (const IkChain* there = chainWith(*document.controlRig, Hierarchy(*document.nodes), end)) {
            if (std::ranges::count(named, end) == 0)
                continue;
            // Symmetry has added it with the other side's.
            if (there->end == end && withLiveTwins(document, {end}).size() > 1) {
                context.report->note(Message::tr("“%1” has IK already.").arg(document.node(end).name));
                continue;
            }
        }
        RestEdit edit(document);
        const IkChain chain = addChainControls(edit, document, end, joints);
        document = edit.finish(*context.report);
        requireFree(chain, document);
        document.controlRig.edit().chains.push_back(chain);
        if (chosen) {
            keyControlsToFollow(document, chain, chosen);
            document.editClip(chosen).ikOn.push_back(chain.target);
        }
        turnOnInEmptyClips(document, chain.target);
    }
}

OperationInfo SetIk::info() {
    return {"set-ik", Message::tr("Change IK"), Message::tr("Changes how an IK chain is solved."), Mirroring::Live};
}

Fields SetIk::fields() {
    return {{"limb", Message::tr("A control or joint of the chain"), &limb},
            {"solver", Message::tr("Solver"),
             Choice(solver, {{"two-bone", Message::tr("Two bones")},
                             {"damped-least-squares", Message::tr("Damped least squares")},
                             {"jacobian-transpose", Message::tr("Jacobian transpose")},
                             {"curve", Message::tr("Along a curve")}})},
            {"orients", Message::tr("The end turns with the target"), &orients},
            {"softness", Message::tr("Share of the reach that is eased into"), &softness, Unit::None, {0, 0.2}},
            {"stretch", Message::tr("Stretch, where a clip has no keys for it"), &stretch, Unit::None, fraction},
            {"keeps-limits", Message::tr("Keep to the joints' limits"), &keepsLimits}};
}

void SetIk::apply(Document& document, const OperationContext& /*context*/) const {
    const NodeId target = chainOf(document, limb).target;
    IkChain& chain = *std::ranges::find(document.controlRig.edit().chains, target, &IkChain::target);
    if (solver == ChainSolver::TwoBone && !chain.middle)
        throw Error(Message::tr("The chain of “%1” does not have two bones.").arg(document.node(chain.end).name));
    chain.solver = solver.value_or(chain.solver);
    chain.orients = orients.value_or(chain.orients);
    chain.softness = softness.value_or(chain.softness);
    chain.stretch = stretch.value_or(chain.stretch);
    chain.keepsLimits = keepsLimits.value_or(chain.keepsLimits);
}

OperationInfo SwitchIk::info() {
    return {
        "switch-ik", Message::tr("Switch IK and FK"),
        Message::tr(
            "Keys a limb over to IK or to FK at a time, with its controls and joints matched so that nothing moves.")};
}

Fields SwitchIk::fields() {
    return {{"limb", Message::tr("A control or joint of the chain"), &limb},
            {"to-ik", Message::tr("To IK rather than to FK"), &toIk},
            {"clip", Message::tr("Clip"), &clip},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"keep-motion", Message::tr("Carry the later motion over too"), &keepMotion}};
}

void SwitchIk::apply(Document& document, const OperationContext& context) const {
    const IkChain chain = chainOf(document, limb);
    const ClipId id = resolve(document, clip);
    const Destination destination{WriteTo::Keys, id, time};
    const Moment moment = destination.moment(document);
    const Frame posed = Evaluator().evaluate(forSolving(document, moment), moment);
    const Hierarchy& tree = *posed.hierarchy;
    const auto settingNow = [&](Setting setting) {
        return settingAt(*document.controlRig, &document.clip(id), chain.target, setting, time);
    };
    const bool wasIk = settingNow(Setting::IkBlend) >= 1;
    if (const TimeRange later = untilNextSwitch(document.clip(id), chain.target, time);
        keepMotion && later.length() > keyTimeTolerance && movesWithin(document, document.clip(id), chain, later)) {
        bakeChains(document, id, {&chain, 1}, {toIk ? Kinematics::Inverse : Kinematics::Forward, later},
                   *context.report, context.progress);
        return;
    }

    const auto keyAsItIs = [&](NodeId node, const NodePose& pose) {
        keyNode(document, id, node, time, pose, destination.angles(document, node).first, KeyScope::Whole);
    };
    // Both sides are keyed, so that later work on either leaves the switch matched.
    const std::vector<int> driven = drivenJoints(chain, tree);
    for (const int index : solvedNodes(chain, tree)) {
        const NodeId node = tree.node(index).id;
        const bool rollsOn = toIk && wasIk && chain.foot && node == chain.foot->ball;
        if (!rollsOn &&
            (std::ranges::count(driven, index) > 0 || posed.pose[index].offset != posed.authoredPose()[index].offset))
            keyAsItIs(node, posed.pose[index]);
    }
    for (const Setting setting : {Setting::FootRoll, Setting::FootBank})
        if (toIk && !wasIk && settingNow(setting) != 0)
            keySetting(document, id, chain.target, setting, time, 0, Interpolation::Cubic);
    for (const auto& [control, matched] : matchedPoses(chain, restWorlds(tree), posed)) {
        if (toIk && !wasIk)
            setPose(document, destination, control, matched);
        keyAsItIs(control, toIk && !wasIk ? matched : posed.authoredPose()[tree.indexOf(control)]);
    }
    keySetting(document, id, chain.target, Setting::IkBlend, time, toIk ? 1 : 0, Interpolation::Step);
}

OperationInfo RemoveIk::info() {
    return {"remove-ik", Message::tr("Remove IK"),
            Message::tr("Deletes a chain's controls, after baking what they do into the joints' own keys.")};
}

Fields RemoveIk::fields() {
    return {{"limb", Message::tr("A control or joint of the chain"), &limb},
            {"keep-motion", Message::tr("Bake the motion into the joints"), &keepMotion},
            onFramesField(onFrames)};
}

void RemoveIk::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> ends = withLiveTwins(document, {chainOf(document, limb).end});
    const std::vector<IkChain> chains = document.controlRig->chains;
    for (std::size_t done = 0; const IkChain& chain : chains) {
        if (std::ranges::count(ends, chain.end) == 0)
            continue;
        if (keepMotion)
            bakeJoints(document, chain, onFrames, context.progress.step(done++, ends.size()));
        std::erase(document.controlRig.edit().chains, chain);
        RestEdit edit(document);
        for (const NodeId control : controlsOf(chain))
            edit.remove(control);
        document = edit.finish(*context.report);
    }
}

} // namespace sinew::ops
