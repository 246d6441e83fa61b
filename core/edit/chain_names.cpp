#include "core/edit/chain_names.h"

#include "core/edit/naming.h"
#include "core/edit/symmetry.h"
#include "core/rig/pose.h"

#include <algorithm>

namespace sinew {
namespace {

/// Of the skeleton's diagonal, to either side. A tail that was drawn by eye starts this near the plane.
constexpr double middleShare = 0.015;

std::vector<std::string> namesOfOtherJoints(const Document& document, CharacterId character,
                                            std::span<const NodeId> renamed) {
    const std::vector<NodeId> own = withLiveTwins(document, {renamed.begin(), renamed.end()});
    std::vector<std::string> names;
    for (const Node& node : *document.nodes)
        if (node.kind == NodeKind::Joint && node.character == character && std::ranges::count(own, node.id) == 0)
            names.push_back(node.name);
    return names;
}

} // namespace

ChainNames::ChainNames(const Document& document, CharacterId character, std::span<const NodeId> renamed)
    : style_(namesOfOtherJoints(document, character, renamed)), taken_(nodeNames(document, character)),
      plane_(symmetryPlaneOf(document, character)) {
    for (const NodeId node : withLiveTwins(document, {renamed.begin(), renamed.end()}))
        taken_.erase(document.node(node).name);

    const Hierarchy hierarchy(*document.nodes);
    const std::vector<Affine> worlds = restWorlds(hierarchy);
    Box bounds;
    double lead = 0;
    for (int index = 0; index < hierarchy.size(); ++index) {
        const Node& node = hierarchy.node(index);
        if (node.kind != NodeKind::Joint || node.character != character)
            continue;
        bounds.extend(worlds[index].translation());
        if (const auto side = sideOf(node.name))
            lead += (*side == Side::Left ? 1 : -1) *
                    (unitVector(plane_.axis).dot(worlds[index].translation()) - plane_.offset);
    }
    leftwards_ = lead < 0 ? -1 : 1;
    middleWidth_ = bounds.isEmpty() ? 0 : middleShare * bounds.diagonal().norm();
}

std::optional<Side> ChainNames::sideAt(const Vec3& place) const {
    const double left = leftwards_ * (unitVector(plane_.axis).dot(place) - plane_.offset);
    if (std::abs(left) <= middleWidth_)
        return std::nullopt;
    return left > 0 ? Side::Left : Side::Right;
}

std::vector<std::string> ChainNames::take(std::string_view words, std::optional<Side> side, std::size_t count) {
    std::vector<std::string> names;
    if (const std::string bare = style_.spelled(words, side, std::nullopt); count == 1 && !taken_.contains(bare))
        names.push_back(bare);
    for (int number = 1; names.size() < count; ++number) {
        names.push_back(style_.spelled(words, side, number));
        if (taken_.contains(names.back()))
            names.clear();
    }
    taken_.insert(names.begin(), names.end());
    return names;
}

} // namespace sinew
