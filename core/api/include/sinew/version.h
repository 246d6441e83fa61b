#pragma once

#include <sinew/export.h>

#include <string_view>

namespace sinew {

/// Of the library that is loaded, such as "1.2.3".
SINEW_EXPORT std::string_view version() noexcept;

} // namespace sinew
