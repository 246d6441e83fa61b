#include "core/document/scene_rules.h"

#include <set>

namespace sinew {
namespace {

void validateCharacters(const std::vector<Character>& characters, const DocumentIndex& /*index*/) {
    std::set<CharacterId> ids;
    std::set<std::string> names;
    requireThat(!characters.empty(), [] { return Message::tr("It has no character."); });
    for (const Character& character : characters)
        requireThat(character.id && ids.insert(character.id).second && !character.name.empty() &&
                        names.insert(character.name).second && std::isfinite(character.symmetry.offset),
                    [&] { return Message::tr("The character “%1” is damaged.").arg(character.name); });
}

void pruneCharacters(std::vector<Character>& characters, const DocumentIndex& index) {
    const Character first = characters.front();
    std::erase_if(characters, [&](const Character& character) {
        return std::ranges::count(*index.document.nodes, character.id, &Node::character) == 0;
    });
    if (characters.empty())
        characters.push_back(first);
}

void resizeCharacters(std::vector<Character>& characters, const Resizing& resizing, const DocumentIndex& /*before*/) {
    for (Character& character : characters) {
        Symmetry& plane = character.symmetry;
        if (plane == Symmetry()) // never chosen, so it stays the default
            continue;
        Eigen::Index axis = 0;
        (resizing.turn * unitVector(plane.axis)).cwiseAbs().maxCoeff(&axis);
        plane = {plane.live, static_cast<Axis>(axis), resizing(plane.offset * unitVector(plane.axis))[axis]};
    }
}

} // namespace

constinit const PartRules<std::vector<Character>> characterRules{.validate = validateCharacters,
                                                                 .prune = pruneCharacters,
                                                                 .addCopies = noRule,
                                                                 .resize = resizeCharacters,
                                                                 .weigh = noRule};

} // namespace sinew
