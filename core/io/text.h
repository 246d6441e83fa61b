#pragma once

#include "core/io/bytes.h"

#include <optional>
#include <string>

namespace sinew {

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// The text itself where it is UTF-8; otherwise it is taken as Latin-1, as older tools write it.
std::string asUtf8(std::string_view text);

/// A text file as UTF-8 without a byte-order mark. UTF-16 is recognised by its mark or its zero bytes.
std::string decodeText(ByteView file);

/// No-break spaces, which come with text pasted from the web, become ordinary ones.
std::string withPlainSpaces(std::string_view text);

/// A number within single precision's range, with a decimal point or a decimal comma, whatever the locale.
std::optional<double> parseNumber(std::string_view word);

} // namespace sinew
