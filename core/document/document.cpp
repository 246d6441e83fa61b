#include "core/document/document.h"

#include "core/base/error.h"

#include <algorithm>

namespace sinew {
namespace {

std::size_t nodePlace(const std::vector<Node>& nodes, NodeId id) {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    if (found == nodes.end())
        throw Error(Message::tr("There is no node with the id %1.").arg(id.value));
    return found - nodes.begin();
}

const ClipLayer* findLayer(const Clip& clip, ClipId id) {
    const auto found = std::ranges::find_if(clip.layers, [&](const ClipLayer& layer) { return layer.keys->id == id; });
    return found == clip.layers.end() ? nullptr : &*found;
}

auto findOwner(const std::vector<Shared<Clip>>& clips, ClipId id) {
    // Clips are mostly in the order of their ids, and every edit looks each one up.
    for (std::ptrdiff_t low = 0, high = std::ssize(clips); low < high;) {
        const std::ptrdiff_t middle = (low + high) / 2;
        if (clips[middle]->id == id)
            return clips.begin() + middle;
        if (clips[middle]->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return std::ranges::find_if(
        clips, [&](const Shared<Clip>& clip) { return clip->id == id || findLayer(*clip, id) != nullptr; });
}

std::size_t ownerPlace(const std::vector<Shared<Clip>>& clips, ClipId id) {
    const auto found = findOwner(clips, id);
    if (found == clips.end())
        throw Error(Message::tr("There is no clip with the id %1.").arg(id.value));
    return found - clips.begin();
}

} // namespace

const Node* Document::findNode(NodeId id) const {
    const auto found = std::ranges::find(*nodes, id, &Node::id);
    return found == nodes->end() ? nullptr : &*found;
}

const Clip* Document::findClip(ClipId id) const {
    return findOwner(clips, id) == clips.end() ? nullptr : &clip(id);
}

const MeshInstance* Document::findMesh(NodeId id) const {
    const auto found = meshes->find(id);
    return found == meshes->end() ? nullptr : &found->second;
}

const Node& Document::node(NodeId id) const {
    return (*nodes)[nodePlace(*nodes, id)];
}

const Clip& Document::clip(ClipId id) const {
    const Clip& owner = owningClip(id);
    return owner.id == id ? owner : *findLayer(owner, id)->keys;
}

const Clip& Document::owningClip(ClipId id) const {
    return *clips[ownerPlace(clips, id)];
}

Node& Document::editNode(NodeId id) {
    const std::size_t place = nodePlace(*nodes, id);
    return nodes.edit()[place];
}

Clip& Document::editClip(ClipId id) {
    Clip& owner = clips[ownerPlace(clips, id)].edit();
    return owner.id == id ? owner : owner.layers[findLayer(owner, id) - owner.layers.data()].keys.edit();
}

const Character* Document::findCharacter(CharacterId id) const {
    const auto found = std::ranges::find(characters, id, &Character::id);
    return found == characters.end() ? nullptr : &*found;
}

const Character& Document::character(CharacterId id) const {
    if (const Character* found = findCharacter(id))
        return *found;
    throw Error(Message::tr("There is no character with the id %1.").arg(id.value));
}

Character& Document::editCharacter(CharacterId id) {
    return characters[&character(id) - characters.data()];
}

} // namespace sinew
