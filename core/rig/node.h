#pragma once

#include "core/base/carried.h"
#include "core/base/id.h"
#include "core/math/euler.h"
#include "core/math/transform.h"
#include "core/rig/control_shape.h"
#include "core/rig/lens.h"
#include "core/rig/part_label.h"

#include <optional>
#include <string>

namespace sinew {

/// A group or a joint can also show a mesh. A control is a handle for animating, and is never exported.
enum class NodeKind { Group, Joint, Control };

/// How far a joint may turn from rest about X, Y and Z, in radians, in its rotation order.
struct JointLimits {
    Vec3 least = Vec3::Constant(-pi);
    Vec3 most = Vec3::Constant(pi); ///< Nowhere below `least`.

    bool operator==(const JointLimits&) const = default;
};

struct Node {
    NodeId id;
    NodeId parent; ///< None for a root.
    std::string name;
    NodeKind kind = NodeKind::Group;
    Transform rest;                             ///< In the parent's space. Its translation and rotation are the link.
    EulerOrder rotationOrder = EulerOrder::XYZ; ///< In which its angles are shown and new tracks are keyed.
    bool hidden = false;                        ///< In the editor only; a hidden node is still exported.
    Carried carried;
    bool locked = false;               ///< It cannot be picked in the viewport or moved by itself.
    bool deforms = true;               ///< False for a joint that takes no skin weight.
    std::optional<JointLimits> limits; ///< They hold back posing by hand and IK, not keys.
    bool weightsLocked = false;        ///< Neither binding nor painting changes its skin weights.
    std::optional<double> bindRadius;  ///< Its own reach in inverse-distance binding, in metres.
    bool pinned = false;               ///< Posing the joints above it leaves it where it is.
    bool oriented = false;             ///< Its axes were chosen, so a first child does not turn them.
    CharacterId character = firstCharacter;
    std::optional<PartLabel> part; ///< Without one, `labelsOf` recognises it.
    std::optional<Vec3> tip;       ///< Where a bone that leads to no joint ends, in its own space. See `ownTips`.
    std::optional<ControlShape> shape;
    ChannelLocks lockedChannels;
    std::optional<ControlUse> use;
    std::optional<Lens> camera;
    bool visible = true; ///< In a game, with all under it, where a clip has no keys for that.

    bool operator==(const Node&) const = default;
};

} // namespace sinew
