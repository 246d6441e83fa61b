#include "core/ops/posing/layers.h"

#include "core/edit/layer_merging.h"
#include "core/edit/naming.h"
#include "core/ops/arguments.h"

#include <algorithm>

namespace sinew::ops {
namespace {

struct FoundLayer {
    Clip* owner;
    std::size_t place;

    ClipLayer& layer() const { return owner->layers[place]; }
};

FoundLayer editLayer(Document& document, const ClipRef& reference) {
    const ClipId id = resolveKeys(document, reference);
    Clip& owner = document.editClip(document.owningClip(id).id);
    if (owner.id == id)
        throw Error(Message::tr("“%1” is a clip, not a layer. Name a layer as Clip/Layer.").arg(owner.name));
    const auto found = std::ranges::find(owner.layers, id, [](const ClipLayer& layer) { return layer.keys->id; });
    return {&owner, static_cast<std::size_t>(found - owner.layers.begin())};
}

std::string freeLayerName(const Clip& clip, const std::string& wanted) {
    requireName(wanted);
    NameSet taken;
    for (const ClipLayer& layer : clip.layers)
        taken.insert(layer.keys->name);
    return freeName(wanted, taken);
}

std::vector<Choice::Option> modes() {
    return {{"additive", Message::tr("Additive")}, {"override", Message::tr("Override")}};
}

} // namespace

OperationInfo AddLayer::info() {
    return {"add-layer", Message::tr("Add Layer"),
            Message::tr("Adds an empty layer on top of a clip, for keys that correct or replace its motion.")};
}

Fields AddLayer::fields() {
    return {{"clip", Message::tr("Clip"), &clip},
            {"name", Message::tr("Name"), &name},
            {"mode", Message::tr("Mode"), Choice(mode, modes())}};
}

void AddLayer::apply(Document& document, const OperationContext& /*context*/) const {
    const auto id = document.newId<ClipId>();
    Clip& owner = document.editClip(resolve(document, clip));
    owner.layers.push_back({Clip{id, freeLayerName(owner, name)}, mode});
}

OperationInfo SetLayer::info() {
    return {"set-layer", Message::tr("Change Layer"),
            Message::tr("Changes a layer's name, mode, weight or place, or mutes it.")};
}

Fields SetLayer::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer},
            {"name", Message::tr("Name"), &name},
            {"mode", Message::tr("Mode"), Choice(mode, modes())},
            {"weight", Message::tr("Weight"), &weight, Unit::None, fraction},
            {"muted", Message::tr("Muted"), &muted},
            {"raise", Message::tr("Places to move up"), &raise, Unit::None, {-1000, 1000}}};
}

void SetLayer::apply(Document& document, const OperationContext& /*context*/) const {
    const FoundLayer found = editLayer(document, layer);
    ClipLayer changed = found.layer();
    if (!name.empty() && name != changed.keys->name)
        changed.keys.edit().name = freeLayerName(*found.owner, name);
    changed.mode = mode.value_or(changed.mode);
    changed.weight = weight.value_or(changed.weight);
    changed.muted = muted.value_or(changed.muted);

    std::vector<ClipLayer>& layers = found.owner->layers;
    layers.erase(layers.begin() + found.place);
    layers.insert(layers.begin() +
                      std::clamp(static_cast<int>(found.place) + raise, 0, static_cast<int>(layers.size())),
                  std::move(changed));
}

OperationInfo MaskLayer::info() {
    return {"mask-layer", Message::tr("Mask Layer"),
            Message::tr("Lets a layer act only on the given nodes or, for none, on all.")};
}

Fields MaskLayer::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer},
            {"nodes", Message::tr("Nodes"), &nodes},
            {"with-children", Message::tr("With children"), &withChildren}};
}

void MaskLayer::apply(Document& document, const OperationContext& /*context*/) const {
    std::vector<NodeId> mask = resolveAny(document, nodes);
    if (withChildren)
        mask = Hierarchy(*document.nodes).withDescendants(mask);
    std::ranges::sort(mask);
    editLayer(document, layer).layer().mask = std::move(mask);
}

OperationInfo MergeLayer::info() {
    return {"merge-layer", Message::tr("Merge Layer Down"),
            Message::tr("Merges a layer into the one under it, or into the clip's own keys, keeping the motion.")};
}

Fields MergeLayer::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer}};
}

void MergeLayer::apply(Document& document, const OperationContext& /*context*/) const {
    const FoundLayer found = editLayer(document, layer);
    *found.owner = withLayerMergedDown(document, *found.owner, found.place);
}

OperationInfo DeleteLayer::info() {
    return {"delete-layer", Message::tr("Delete Layer"), Message::tr("Deletes a layer with its keys.")};
}

Fields DeleteLayer::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer}};
}

void DeleteLayer::apply(Document& document, const OperationContext& /*context*/) const {
    const FoundLayer found = editLayer(document, layer);
    found.owner->layers.erase(found.owner->layers.begin() + found.place);
}

} // namespace sinew::ops
