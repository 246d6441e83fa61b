#pragma once

#include <string>

namespace sinew::assimp {

/// MTL text with plain spaces and line ends, no indentation and no continued lines.
std::string tidyLines(std::string_view text);

/// The same for OBJ, with its numbers checked and respelt. Assimp silently skips a vertex that it cannot read, which
/// makes every later face use the wrong ones. Throws Error naming the line.
std::string tidyObj(std::string_view text);

} // namespace sinew::assimp
