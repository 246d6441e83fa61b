#pragma once

#include "core/document/document.h"

namespace sinew {

/// Gives copies of nodes the constraints, physics, contacts and places in layers' masks that their originals have in
/// `source`, so that they move alike. `copies` leads from each original to its copy, and `clips` from the source's
/// clips to those that play them here, which have the same layers. An IK chain is copied only with its joints and its
/// target. Physics that a copy has already stays.
void copySettings(Document& document, const Document& source, const std::map<NodeId, NodeId>& copies,
                  const std::map<ClipId, ClipId>& clips);

} // namespace sinew
