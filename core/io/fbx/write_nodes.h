#pragma once

#include "core/io/fbx/write_takes.h"

namespace sinew::fbx {

/// For each node in the hierarchy's order: that of its Euler curves where every reader would agree on it, else XYZ.
std::vector<EulerOrder> chooseOrders(const Hierarchy& hierarchy, std::span<const Clip* const> clips);

/// Every node with its mesh and skin, and the bind pose. A node's rest rotation is its pre-rotation, so that its
/// rotation curves are the clip's own turns.
std::vector<WrittenNode> writeNodes(const Document& document, const Frame& rest, std::span<const Clip* const> clips,
                                    std::span<const EulerOrder> orders, Output& output, Report& report,
                                    const Progress& progress);

} // namespace sinew::fbx
