#pragma once

#include "core/anim/rotation_track.h"
#include "core/anim/time_range.h"
#include "core/base/shared.h"
#include "core/rig/pose.h"
#include "core/rig/setting.h"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

namespace sinew {

/// How one node moves in a clip, in the terms of NodePose. A curve with no keys leaves its value at rest.
struct NodeTrack {
    VectorTrack offset;
    RotationTrack turn;
    VectorTrack scale;
    std::vector<Curve> morphs;   ///< None, or one for each morph target of the node's mesh.
    std::vector<Curve> settings; ///< None, or one for each Setting.

    bool empty() const;
    /// Whether the offset, turn or scale has keys.
    bool movesNode() const;
    /// Every time that has a key in any channel, rising.
    std::vector<double> keyTimes() const;
    NodePose sample(double time, const Transform& rest) const;
    bool operator==(const NodeTrack&) const = default;
};

/// A named moment, or stretch of time, for a game to act on.
struct ClipEvent {
    double time = 0;
    std::string name;
    double length = 0; ///< In seconds, not negative. 0 is an instant.
    std::string value; ///< For the game to read, such as a sound's name or a number.

    bool operator==(const ClipEvent&) const = default;
};

/// What an export does with a character's motion through the world.
enum class RootMotion {
    Keep,
    Root,   ///< The root bone takes it over from the hips. Nothing moves differently.
    Remove, ///< The clip plays on the spot.
};

/// One clip's own choices. Travel and heading that are left out follow the export's choice, and height is kept.
struct ClipRootMotion {
    std::optional<RootMotion> travel; ///< Along the floor.
    std::optional<RootMotion> height;
    std::optional<RootMotion> heading;

    bool operator==(const ClipRootMotion&) const = default;
};

struct Clip;

enum class LayerMode {
    Additive, ///< Its keys are changes to what is under it.
    Override, ///< What it has keys for replaces what is under it.
};

/// Keys that play over a clip's own.
struct ClipLayer {
    /// The layer's id, name and tracks, so that whatever edits a clip's keys edits a layer's too. Its range, rate and
    /// looping follow the owner's. It has no layers, events, contacts or settings.
    Shared<Clip> keys;
    LayerMode mode = LayerMode::Additive;
    double weight = 1; ///< From 0 to 1.
    bool muted = false;
    std::vector<NodeId> mask; ///< The nodes that it acts on, rising. Empty means all.
    Curve weightKeys;         ///< Where it has keys, it takes the place of `weight`.
    /// Layers of several clips that have the same one are kept alike; see shared_layers.h. It names no clip.
    ClipId sharedAs;

    double weightAt(double time) const { return std::clamp(weightKeys.value(time, weight), 0.0, 1.0); }

    bool operator==(const ClipLayer&) const = default;
};

struct Clip {
    ClipId id;
    std::string name;
    double framesPerSecond = 30; ///< The grid that the editor shows and snaps to; keys may lie off it.
    double start = 0;            ///< The range that plays and is exported, in seconds. `end` is not before `start`.
    double end = 2;
    std::map<NodeId, Shared<NodeTrack>> tracks;
    Carried carried;
    bool loops = false;            ///< Every operation keeps the ends of its curves linked; see looping.h.
    std::vector<ClipEvent> events; ///< In order of time.
    std::vector<ClipLayer> layers; ///< From the bottom up.
    std::vector<NodeId> ikOn;      ///< The IK targets whose blend is 1, not 0, where it has no keys.
    /// For each foot, when it is planted: in order of time and not overlapping.
    std::map<NodeId, std::vector<TimeRange>> contacts;
    ClipRootMotion rootMotion;
    std::string group; ///< Where the editor lists it. Empty for none.

    TimeRange range() const { return {start, end}; }
    /// Null where the clip does not move the node.
    const NodeTrack* track(NodeId node) const;
    bool operator==(const Clip&) const = default;
};

/// The clip's keys with its layers over them. Constraints and physics are the Evaluator's work.
Pose samplePose(const Clip& clip, const Hierarchy& hierarchy, double time);

/// Calls `visit` with each `Shared<Clip>&` that holds tracks: every clip, and the keys of its layers.
void forEachKeySet(std::span<Shared<Clip>> clips, const std::function<void(Shared<Clip>&)>& visit);

} // namespace sinew
