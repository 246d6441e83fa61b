#include "core/io/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace sinew {

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lowered;
}

std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    std::string plain;
    for (std::size_t at = text.find(noBreakSpace); at != std::string_view::npos; at = text.find(noBreakSpace)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + noBreakSpace.size());
    }
    plain += text;
    return plain;
}

std::optional<double> parseNumber(std::string_view word) {
    std::string digits(word.substr(word.starts_with('+') ? 1 : 0));
    std::ranges::replace(digits, ',', '.');
    double value = 0;
    const auto [end, failure] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (failure != std::errc() || end != digits.data() + digits.size() || std::isnan(value) ||
        std::abs(value) > std::numeric_limits<float>::max())
        return std::nullopt;
    return value;
}

} // namespace sinew
