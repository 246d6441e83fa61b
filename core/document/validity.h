#pragma once

#include "core/document/document.h"

namespace sinew {

/// Throws Error, naming the place, unless the Document keeps every rule that its headers state.
/// Readers call this last; everything else may assume it.
void requireValid(const Document& document);

} // namespace sinew
