#pragma once

#include "core/document/document.h"

namespace sinew {

/// About how much memory would be freed by dropping `document` while keeping `other`.
std::size_t bytesOnlyIn(const Document& document, const Document& other);

} // namespace sinew
