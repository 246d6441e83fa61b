#pragma once

#include <string_view>

namespace sinew {

/// What the file at this path under resources/ held when this was built. It is in samples/ or engines/.
std::string_view resourceText(std::string_view path);

} // namespace sinew
