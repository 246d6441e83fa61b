#pragma once

#include "core/math/transform.h"
#include "core/rig/part_label.h"

#include <optional>

namespace sinew {

/// Each reaches from -1 to 1. The flat ones lie across Y, and a compass points along Z.
enum class ControlForm { Ring, Square, Cube, Ball, Diamond, Compass };

/// The outline by which an animator sees a node and takes hold of it.
struct ControlShape {
    ControlForm form = ControlForm::Ring;
    Transform placement;        ///< In the node's own space.
    std::optional<Vec3> colour; ///< sRGB from 0 to 1. Without one it has its side's.

    bool operator==(const ControlShape&) const = default;
};

/// What posing by hand leaves as it is. Keys and pasted poses still set it.
struct ChannelLocks {
    bool offset = false;
    bool turn = false;
    bool scale = false;

    bool operator==(const ChannelLocks&) const = default;
};

enum class ControlPurpose {
    Master,
    Base, ///< Gives the controls under it the world's axes, whatever those of the root joint are. It is not shown.
    Body,
    Gaze,
    Target,
    Pole,
    Heel,
    Tip,
    Ankle, ///< Ends a limb whose own foot or hand hangs elsewhere in the tree. It is not shown.
    Bend,  ///< A place that a curve passes through.
};

/// What Create Controls made a control for. By this it is found again, with its keys, after the skeleton has changed.
struct ControlUse {
    PartKey part;
    ControlPurpose purpose = ControlPurpose::Master;
    int number = 0; ///< Of a bend, from the root.

    bool operator==(const ControlUse&) const = default;
};

} // namespace sinew
