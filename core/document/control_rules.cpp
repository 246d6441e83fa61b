#include "core/document/control_rules.h"

#include "core/anim/channel.h"
#include "core/document/constraint_phases.h"

#include <set>

namespace sinew {
namespace {

double unkeyedSetting(const ControlRig& rig, const Clip* clip, NodeId node, Setting setting) {
    if (setting == Setting::IkBlend)
        return clip != nullptr && std::ranges::count(clip->ikOn, node) > 0 ? 1 : 0;
    double value = 0;
    forEachConstraint(rig, [&](const auto& each) {
        if (std::decay_t<decltype(each)>::setting == setting && each.owner() == node)
            value = each.unkeyed();
    });
    return value;
}

void pruneControls(ControlRig& rig, const DocumentIndex& index) {
    forEachConstraintKind([&](auto list) {
        for (auto& constraint : std::exchange(rig.*list, {}))
            if (constraint.mend(index.tree))
                (rig.*list).push_back(constraint);
    });
}

void validateControls(const ControlRig& rig, const DocumentIndex& index) {
    std::set<std::pair<Setting, NodeId>> seen;
    forEachConstraint(rig, [&](const auto& constraint) {
        auto mended = constraint;
        if (!mended.mend(index.tree) || mended != constraint || !constraint.isSound() ||
            !seen.emplace(decltype(mended)::setting, constraint.owner()).second)
            throw Error(Message::tr("A constraint is damaged, repeated, or names a node that is missing."));
    });
    constraintPhases(rig, index.tree, Clip());
    for (const Shared<Clip>& clip : index.document.clips)
        constraintPhases(rig, index.tree, *clip);
}

void copyIntoControls(ControlRig& rig, const ControlRig& source, const IdMap& ids) {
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

} // namespace

constinit const PartRules<ControlRig> controlRules{.validate = validateControls,
                                                   .prune = pruneControls,
                                                   .addCopies = copyIntoControls,
                                                   .resize = noRule,
                                                   .weigh = noRule};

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
