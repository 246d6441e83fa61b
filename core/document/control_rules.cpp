#include "core/document/control_rules.h"

#include "core/anim/channel.h"
#include "core/document/constraint_phases.h"
#include "core/document/driver_rules.h"

#include <set>

namespace sinew {
namespace {

double unkeyedSetting(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting) {
    if (setting == Setting::IkBlend)
        return clip != nullptr && std::ranges::count(clip->ikOn, node) > 0 ? 1 : 0;
    if (const IkChain* chain = setting == Setting::Stretch ? constraintOn(rig.chains, node) : nullptr)
        return chain->stretch;
    double value = 0;
    forEachConstraint(rig, [&]<class Kind>(const Kind& each) {
        if constexpr (SwitchableKind<Kind>)
            if (Kind::setting == setting && each.owner() == node)
                value = each.unkeyed();
    });
    return value;
}

void pruneControls(ControlRig& rig, const DocumentIndex& index) {
    pruneDrivers(rig.drivers, index);
    forEachConstraintKind([&](auto list) {
        for (auto& constraint : std::exchange(rig.*list, {}))
            if (constraint.mend(index.tree))
                (rig.*list).push_back(constraint);
    });
}

void validateControls(const ControlRig& rig, const DocumentIndex& index) {
    validateDrivers(rig.drivers, index);
    forEachConstraintKind([&](auto list) {
        std::set<NodeId> owners;
        for (const auto& constraint : rig.*list) {
            auto mended = constraint; // NOLINT(performance-unnecessary-copy-initialization): some kinds change
            if (!mended.mend(index.tree) || mended != constraint || !constraint.isSound() ||
                !owners.insert(constraint.owner()).second)
                throw Error(Message::tr("A constraint is damaged, repeated, or names a node that is missing."));
        }
    });
    constraintPhases(rig, index.tree, Clip());
    for (const Shared<Clip>& clip : index.document.clips)
        constraintPhases(rig, index.tree, *clip);
}

void copyIntoControls(ControlRig& rig, const ControlRig& source, const IdMap& ids) {
    copyDrivers(rig.drivers, source.drivers, ids);
    forEachConstraintKind([&](auto list) {
        for (auto constraint : source.*list) {
            if (!ids.has(*constraint.nodes().front()) || !ids.has(constraint.owner()))
                continue;
            for (NodeId* node : constraint.nodes())
                *node = ids.of(*node);
            (rig.*list).push_back(std::move(constraint));
        }
    });
}

void resizeControls(ControlRig& rig, const Resizing& resizing, const DocumentIndex& /*before*/) {
    resizeDrivers(rig.drivers, resizing.factor);
}

} // namespace

constinit const PartRules<ControlRig> controlRules{.validate = validateControls,
                                                   .prune = pruneControls,
                                                   .addCopies = copyIntoControls,
                                                   .resize = resizeControls,
                                                   .weigh = noRule};

std::vector<NodeId> controlsOf(const IkChain& chain) {
    const Foot foot = chain.foot.value_or(Foot());
    std::vector controls = chain.bends;
    controls.insert(controls.end(),
                    {chain.detachedEnd ? chain.end : NodeId(), foot.heel, foot.tip, chain.pole, chain.target});
    std::erase(controls, NodeId());
    return controls;
}

const IkChain* chainWith(const ControlRig& rig, const Hierarchy& hierarchy, NodeId node) {
    const auto isControl = [&](const IkChain& chain) {
        return node == chain.end || node == chain.detachedEnd || std::ranges::count(controlsOf(chain), node) > 0;
    };
    const auto isJoint = [&](const IkChain& chain) {
        return node == chain.root || (isAbove(hierarchy, chain.root, node) && isAbove(hierarchy, node, chain.end));
    };
    auto found = std::ranges::find_if(rig.chains, isControl);
    if (found == rig.chains.end())
        found = std::ranges::find_if(rig.chains, isJoint);
    return !node || found == rig.chains.end() ? nullptr : &*found;
}

bool hasSetting(const ControlRig& rig, NodeId node, Setting setting) {
    const IkChain* chain = constraintOn(rig.chains, node);
    const Curl* curl = constraintOn(rig.curls, node);
    switch (setting) {
    case Setting::IkBlend: return chain != nullptr;
    case Setting::FootRoll:
    case Setting::FootBank: return chain != nullptr && chain->foot.has_value();
    case Setting::Stretch:
        return chain != nullptr && (chain->solver == ChainSolver::TwoBone || chain->solver == ChainSolver::Curve);
    case Setting::AimWeight: return constraintOn(rig.aims, node) != nullptr;
    case Setting::ShareAmount: return constraintOn(rig.shares, node) != nullptr;
    case Setting::Parent: return constraintOn(rig.switches, node) != nullptr;
    case Setting::Curl: return curl != nullptr;
    case Setting::Visible: return false;
    case Setting::Spread: break;
    }
    return curl != nullptr &&
           std::ranges::any_of(curl->joints, [](const CurledJoint& each) { return !each.spread.isZero(); });
}

double settingAt(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting, double time) {
    const NodeTrack* track = clip ? clip->track(node) : nullptr;
    const Curve* curve = track ? curveOf(*track, TrackChannel::of(setting)) : nullptr;
    if (!curve || curve->empty())
        return unkeyedSetting(rig, clip, node, setting);
    const double value = curve->value(time);
    const bool isShare = setting == Setting::IkBlend || setting == Setting::AimWeight || setting == Setting::Stretch;
    return isShare ? std::clamp(value, 0.0, 1.0) : value;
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
