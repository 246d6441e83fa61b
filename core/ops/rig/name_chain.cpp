#include "core/ops/rig/name_chain.h"

#include "core/edit/chain_names.h"
#include "core/edit/symmetry.h"
#include "core/ops/arguments.h"
#include "core/rig/pose.h"

#include <algorithm>

namespace sinew::ops {

OperationInfo NameChain::info() {
    return {"name-chain", Message::tr("Name Chain"),
            Message::tr("Names and numbers joints, with the prefix, side and digits that the character's others have."),
            Mirroring::Live};
}

Fields NameChain::fields() {
    return {{"nodes", Message::tr("Joints"), &nodes}, {"name", Message::tr("Name"), &name}};
}

std::vector<std::pair<NodeId, std::string>> NameChain::names(const Document& document) const {
    requireName(name);
    const Hierarchy hierarchy(*document.nodes);
    const std::map<NodeId, NodeId> twins = liveTwinsOf(document);
    std::vector<NodeId> joints;
    for (const int index : hierarchy.sortedIndices(resolveJoints(document, nodes))) {
        const NodeId joint = hierarchy.node(index).id;
        if (const auto twin = twins.find(joint); twin == twins.end() || std::ranges::count(joints, twin->second) == 0)
            joints.push_back(joint);
    }
    const CharacterId character = document.node(joints.front()).character;
    if (std::ranges::any_of(joints, [&](NodeId joint) { return document.node(joint).character != character; }))
        throw Error(Message::tr("The joints of a chain must be of one character."));

    ChainNames giver(document, character, joints);
    const auto sideOfJoint = [&, worlds = restWorlds(hierarchy)](NodeId joint) {
        return twins.contains(joint) ? sideOf(document.node(joint).name)
                                     : giver.sideAt(worlds[hierarchy.indexOf(joint)].translation());
    };
    // A tail may curl to one side, but twins cannot do without theirs.
    const auto twinned = std::ranges::find_if(joints, [&](NodeId joint) { return twins.contains(joint); });
    const std::optional<Side> side = sideOfJoint(twinned == joints.end() ? joints.front() : *twinned);
    const auto central = static_cast<std::size_t>(twinned == joints.end() ? 0 : twinned - joints.begin());
    std::vector<std::string> given = giver.take(name, std::nullopt, central);
    std::ranges::move(giver.take(name, side, joints.size() - central), std::back_inserter(given));

    std::vector<std::pair<NodeId, std::string>> named;
    named.reserve(joints.size());
    for (std::size_t index = 0; index < joints.size(); ++index)
        named.emplace_back(joints[index], std::move(given[index]));
    return named;
}

void NameChain::apply(Document& document, const OperationContext& /*context*/) const {
    for (auto& [joint, given] : names(document))
        document.editNode(joint).name = std::move(given);
}

} // namespace sinew::ops
