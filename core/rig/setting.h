#pragma once

namespace sinew {

/// A keyable number of a constraint. Its curve is on the node that the constraint acts on or, for IK, on the target.
enum class Setting {
    IkBlend,  ///< 0 plays the joints' own keys, 1 reaches for the target.
    FootRoll, ///< Radians: below 0 on the heel, above on the ball and then the toe.
    AimWeight,
    ShareAmount,
    Parent, ///< 0 is the node's parent in the tree; 1 and up count through its other parents.
};
inline constexpr int settingCount = 5;

} // namespace sinew
