#pragma once

#include "core/anim/rotation_track.h"
#include "core/base/shared.h"
#include "core/rig/pose.h"

#include <map>

namespace sinew {

/// How one node moves in a clip, in the terms of NodePose. A curve with no keys leaves its value at rest.
struct NodeTrack {
    VectorTrack offset;
    RotationTrack turn;
    VectorTrack scale;
    std::vector<Curve> morphs; ///< None, or one for each morph target of the node's mesh.

    bool empty() const;
    /// Every time that has a key in any channel, rising.
    std::vector<double> keyTimes() const;
    NodePose sample(double time, const Transform& rest) const;

    bool operator==(const NodeTrack&) const = default;
};

struct Clip {
    ClipId id;
    std::string name;
    double framesPerSecond = 30; ///< The grid that the editor shows and snaps to; keys may lie off it.
    double start = 0;            ///< The range that plays and is exported, in seconds. `end` is not before `start`.
    double end = 2;
    std::map<NodeId, Shared<NodeTrack>> tracks;
    Carried carried;

    /// Null where the clip does not move the node.
    const NodeTrack* track(NodeId node) const;

    bool operator==(const Clip&) const = default;
};

Pose samplePose(const Clip& clip, const Hierarchy& hierarchy, double time);

} // namespace sinew
