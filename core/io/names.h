#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// Gives each unnamed node and clip a name that no other has. Nodes keep the names they have, even repeated ones;
/// a repeated clip name gets a number and a warning, because engines tell clips apart by name alone.
void completeNames(Document& document, Report& report);

} // namespace sinew
