#pragma once

#include <algorithm>
#include <string_view>

namespace sinew {

/// As much of the text's beginning as fits, without cutting a letter of several bytes in two.
inline std::string_view beginningOf(std::string_view text, std::size_t mostBytes) {
    std::size_t length = std::min(text.size(), mostBytes);
    while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80)
        --length;
    return text.substr(0, length);
}

} // namespace sinew
