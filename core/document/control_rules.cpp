#include "core/document/control_rules.h"

#include "core/anim/channel.h"
#include "core/base/error.h"
#include "core/ik/constraint_order.h"

#include <set>

namespace sinew {
namespace {

bool isAbove(const Hierarchy& hierarchy, NodeId upper, NodeId lower) {
    const auto top = hierarchy.find(upper);
    const auto index = hierarchy.find(lower);
    return top && index && *top != *index && hierarchy.inSubtree(*index, *top);
}

/// Lets go of the parts that a chain can do without, and returns whether the rest is there.
bool mend(IkChain& chain, const Hierarchy& hierarchy) {
    if (!hierarchy.find(chain.pole))
        chain.pole = {};
    if (!isAbove(hierarchy, chain.root, chain.middle) || !isAbove(hierarchy, chain.middle, chain.end))
        chain.middle = {};
    if (chain.foot && !isAbove(hierarchy, chain.end, chain.foot->ball))
        chain.foot->ball = {};
    if (chain.foot && !(hierarchy.find(chain.foot->heel) && hierarchy.find(chain.foot->tip)))
        chain.foot.reset();
    return hierarchy.find(chain.target) && isAbove(hierarchy, chain.root, chain.end) &&
           (chain.middle || chain.solver != ChainSolver::TwoBone);
}

template <class Constraint>
bool areDistinct(const std::vector<Constraint>& constraints, NodeId Constraint::* member) {
    std::set<NodeId> seen;
    return std::ranges::all_of(constraints, [&](const Constraint& each) { return seen.insert(each.*member).second; });
}

double unkeyedSetting(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting) {
    if (setting == Setting::IkBlend)
        return clip != nullptr && std::ranges::count(clip->ikOn, node) > 0 ? 1 : 0;
    if (const Aim* aim = setting == Setting::AimWeight ? constraintOn(rig.aims, node) : nullptr)
        return aim->weight;
    if (const Share* share = setting == Setting::ShareAmount ? constraintOn(rig.shares, node) : nullptr)
        return share->amount;
    return 0;
}

} // namespace

ControlRig withoutMissing(ControlRig rig, const Document& document) {
    if (rig.empty())
        return rig;
    const Hierarchy hierarchy(*document.nodes);
    const auto isGone = [&](NodeId node) { return !hierarchy.find(node); };
    for (IkChain chain : std::exchange(rig.chains, {}))
        if (mend(chain, hierarchy))
            rig.chains.push_back(chain);
    std::erase_if(rig.aims, [&](const Aim& aim) { return isGone(aim.node) || isGone(aim.target); });
    std::erase_if(rig.shares, [&](const Share& share) { return isGone(share.node) || isGone(share.source); });
    std::erase_if(rig.switches, [&](const ParentSwitch& each) { return isGone(each.node); });
    for (ParentSwitch& each : rig.switches)
        std::ranges::replace_if(each.parents, isGone, NodeId());
    return rig;
}

void requireValid(const ControlRig& rig, const Document& document) {
    if (rig.empty())
        return;
    const auto soundChain = [](const IkChain& chain) { return chain.softness >= 0 && chain.softness <= 0.5; };
    const auto soundAim = [](const Aim& aim) {
        return std::abs(aim.axis.norm() - 1) < 1e-6 && aim.weight >= 0 && aim.weight <= 1;
    };
    const auto soundShare = [](const Share& share) {
        return share.node != share.source && std::abs(share.amount) <= 10;
    };
    if (withoutMissing(rig, document) != rig || !std::ranges::all_of(rig.chains, soundChain) ||
        !std::ranges::all_of(rig.aims, soundAim) || !std::ranges::all_of(rig.shares, soundShare) ||
        !areDistinct(rig.chains, &IkChain::target) || !areDistinct(rig.aims, &Aim::node) ||
        !areDistinct(rig.shares, &Share::node) || !areDistinct(rig.switches, &ParentSwitch::node))
        throw Error(Message::tr("A constraint is damaged, repeated, or names a node that is missing."));
    evaluationOrder(rig, Hierarchy(*document.nodes));
}

std::vector<NodeId> controlsOf(const IkChain& chain) {
    const Foot foot = chain.foot.value_or(Foot());
    std::vector controls{foot.heel, foot.tip, chain.pole, chain.target};
    std::erase(controls, NodeId());
    return controls;
}

const IkChain* chainWith(const ControlRig& rig, const Hierarchy& hierarchy, NodeId node) {
    const auto isControl = [&](const IkChain& chain) {
        return node == chain.end || std::ranges::count(controlsOf(chain), node) > 0;
    };
    const auto isJoint = [&](const IkChain& chain) {
        return node == chain.root || (isAbove(hierarchy, chain.root, node) && isAbove(hierarchy, node, chain.end));
    };
    auto found = std::ranges::find_if(rig.chains, isControl);
    if (found == rig.chains.end())
        found = std::ranges::find_if(rig.chains, isJoint);
    return !node || found == rig.chains.end() ? nullptr : &*found;
}

double settingAt(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting, double time) {
    const NodeTrack* track = clip ? clip->track(node) : nullptr;
    const Curve* curve = track ? curveOf(*track, TrackChannel::of(setting)) : nullptr;
    if (!curve || curve->empty())
        return unkeyedSetting(rig, clip, node, setting);
    const double value = curve->value(time);
    return setting == Setting::IkBlend || setting == Setting::AimWeight ? std::clamp(value, 0.0, 1.0) : value;
}

void turnOnInEmptyClips(Document& document, NodeId target) {
    for (Shared<Clip>& clip : document.clips)
        if (clip->tracks.empty() && clip->layers.empty() && std::ranges::count(clip->ikOn, target) == 0)
            clip.edit().ikOn.push_back(target);
}

NodeId chosenParent(const ParentSwitch& parentSwitch, const Node& node, double choice) {
    const auto number =
        static_cast<std::size_t>(std::clamp(std::round(choice), 0.0, static_cast<double>(parentSwitch.parents.size())));
    return number == 0 ? node.parent : parentSwitch.parents[number - 1];
}

double choiceOfParent(ControlRig& rig, const Node& node, NodeId parent) {
    auto entry = std::ranges::find(rig.switches, node.id, &ParentSwitch::node);
    if (entry == rig.switches.end())
        entry = rig.switches.insert(entry, {node.id});
    if (parent == node.parent)
        return 0;
    auto found = std::ranges::find(entry->parents, parent);
    if (found == entry->parents.end())
        found = entry->parents.insert(found, parent);
    return static_cast<double>(found - entry->parents.begin() + 1);
}

} // namespace sinew
