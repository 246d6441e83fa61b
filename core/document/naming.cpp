#include "core/document/naming.h"

#include <algorithm>

namespace sinew {

NameSet nodeNames(const Document& document) {
    NameSet names;
    for (const Node& node : *document.nodes)
        names.insert(node.name);
    return names;
}

NameSet clipNames(const Document& document) {
    NameSet names;
    for (const Shared<Clip>& clip : document.clips)
        names.insert(clip->name);
    return names;
}

std::string freeName(const std::string& wanted, const NameSet& taken) {
    constexpr std::size_t mostDigits = 6;
    const std::size_t digits = std::min(wanted.size() - (wanted.find_last_not_of("0123456789") + 1), mostDigits);
    const std::string stem = wanted.substr(0, wanted.size() - digits);
    std::string name = wanted;
    for (int number = digits > 0 ? std::stoi(wanted.substr(stem.size())) : 1; taken.contains(name);) {
        const std::string counter = std::to_string(++number);
        name = stem;
        name.append(digits - std::min(digits, counter.size()), '0').append(counter);
    }
    return name;
}

} // namespace sinew
