#pragma once

#include "core/document/part_rules.h"

namespace sinew {

inline constexpr int mostDetailLevels = 7; ///< Below the full one. Unity and Unreal take eight in all.

/// How a lower level is made of each mesh that has no stand-in there. It is made afresh for every export, so it follows
/// the weights and shapes.
struct DetailLevel {
    double triangles = 0.5;   ///< The share to keep, above 0 and at most 1, as is `joints`.
    double joints = 1;        ///< Of those that have weight.
    int influences = 0;       ///< The most for a vertex. 0 leaves them as they are.
    double screenShare = 0.5; ///< It takes over once the character is less than this share of the screen's height.

    bool changesNothing() const { return triangles == 1 && joints == 1 && influences == 0; }
    bool operator==(const DetailLevel&) const = default;
};

/// At one level, the meshes on a node and under it take the place of others.
struct StandIn {
    int level = 1;
    std::vector<NodeId> replaced; ///< Meshes of the full level. Not empty.

    bool operator==(const StandIn&) const = default;
};

/// Where a group's levels take over, from the first lower one on. Empty leaves that to the levels.
struct LevelSwitches {
    bool byDistance = false; ///< In metres, instead of shares of the screen's height.
    std::vector<double> thresholds;

    bool operator==(const LevelSwitches&) const = default;
};

struct DetailLevels {
    std::vector<DetailLevel> levels; ///< Level 1 comes first.
    std::map<NodeId, StandIn> standIns;
    std::map<NodeId, LevelSwitches> groups; ///< Nodes that came with a child for each level, in order.

    bool operator==(const DetailLevels&) const = default;
};

extern const PartRules<DetailLevels> detailRules;

/// Half as large on the screen for each level.
double usualScreenShare(int level);

/// The meshes on a node and under it.
std::vector<NodeId> meshesUnder(const Document& document, const Hierarchy& tree, NodeId top);

/// Each mesh that is not of the full level, with the node of its StandIn.
std::map<NodeId, NodeId> lowerMeshes(const Document& document);

/// Takes these nodes of a file as the levels of one thing, from the full one down, and hides the lower ones. Nothing is
/// done where they cannot be that.
void adoptLevels(Document& document, std::span<const NodeId> nodes, const LevelSwitches& switches = {});

/// Does so for siblings that are named as Unity has it: `Body_LOD0`, `Body_LOD1` and so on.
void adoptNamedLevels(Document& document);

} // namespace sinew
