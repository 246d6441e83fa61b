#pragma once

#include "core/base/report.h"
#include "core/document/document.h"

namespace sinew {

/// The middle of the character along an axis: between its twins if it has any, else that of its meshes.
double middleAlong(const Document& document, CharacterId character, Axis axis);

/// The character's plane or, if none was ever set, the one through its middle.
Symmetry symmetryPlaneOf(const Document& document, CharacterId character);

/// The reflection in the plane.
Affine reflection(const Symmetry& symmetry);

/// Each node that has a twin in its own character, by name or else by the parts that it holds, with that twin.
/// No id stands for all characters.
std::map<NodeId, NodeId> twinsOf(const Document& document, CharacterId character = {});

/// Those of the characters whose symmetry is live.
std::map<NodeId, NodeId> liveTwinsOf(const Document& document);

/// The nodes and, where symmetry is live, their twins.
std::vector<NodeId> withLiveTwins(const Document& document, std::vector<NodeId> nodes);

/// Live symmetry about the upright plane in which these joints' twins are their mirror images, if there is one.
std::optional<Symmetry> symmetryOfJoints(const Document& document, std::span<const NodeId> joints);

/// Makes the twins of these joints and sockets their mirror images, with their settings, constraints and controls. It
/// adds those that are missing, and gives names a side where they have none. Nodes on the plane are passed over.
/// Returns how many were mirrored.
int mirrorNodes(Document& document, std::span<const NodeId> nodes, Report& report);

/// Repeats on the other side whatever was added, moved, renamed, reparented, set or deleted on one side only.
void repeatOnOtherSide(const Document& before, Document& after, Report& report);

} // namespace sinew
