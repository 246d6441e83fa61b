#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// What follows from any edit, so that no operation has to see to it: whatever refers to a deleted node or clip lets
/// go of it, layers take their clip's range, and loops stay closed. Throws Error for constraints that form a cycle
/// at any moment.
void settle(const Document& before, Document& after, Report& report);

} // namespace sinew
