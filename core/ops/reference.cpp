#include "core/ops/reference.h"

#include "core/base/error.h"
#include "core/edit/characters.h"

#include <algorithm>
#include <set>

namespace sinew {

namespace {

std::vector<const Node*> nodesNamed(const Document& document, std::string_view name, CharacterId character = {}) {
    std::vector<const Node*> found;
    for (const Node& node : *document.nodes)
        if (node.name == name && (!character || node.character == character))
            found.push_back(&node);
    return found;
}

std::string listedNames(const Document& document) {
    std::string names;
    for (const Character& character : document.characters)
        names.append(names.empty() ? "" : ", ").append(character.name);
    return names;
}

} // namespace

NodeId resolve(const Document& document, const NodeRef& node) {
    if (node.id)
        return document.node(node.id).id;
    if (node.empty())
        throw Error(Message::tr("No node was given."));
    std::vector<const Node*> found = nodesNamed(document, node.name);
    for (const Character& character : document.characters)
        if (found.empty() && node.name.starts_with(character.name + characterSeparator))
            found = nodesNamed(document, node.name.substr(character.name.size() + 1), character.id);
    if (found.empty())
        throw Error(Message::tr("There is no node named “%1”.").arg(node.name));
    if (found.front()->character != found.back()->character)
        throw Error(Message::tr("Several characters have a node named “%1”. Say whose is meant, as in “%2”.")
                        .arg(node.name, qualifiedName(document, found.back()->id)));
    if (found.size() > 1)
        throw Error(Message::tr("Several nodes are named “%1”. Give the id instead.").arg(node.name));
    return found.front()->id;
}

CharacterId resolve(const Document& document, const CharacterRef& character) {
    if (character.id)
        return document.character(character.id).id;
    if (character.empty() && document.characters.size() > 1)
        throw Error(
            Message::tr("There are several characters: %1. Choose one with --character.").arg(listedNames(document)));
    for (const Character& each : document.characters)
        if (character.empty() || each.name == character.name)
            return each.id;
    throw Error(Message::tr("There is no character named “%1”, only: %2.").arg(character.name, listedNames(document)));
}

std::vector<CharacterId> resolveEach(const Document& document, const CharacterRef& character) {
    if (!character.empty())
        return {resolve(document, character)};
    std::vector<CharacterId> all(document.characters.size());
    std::ranges::transform(document.characters, all.begin(), &Character::id);
    return all;
}

NodeRef within(const Document& document, CharacterId character, const NodeRef& node) {
    const auto found = node.name.empty() ? std::vector<const Node*>() : nodesNamed(document, node.name, character);
    return found.size() == 1 ? NodeRef(found.front()->id) : node;
}

std::string qualifiedName(const Document& document, NodeId node) {
    const Node& own = document.node(node);
    const bool isShared = std::ranges::any_of(nodesNamed(document, own.name),
                                              [&](const Node* other) { return other->character != own.character; });
    return isShared ? document.character(own.character).name + characterSeparator + own.name : own.name;
}

ClipId resolve(const Document& document, const ClipRef& clip) {
    if (clip.id && document.owningClip(clip.id).id != clip.id)
        throw Error(Message::tr("“%1” is a layer, and this needs a whole clip.").arg(document.clip(clip.id).name));
    if (clip.id)
        return clip.id;
    if (clip.empty())
        throw Error(Message::tr("No clip was given."));
    const auto named = [&](const Shared<Clip>& each) { return each->name == clip.name; };
    const auto count = std::ranges::count_if(document.clips, named);
    if (count == 0)
        throw Error(Message::tr("There is no clip named “%1”.").arg(clip.name));
    if (count > 1)
        throw Error(Message::tr("Several clips are named “%1”. Give the id instead.").arg(clip.name));
    return (*std::ranges::find_if(document.clips, named))->id;
}

ClipId resolveKeys(const Document& document, const ClipRef& clipOrLayer) {
    if (clipOrLayer.id)
        return document.clip(clipOrLayer.id).id;
    const auto named = [&](const Shared<Clip>& each) { return each->name == clipOrLayer.name; };
    if (std::ranges::none_of(document.clips, named))
        for (const Shared<Clip>& clip : document.clips)
            for (const ClipLayer& layer : clip->layers)
                if (clip->name + "/" + layer.keys->name == clipOrLayer.name)
                    return layer.keys->id;
    return resolve(document, clipOrLayer);
}

std::vector<NodeId> resolve(const Document& document, std::span<const NodeRef> nodes) {
    if (nodes.empty())
        throw Error(Message::tr("No node was given."));
    std::vector<NodeId> ids;
    std::set<NodeId> seen;
    for (const NodeRef& node : nodes)
        if (const NodeId id = resolve(document, node); seen.insert(id).second)
            ids.push_back(id);
    return ids;
}

std::vector<NodeId> resolveJoints(const Document& document, std::span<const NodeRef> nodes) {
    std::vector<NodeId> ids = resolve(document, nodes);
    for (const NodeId id : ids)
        if (const Node& node = document.node(id); node.kind != NodeKind::Joint)
            throw Error(Message::tr("“%1” is not a joint.").arg(node.name));
    return ids;
}

void requireUnlocked(const Node& node) {
    if (node.locked)
        throw Error(Message::tr("“%1” is locked. Unlock it in the scene tree first.").arg(node.name));
}

} // namespace sinew
