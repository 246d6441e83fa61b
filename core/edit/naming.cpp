#include "core/edit/naming.h"

#include "core/rig/sides.h"

#include <algorithm>

namespace sinew {

NameSet nodeNames(const Document& document, CharacterId character) {
    NameSet names;
    for (const Node& node : *document.nodes)
        if (!character || node.character == character)
            names.insert(node.name);
    return names;
}

NameSet characterNames(const Document& document) {
    NameSet names;
    for (const Character& character : document.characters)
        names.insert(character.name);
    return names;
}

NameSet clipNames(const Document& document) {
    NameSet names;
    for (const Shared<Clip>& clip : document.clips)
        names.insert(clip->name);
    return names;
}

std::string freeName(const std::string& wanted, const NameSet& taken) {
    // The number goes before a side at the end, so that arm_L is followed by arm2_L.
    const bool endsInSide = wanted.size() > 2 &&
                            std::string_view("_.").find(wanted[wanted.size() - 2]) != std::string_view::npos &&
                            sideOf(wanted.substr(wanted.size() - 2));
    const std::string body = wanted.substr(0, wanted.size() - (endsInSide ? 2 : 0));
    constexpr std::size_t mostDigits = 6;
    const std::size_t digits = std::min(body.size() - (body.find_last_not_of("0123456789") + 1), mostDigits);
    const std::string stem = body.substr(0, body.size() - digits);
    std::string name = wanted;
    for (int number = digits > 0 ? std::stoi(body.substr(stem.size())) : 1; taken.contains(name);) {
        const std::string counter = std::to_string(++number);
        name = stem;
        name.append(digits - std::min(digits, counter.size()), '0').append(counter).append(wanted, body.size());
    }
    return name;
}

} // namespace sinew
