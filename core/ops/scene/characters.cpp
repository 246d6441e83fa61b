#include "core/ops/scene/characters.h"

#include "core/edit/characters.h"
#include "core/edit/naming.h"
#include "core/ops/arguments.h"

namespace sinew::ops {

OperationInfo RenameCharacter::info() {
    return {"rename-character", Message::tr("Rename Character"),
            Message::tr("Gives a character another name, by which scripts and exports choose it.")};
}

Fields RenameCharacter::fields() {
    return {{"name", Message::tr("Name"), &name}, characterField(character)};
}

void RenameCharacter::apply(Document& document, const OperationContext& /*context*/) const {
    requireName(name);
    const CharacterId id = resolve(document, character);
    const std::string old = document.character(id).name;
    if (name == old)
        return;
    if (characterNames(document).contains(name))
        throw Error(Message::tr("Another character is named “%1”.").arg(name));
    document.editCharacter(id).name = name;
    for (Shared<Clip>& clip : document.clips)
        if (clip->name.starts_with(old + characterSeparator))
            clip.edit().name = freeName(name + clip->name.substr(old.size()), clipNames(document));
}

OperationInfo GiveToCharacter::info() {
    return {
        "give-to-character", Message::tr("Give to Character"),
        Message::tr(
            "Makes nodes, with all under them and the meshes that they move, part of the character of this name. A new name makes a new character.")};
}

Fields GiveToCharacter::fields() {
    return {{"nodes", Message::tr("Nodes"), &nodes}, {"name", Message::tr("The character's name"), &name}};
}

void GiveToCharacter::apply(Document& document, const OperationContext& context) const {
    requireName(name);
    const std::vector<NodeId> moved = Hierarchy(*document.nodes).withDescendants(resolve(document, nodes));
    const CharacterId heir =
        characterNames(document).contains(name) ? resolve(document, CharacterRef(name)) : addCharacter(document, name);
    const bool hadSkeleton = hasJoints(document, heir);
    NameSet taken = nodeNames(document, heir);
    for (const NodeId id : moved) {
        const MeshInstance* instance = document.findMesh(id);
        if (instance != nullptr && instance->skin &&
            document.node(instance->skin->joints->front().node).character != heir &&
            std::ranges::count(moved, instance->skin->joints->front().node) == 0)
            throw Error(
                Message::tr("“%1” is bound, and stays with its skeleton. Unbind it, or choose the skeleton too.")
                    .arg(document.node(id).name));
        Node& node = document.editNode(id);
        if (std::exchange(node.character, heir) == heir)
            continue;
        if (hadSkeleton)
            node.part.reset();
        const std::string old = std::exchange(node.name, *taken.insert(freeName(node.name, taken)).first);
        if (node.name != old)
            context.report->warn(Message::tr("The name “%1” is taken, so “%2” was used.").arg(old, node.name), id);
    }
}

} // namespace sinew::ops
