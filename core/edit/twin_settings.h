#pragma once

#include "core/document/document.h"

/// What a node has besides its place: its settings for binding, its aim, share and IK chain, and its spring, collider
/// and ball. A constraint is mirrored only where all that it names has a twin or is shared by the two sides.
namespace sinew {

/// The controls of the node's aim, and of the chain that ends at it.
std::vector<NodeId> controlsServing(const Document& document, NodeId node);

/// Gives the twins of these nodes the mirror images of all their settings.
void mirrorSettings(Document& document, std::span<const NodeId> nodes);

/// Does so for each setting that has changed on one side only.
void repeatSettings(const Document& before, Document& after);

} // namespace sinew
