#include "core/ops/export/levels.h"

#include "core/document/detail_levels.h"
#include "core/edit/rest_edit.h"
#include "core/ops/arguments.h"
#include "core/ops/skin/transfer.h"

namespace sinew::ops {
namespace {

constexpr Range levelShares{0.001, 1};
constexpr Range levelInfluences{0, 8};

Field levelField(int& level, double least = 1) {
    return {"level", Message::tr("Level"), &level, Unit::None, {least, mostDetailLevels}};
}

void requireLevel(const Document& document, int level) {
    if (level > std::ssize(document.detailLevels->levels))
        throw Error(Message::tr("There is no level %1.").arg(level));
}

/// Those that are bound or, with none, all: of the character that the first mesh is in.
std::vector<NodeId> usualReplaced(const Document& document, std::span<const NodeId> supplied) {
    const std::map<NodeId, NodeId> lower = lowerMeshes(document);
    const Hierarchy tree(*document.nodes);
    std::vector<NodeId> all;
    for (const auto& [node, instance] : *document.meshes)
        if (document.node(node).character == document.node(supplied.front()).character && !lower.contains(node) &&
            std::ranges::count(supplied, node) == 0 && tree.visible(tree.indexOf(node)))
            all.push_back(node);
    std::vector<NodeId> bound = all;
    std::erase_if(bound, [&](NodeId node) { return !document.meshes->at(node).skin; });
    return bound.empty() ? all : bound;
}

/// Those that are not bound get the others' weights and shapes, or else go along with the first of those.
void moveLike(std::span<const NodeId> replaced, std::vector<NodeId> supplied, Document& document,
              const OperationContext& context) {
    std::erase_if(supplied, [&](NodeId node) { return document.meshes->at(node).skin.has_value(); });
    std::vector<NodeId> bound(replaced.begin(), replaced.end());
    std::erase_if(bound, [&](NodeId node) { return !document.meshes->at(node).skin; });
    if (!bound.empty() && !supplied.empty()) {
        transferWeights(bound, supplied, {}, document, context);
        return;
    }
    RestEdit edit(document);
    for (const NodeId node : supplied)
        edit.reparent(node, replaced.front());
    document = edit.finish(*context.report);
}

} // namespace

OperationInfo AddLevels::info() {
    return {
        "add-levels", Message::tr("Add Levels of Detail"),
        Message::tr(
            "Adds lower levels of the meshes. Every export makes them afresh, so they follow the weights and shapes.")};
}

Fields AddLevels::fields() {
    return {
        {"count", Message::tr("Levels"), &count, Unit::None, {1, mostDetailLevels}},
        {"triangles", Message::tr("Share of the triangles of the level above"), &triangles, Unit::None, levelShares},
        {"joints", Message::tr("Share of its joints"), &joints, Unit::None, levelShares},
        {"influences", Message::tr("Most influences; 0 keeps all"), &influences, Unit::None, levelInfluences}};
}

void AddLevels::apply(Document& document, const OperationContext& /*context*/) const {
    std::vector<DetailLevel>& levels = document.detailLevels.edit().levels;
    if (std::ssize(levels) + count > mostDetailLevels)
        throw Error(Message::tr("There can be at most %1 lower levels.").arg(mostDetailLevels));
    for (int added = 0; added < count; ++added) {
        const DetailLevel above = levels.empty() ? DetailLevel{1, 1, 0, 1} : levels.back();
        levels.push_back({std::max(above.triangles * triangles, levelShares.least),
                          std::max(above.joints * joints, levelShares.least),
                          influences > 0 ? influences : above.influences, above.screenShare * usualScreenShare(1)});
    }
}

OperationInfo SetLevel::info() {
    return {"set-level", Message::tr("Change Level of Detail"),
            Message::tr("Changes how a lower level is made, or where it takes over.")};
}

Fields SetLevel::fields() {
    return {levelField(level),
            {"triangles", Message::tr("Share of the triangles"), &triangles, Unit::None, levelShares},
            {"joints", Message::tr("Share of the joints"), &joints, Unit::None, levelShares},
            {"influences", Message::tr("Most influences; 0 keeps all"), &influences, Unit::None, levelInfluences},
            {"screen-share", Message::tr("Shown below this share of the screen's height"), &screenShare, Unit::None,
             levelShares}};
}

void SetLevel::apply(Document& document, const OperationContext& /*context*/) const {
    requireLevel(document, level);
    DetailLevels& detail = document.detailLevels.edit();
    DetailLevel& own = detail.levels[level - 1];
    own = {triangles.value_or(own.triangles), joints.value_or(own.joints),
           static_cast<int>(std::lround(influences.value_or(own.influences))), screenShare.value_or(own.screenShare)};
    for (auto& [group, switches] : detail.groups)
        if (screenShare)
            switches = {};
}

OperationInfo DeleteLevel::info() {
    return {"delete-level", Message::tr("Delete Level of Detail"),
            Message::tr("Deletes a lower level, with any meshes of your own that are in it.")};
}

Fields DeleteLevel::fields() {
    return {levelField(level)};
}

void DeleteLevel::apply(Document& document, const OperationContext& context) const {
    requireLevel(document, level);
    RestEdit edit(document);
    std::vector<NodeId> gone;
    for (const auto& [node, standIn] : document.detailLevels->standIns)
        if (standIn.level == level)
            gone.push_back(node);
    for (const NodeId node : edit.before().hierarchy->withDescendants(gone))
        edit.remove(node);
    document = edit.finish(*context.report);
    DetailLevels& detail = document.detailLevels.edit();
    detail.levels.erase(detail.levels.begin() + level - 1);
    for (auto& [node, standIn] : detail.standIns)
        standIn.level -= standIn.level > level ? 1 : 0;
    for (auto& [group, switches] : detail.groups)
        if (level <= std::ssize(switches.thresholds))
            switches.thresholds.erase(switches.thresholds.begin() + level - 1);
}

OperationInfo SupplyLevel::info() {
    return {
        "supply-level", Message::tr("Use as Level of Detail"),
        Message::tr(
            "Has meshes of your own stand in for others at a lower level. Unless they are bound, they get those meshes' weights and shapes.")};
}

Fields SupplyLevel::fields() {
    return {{"meshes", Message::tr("Meshes"), &meshes},
            levelField(level, 0),
            {"for", Message::tr("The meshes that they replace; none means all that are bound"), &replaced}};
}

void SupplyLevel::apply(Document& document, const OperationContext& context) const {
    const std::vector<NodeId> supplied = resolve(document, meshes);
    requireMeshes(document, supplied);
    for (const NodeId node : supplied) {
        document.detailLevels.edit().standIns.erase(node);
        document.editNode(node).hidden = false;
    }
    if (level == 0)
        return;
    const std::vector<NodeId> full = replaced.empty() ? usualReplaced(document, supplied) : resolve(document, replaced);
    requireMeshes(document, full);
    const std::vector<NodeId> within = Hierarchy(*document.nodes).withDescendants(supplied);
    const std::map<NodeId, NodeId> lower = lowerMeshes(document);
    if (full.empty() ||
        std::ranges::any_of(
            full, [&](NodeId node) { return lower.contains(node) || std::ranges::count(within, node) > 0; }) ||
        std::ranges::any_of(within, [&](NodeId node) { return document.node(node).kind != NodeKind::Group; }))
        throw Error(
            Message::tr("A lower level needs other meshes of the full level to stand in for, and can hold no joints."));
    moveLike(full, supplied, document, context);
    DetailLevels& detail = document.detailLevels.edit();
    while (std::ssize(detail.levels) < level)
        detail.levels.push_back(
            {.triangles = 1, .screenShare = usualScreenShare(static_cast<int>(detail.levels.size()) + 1)});
    for (const NodeId node : supplied) {
        detail.standIns[node] = {level, full};
        document.editNode(node).hidden = true;
    }
}

} // namespace sinew::ops
