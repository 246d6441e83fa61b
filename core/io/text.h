#pragma once

#include "core/io/bytes.h"

#include <string>

namespace sinew {

/// Lowers ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);

/// The text itself where it is UTF-8; otherwise it is taken as Latin-1, as older tools write it.
std::string asUtf8(std::string_view text);

/// A text file as UTF-8 without a byte-order mark. UTF-16 is recognised by its mark or its zero bytes.
std::string decodeText(ByteView file);

} // namespace sinew
