#pragma once

#include <string>

namespace sinew::assimp {

/// OBJ or MTL text with plain line ends and no indentation. Assimp skips an indented line without a word.
std::string tidyObj(std::string_view text);

} // namespace sinew::assimp
