#pragma once

#include "core/document/part_rules.h"

namespace sinew {

/// What `resize` must do to `guest` for its skeleton to become that of `document`, where the two differ by no more than
/// that, or for a bare take to be about its size. `matches` leads from the guest's nodes to ours. None where they have
/// one size and facing already.
std::optional<Resizing> resizingOnto(const Document& document, const Document& guest,
                                     const std::map<NodeId, NodeId>& matches);

} // namespace sinew
