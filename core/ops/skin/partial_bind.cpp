#include "core/ops/skin/partial_bind.h"

#include "core/edit/skin_edit.h"
#include "core/skin/membership.h"

#include <algorithm>

namespace sinew::ops {
namespace {

void reportHandWork(const Node& node, const MeshInstance& old, const HeldWeights& held, bool isWhole, Report& report) {
    const Skin skin = old.skin.value_or(Skin());
    if (isWhole && !skin.computed)
        report.warn(Message::tr("The weights that “%1” came with were replaced. To keep some, lock their joints or "
                                "select the vertices to bind.")
                        .arg(node.name),
                    node.id);
    if (held.painted && !skin.painted->empty())
        report.note(Message::tr("The painted vertices of “%1” (%2) kept their weights. Turn off “Keep painted "
                                "weights” to bind those too.")
                        .arg(node.name, skin.painted->size()));
}

/// `fresh` for the `chosen` joints, with the others sharing the rest as they did in `old`.
Row withOldShares(Row fresh, Row old, std::span<const int> chosen) {
    const auto isChosen = [&](const Influence& each) { return std::ranges::binary_search(chosen, each.slot); };
    std::erase_if(old, isChosen);
    if (old.empty())
        return fresh;
    float rest = 0;
    for (Influence& influence : fresh)
        rest += isChosen(influence) ? 0 : std::exchange(influence.weight, 0);
    normalise(old, static_cast<int>(old.size()));
    mixInto(fresh, old, rest);
    return fresh;
}

} // namespace

Document keepingHeldWeights(const Document& before, const Document& bound, std::vector<NodeId> meshes,
                            const HeldWeights& held, Report& report, const Progress& progress) {
    std::erase_if(meshes, [&](NodeId node) { return !before.meshes->at(node).skin; });
    const auto hasSelection = [&](NodeId node) { return !before.meshes->at(node).selectedVertices->empty(); };
    const auto keepsPaint = [&](NodeId node) {
        return held.painted && !before.meshes->at(node).skin.value_or(Skin()).painted->empty();
    };
    const bool isWhole = held.only.empty() && std::ranges::none_of(meshes, hasSelection);
    const bool hasLocks = std::ranges::any_of(*before.nodes, &Node::weightsLocked);
    for (const NodeId node : meshes)
        reportHandWork(before.node(node), before.meshes->at(node), held, isWhole && !hasLocks, report);
    if (meshes.empty() || (isWhole && !hasLocks && std::ranges::none_of(meshes, keepsPaint)))
        return bound;

    Document start = bound;
    for (const NodeId node : meshes) {
        std::optional<Skin>& skin = start.meshes.edit().at(node).skin;
        const int width = skin.value_or(Skin()).weights->width();
        Skin& old = skin.emplace(before.meshes->at(node).skin.value_or(Skin()));
        old.weights = old.weights->withWidth(std::max(width, old.weights->width()));
        old.computed = old.computed || (isWhole && !hasLocks);
    }
    const SkinEdit edit(start, meshes);
    const SkinEdit fresh(bound, meshes, &edit);
    const WeightField proposed = fresh.field();
    const std::vector<int> chosen = edit.rest().hierarchy->sortedIndices(held.only);

    WeightField field = edit.field();
    std::vector<bool> painted = edit.painted();
    for (PointIndex point = 0; point < field.pointCount(); ++point) {
        progress.step(point, field.pointCount());
        if (!field.editable(point) || (held.painted && painted[point]))
            continue;
        field.set(point,
                  chosen.empty() ? proposed.row(point) : withOldShares(proposed.row(point), field.row(point), chosen));
        if (chosen.empty())
            painted[point] = false;
    }
    return edit.withWeights(field, painted);
}

void snapshotLostWork(const Document& before, Document& bound, std::span<const NodeId> meshes, Report& report) {
    const auto losesWork = [&](NodeId node) {
        const Skin old = before.meshes->at(node).skin.value_or(Skin());
        const Skin now = bound.meshes->at(node).skin.value_or(Skin());
        const bool isKept = std::ranges::count(old.snapshots, old.weights, &WeightSnapshot::weights) > 0;
        const bool wasAnArtists = !old.computed && now.computed && std::ranges::count(weightedSlots(old), true) > 1;
        return !isKept && (wasAnArtists || now.painted->size() < old.painted->size());
    };
    if (std::ranges::none_of(meshes, losesWork))
        return;
    const std::string name = freeSnapshotName(bound, bound.node(meshes.front()).character, "Before binding");
    for (const NodeId node : meshes) {
        const std::optional<Skin>& old = before.meshes->at(node).skin;
        if (std::optional<Skin>& skin = bound.meshes.edit().at(node).skin; old && skin)
            skin->snapshots.push_back({name, adoptedWeights(*skin, *old->weights, *old->joints)});
    }
    report.note(Message::tr("The earlier weights are in the snapshot “%1”.").arg(name));
}

} // namespace sinew::ops
