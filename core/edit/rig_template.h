#pragma once

#include "core/document/document.h"

namespace sinew {

/// The character alone, for Auto-Rig to fit to others: without its clips and all that refers to them.
Document rigTemplateOf(const Document& document);

} // namespace sinew
