#pragma once

#include "core/ik/driver.h"

namespace sinew {

/// One way in which a joint turns, as a number from 0 to 1. That grows as the square of the angle, as what linear
/// blending loses does, and so it sets in without a kink.
struct TurnReading {
    AngleInput input;
    double limit = 1; ///< In radians, and not zero: the angle at which the number is 1, and beyond which it holds.

    /// The input for one of a JointRange's axes.
    static AngleInput about(NodeId joint, const Mat3& axes, int axis);

    double valueAt(const Quat& turn) const;

    /// One that gives the output this number.
    Driver driving(DriverOutput output) const;
};

} // namespace sinew
