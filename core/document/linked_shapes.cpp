#include "core/document/linked_shapes.h"

#include <algorithm>

namespace sinew {
namespace {

struct ShapePlace {
    NodeId mesh;
    std::size_t target = 0;
};

/// Only on the meshes that the edit left as they were.
std::vector<std::vector<ShapePlace>> linkedShapes(const Document& before, const Document& after) {
    std::map<std::pair<CharacterId, std::string_view>, std::vector<ShapePlace>> byName;
    for (const auto& [node, instance] : *after.meshes) {
        const MeshInstance* old = instance.morphAmounts.empty() ? nullptr : before.findMesh(node);
        if (!old || !old->mesh.is(instance.mesh))
            continue;
        const CharacterId character = after.node(node).character;
        for (std::size_t target = 0; target < instance.morphAmounts.size(); ++target)
            if (std::vector<ShapePlace>& places = byName[{character, instance.mesh->morphTargets[target].name}];
                places.empty() || places.back().mesh != node)
                places.push_back({node, target});
    }
    std::vector<std::vector<ShapePlace>> linked;
    for (auto& [name, places] : byName)
        if (places.size() > 1)
            linked.push_back(std::move(places));
    return linked;
}

const Curve& keysOfShape(const Clip& clip, ShapePlace place) {
    static const Curve none;
    const NodeTrack* track = clip.track(place.mesh);
    return track != nullptr && place.target < track->morphs.size() ? track->morphs[place.target] : none;
}

/// `was` and `is` give a place's value, and `copy` sets that of its second place to that of its first.
void repeatChange(std::span<const ShapePlace> places, const auto& was, const auto& is, const auto& copy) {
    const auto changed = std::ranges::find_if(places, [&](ShapePlace place) { return was(place) != is(place); });
    if (changed == places.end())
        return;
    for (const ShapePlace other : places)
        if (was(other) == was(*changed) && was(other) == is(other))
            copy(*changed, other);
}

} // namespace

void keepShapesTogether(const Document& before, Document& after) {
    const Document edited = after;
    const auto linked = linkedShapes(before, edited);
    for (const std::vector<ShapePlace>& places : linked)
        repeatChange(
            places, [&](ShapePlace place) { return before.meshes->at(place.mesh).morphAmounts[place.target]; },
            [&](ShapePlace place) { return edited.meshes->at(place.mesh).morphAmounts[place.target]; },
            [&](ShapePlace from, ShapePlace to) {
                after.meshes.edit().at(to.mesh).morphAmounts[to.target] =
                    edited.meshes->at(from.mesh).morphAmounts[from.target];
            });
    if (linked.empty())
        return;

    forEachKeySet(after.clips, [&](Shared<Clip>& keys) {
        const Clip& now = edited.clip(keys->id);
        const Clip* old = before.findClip(now.id);
        // A clip that comes from a file is left as its author made it.
        if (!old || old == &now)
            return;
        for (const std::vector<ShapePlace>& places : linked)
            repeatChange(
                places, [&](ShapePlace place) -> const Curve& { return keysOfShape(*old, place); },
                [&](ShapePlace place) -> const Curve& { return keysOfShape(now, place); },
                [&](ShapePlace from, ShapePlace to) {
                    NodeTrack& track = keys.edit().tracks[to.mesh].edit();
                    track.morphs.resize(edited.meshes->at(to.mesh).morphAmounts.size());
                    track.morphs[to.target] = keysOfShape(now, from);
                    if (track.empty())
                        keys.edit().tracks.erase(to.mesh);
                });
    });
}

} // namespace sinew
