#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// Gives each unnamed node and clip a name that no other has. Nodes keep the names they have, even repeated ones;
/// a repeated clip name gets a number and a warning, because engines tell clips apart by name alone.
void completeNames(Document& document, Report& report);

/// Of the nodes, clips, meshes, morph targets, materials and images.
std::vector<std::string> allNames(const Document& document);

/// Hands out names that differ in more than letter case, which neither Unreal nor every file system heeds.
class DistinctNames {
public:
    bool has(const std::string& name) const;
    /// Returns whether the name was free.
    bool claim(const std::string& name);
    /// The name, with a number after it unless it is free.
    std::string take(const std::string& name);

private:
    std::map<std::string, int> lastNumbers_;
};

/// The text as a part of a file's name on any system.
std::string asFileName(std::string_view text);

/// With an underscore for each control character and each of `forbidden`.
std::string withUnderscores(std::string_view text, std::string_view forbidden);

} // namespace sinew
