#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// The middle of the character along an axis: between its twins if it has any, else that of its meshes.
double middleAlong(const Document& document, Axis axis);

/// The Document's plane or, if none was ever set, the one through the character's middle.
Symmetry symmetryPlaneOf(const Document& document);

/// The reflection in the plane.
Affine reflection(const Symmetry& symmetry);

/// Each node that has a twin by name, with that twin.
std::map<NodeId, NodeId> twinsOf(const Document& document);

/// Makes the twins of these joints and sockets their mirror images, adding those that are missing and giving
/// names a side where they have none. Nodes on the plane are passed over. Returns how many were mirrored.
int mirrorNodes(Document& document, std::span<const NodeId> nodes, Report& report);

/// Repeats on the other side whatever was added, moved, renamed, reparented or deleted on one side only.
void repeatOnOtherSide(const Document& before, Document& after, Report& report);

} // namespace sinew
