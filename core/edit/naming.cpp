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

std::string NamePattern::operator()(std::string oldName, std::size_t count) const {
    for (std::size_t at = 0; !find.empty() && (at = oldName.find(find, at)) != std::string::npos; at += replace.size())
        oldName.replace(at, find.size(), replace);
    std::string name;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] == '*') {
            name += oldName;
        } else if (pattern[at] == '#') {
            const std::size_t width = std::min(pattern.find_first_not_of('#', at), pattern.size()) - at;
            const std::string digits = std::to_string(count);
            name.append(width - std::min(width, digits.size()), '0').append(digits);
            at += width - 1;
        } else {
            name += pattern[at];
        }
    }
    return name;
}

} // namespace sinew
