#include "core/ops/posing/layers.h"

#include "core/document/shared_layers.h"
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
    if (weight && !changed.weightKeys.empty())
        throw Error(Message::tr("The weight of “%1” has keys. Key it, or remove those.").arg(changed.keys->name));
    changed.weight = weight.value_or(changed.weight);
    changed.muted = muted.value_or(changed.muted);

    std::vector<ClipLayer>& layers = found.owner->layers;
    layers.erase(layers.begin() + found.place);
    layers.insert(layers.begin() +
                      std::clamp(static_cast<int>(found.place) + raise, 0, static_cast<int>(layers.size())),
                  std::move(changed));
}

OperationInfo KeyLayerWeight::info() {
    return {"key-layer-weight", Message::tr("Key Layer Weight"),
            Message::tr("Keys how much of a layer plays, or removes such a key.")};
}

Fields KeyLayerWeight::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer},
            {"time", Message::tr("Time"), &time, Unit::Seconds},
            {"weight", Message::tr("Weight; none removes the key"), &weight, Unit::None, fraction}};
}

void KeyLayerWeight::apply(Document& document, const OperationContext& /*context*/) const {
    const FoundLayer found = editLayer(document, layer);
    const Clip& owner = *found.owner;
    ClipLayer& changed = found.layer();
    const bool isOnSeam =
        owner.loops && std::min(std::abs(time - owner.start), std::abs(time - owner.end)) < keyTimeTolerance;
    // Without keys on the seam, a loop would end with another weight than it begins with.
    if (weight && owner.loops && changed.weightKeys.empty())
        for (const double end : {owner.start, owner.end})
            changed.weightKeys.setValue(end, changed.weight);
    changed.weight = changed.weightAt(time); // what is left once the last key goes
    for (const double each : isOnSeam ? std::vector{owner.start, owner.end} : std::vector{time}) {
        if (weight)
            changed.weightKeys.setValue(each, *weight);
        else
            changed.weightKeys.erase(each);
    }
}

OperationInfo ShareLayer::info() {
    return {"share-layer", Message::tr("Share Layer"),
            Message::tr(
                "Lets a layer serve other clips too, stretched to their lengths. An edit in one is an edit in all.")};
}

Fields ShareLayer::fields() {
    return {{"layer", Message::tr("Layer, as Clip/Layer"), &layer},
            {"clips", Message::tr("Clips; none stops sharing it"), &clips}};
}

void ShareLayer::apply(Document& document, const OperationContext& /*context*/) const {
    const FoundLayer found = editLayer(document, layer);
    if (clips.empty() || !found.layer().sharedAs)
        found.layer().sharedAs = clips.empty() ? ClipId() : document.newId<ClipId>();
    const Clip source = *found.owner;
    const ClipLayer& shared = source.layers[found.place];
    for (const ClipRef& each : clips) {
        const Clip& taker = document.clip(resolve(document, each));
        if (std::ranges::count(taker.layers, shared.sharedAs, &ClipLayer::sharedAs) > 0)
            continue;
        if (freeLayerName(taker, shared.keys->name) != shared.keys->name)
            throw Error(Message::tr("“%1” has another layer named “%2”. Rename one of the two.")
                            .arg(taker.name, shared.keys->name));
        ClipLayer copy = sharedCopy(
            shared, source,
            {.keys = Clip{document.newId<ClipId>()}, .weight = shared.weightKeys.empty() ? shared.weight : 1}, taker);
        document.editClip(taker.id).layers.push_back(std::move(copy));
    }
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
