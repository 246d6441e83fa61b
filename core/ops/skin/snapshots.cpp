#include "core/ops/skin/snapshots.h"

#include "core/edit/skin_edit.h"
#include "core/ops/arguments.h"
#include "core/skin/snapshots.h"

#include <algorithm>

namespace sinew::ops {
namespace {

/// Hidden meshes too, so that a snapshot is of the whole character.
void forEachSkin(Document& document, CharacterId character, const std::function<void(Skin&)>& change) {
    for (auto& [node, instance] : document.meshes.edit())
        if (instance.skin && document.node(node).character == character)
            change(*instance.skin);
}

Field snapshotField(std::string& name) {
    return {"snapshot", Message::tr("Snapshot"), &name};
}

/// The share of the weight that would have to change joints to make one row the other.
double movedShare(Row row, const Row& other) {
    mixInto(row, other, -1);
    double moved = 0;
    for (const Influence& influence : row)
        moved += std::max(influence.weight, 0.0f);
    return moved;
}

} // namespace

OperationInfo SnapshotWeights::info() {
    return {"snapshot-weights", Message::tr("Take Snapshot"),
            Message::tr("Keeps a character's weights under a name, to compare, blend or brush back in later.")};
}

Fields SnapshotWeights::fields() {
    return {{"name", Message::tr("Name"), &name}, characterField(character)};
}

void SnapshotWeights::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId id = resolve(document, character);
    if (!boundCharacters(document).contains(id))
        throw Error(Message::tr("No visible mesh is bound. Bind first."));
    const std::string chosen = name.empty() ? freeSnapshotName(document, id, "Snapshot") : name;
    requireName(chosen);
    forEachSkin(document, id, [&](Skin& skin) { keepSnapshot(skin, {chosen, skin.weights}); });
}

OperationInfo RestoreWeights::info() {
    return {"restore-weights", Message::tr("Restore Weights"),
            Message::tr("Blends a snapshot's weights back in, on the selected vertices or on all.")};
}

Fields RestoreWeights::fields() {
    return {snapshotField(snapshot),
            {"amount", Message::tr("Amount"), &amount, Unit::None, fraction},
            characterField(character)};
}

void RestoreWeights::apply(Document& document, const OperationContext& context) const {
    const SkinEdit edit(document, resolve(document, character));
    const WeightField kept = edit.snapshot(snapshot);
    WeightField field = edit.field();
    for (PointIndex point = 0; point < field.pointCount() && amount > 0; ++point) {
        context.progress.step(point, field.pointCount());
        if (const Row now = field.row(point), then = kept.row(point); now != then)
            field.set(point, mixed(now, then, static_cast<float>(amount)));
    }
    document = edit.withPaintedWeights(field);
}

OperationInfo CompareWeights::info() {
    return {"compare-weights", Message::tr("Select Differences"),
            Message::tr("Selects the vertices whose weights differ from a snapshot's, and says by how much.")};
}

Fields CompareWeights::fields() {
    return {snapshotField(snapshot),
            {"with", Message::tr("Another snapshot; none means the present weights"), &with},
            {"above", Message::tr("Least difference"), &above, Unit::None, fraction},
            characterField(character)};
}

void CompareWeights::apply(Document& document, const OperationContext& context) const {
    const SkinEdit edit(document, resolve(document, character));
    const WeightField first = edit.snapshot(snapshot);
    const WeightField second = with.empty() ? edit.field() : edit.snapshot(with);
    std::vector<bool> differs(first.pointCount());
    std::size_t vertices = 0;
    double most = 0;
    for (PointIndex point = 0; point < differs.size(); ++point) {
        context.progress.step(point, differs.size());
        const double moved = movedShare(first.row(point), second.row(point));
        differs[point] = moved > above;
        vertices += moved > above ? edit.surface().vertices[point].size() : 0;
        most = std::max(most, moved);
    }
    document = edit.withSelection(differs);
    context.report->note(
        Message::tr("Vertices that differ from “%1”: %2. The most that one differs is %3% of its weight.")
            .arg(snapshot, vertices, std::lround(100 * most)));
}

OperationInfo RenameSnapshot::info() {
    return {"rename-snapshot", Message::tr("Rename Snapshot"),
            Message::tr("Gives a snapshot of weights another name.")};
}

Fields RenameSnapshot::fields() {
    return {snapshotField(snapshot), {"name", Message::tr("Name"), &name}, characterField(character)};
}

void RenameSnapshot::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId id = resolve(document, character);
    requireSnapshot(document, id, snapshot);
    requireName(name);
    if (name != snapshot && std::ranges::count(snapshotNames(document, id), name) > 0)
        throw Error(Message::tr("Another snapshot is named “%1”.").arg(name));
    forEachSkin(document, id, [&](Skin& skin) {
        for (WeightSnapshot& each : skin.snapshots)
            if (each.name == snapshot)
                each.name = name;
    });
}

OperationInfo DeleteSnapshot::info() {
    return {"delete-snapshot", Message::tr("Delete Snapshot"),
            Message::tr("Removes a snapshot. The present weights stay.")};
}

Fields DeleteSnapshot::fields() {
    return {snapshotField(snapshot), characterField(character)};
}

void DeleteSnapshot::apply(Document& document, const OperationContext& /*context*/) const {
    const CharacterId id = resolve(document, character);
    requireSnapshot(document, id, snapshot);
    forEachSkin(document, id, [&](Skin& skin) {
        std::erase_if(skin.snapshots, [&](const WeightSnapshot& each) { return each.name == snapshot; });
    });
}

} // namespace sinew::ops
