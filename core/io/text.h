#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sinew {

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// No-break spaces, which come with text pasted from the web, become ordinary ones.
std::string withPlainSpaces(std::string_view text);

/// A number within single precision's range, with a decimal point or a decimal comma, whatever the locale.
std::optional<double> parseNumber(std::string_view word);

} // namespace sinew
