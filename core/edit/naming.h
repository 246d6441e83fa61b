#pragma once

#include "core/document/document.h"

#include <set>

namespace sinew {

using NameSet = std::set<std::string, std::less<>>;

/// Names are unique within a character. No id gives those of all.
NameSet nodeNames(const Document& document, CharacterId character = {});
NameSet characterNames(const Document& document);
NameSet clipNames(const Document& document);

/// `wanted` if it is free; else the same with a number after it, counting on from any number that it ends in.
std::string freeName(const std::string& wanted, const NameSet& taken);

/// How several things are renamed at once.
struct NamePattern {
    std::string pattern = "*"; ///< `*` stands for the old name, and a run of `#` for the count.
    std::string find;          ///< In the old name.
    std::string replace;

    std::string operator()(std::string oldName, std::size_t count) const;
};

} // namespace sinew
