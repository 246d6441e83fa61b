#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

#include <span>

namespace sinew {

/// For meshes that had a skin `before` and lost it with their skeleton. Those that had snapshots or painted weights are
/// bound to the new `joints` as they were to the old: each joint's weights go to the one that took its place. So the
/// snapshots stay, and painted weights become one.
void carrySnapshots(const Document& before, Document& document, std::span<const NodeId> meshes,
                    std::span<const NodeId> joints, Report& report);

} // namespace sinew
