#pragma once

#include "core/document/part_rules.h"

namespace sinew {

extern const PartRules<std::vector<Node>> nodeRules;
extern const PartRules<std::map<NodeId, MeshInstance>> meshRules;
extern const PartRules<std::vector<Shared<Clip>>> clipRules;
/// Of the held pose, and of each saved one.
extern const PartRules<std::map<NodeId, NodePose>> poseRules;
extern const PartRules<Carried> carriedRules;
extern const PartRules<std::vector<Character>> characterRules;

/// Whether every node is there, and every number one that a pose can have.
bool isSoundPose(const std::map<NodeId, NodePose>& pose, const DocumentIndex& index);

/// Whether the node is there, and the track one that it can play.
bool isSoundTrack(NodeId node, const NodeTrack& track, const DocumentIndex& index);

} // namespace sinew
