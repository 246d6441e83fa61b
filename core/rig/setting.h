#pragma once

namespace sinew {

/// A keyable number of a constraint. Its curve is on the node that the constraint acts on or, for IK, on the target.
enum class Setting {
    IkBlend,  ///< 0 plays the joints' own keys, 1 reaches for the target.
    FootRoll, ///< Radians: below 0 on the heel, above on the ball and then the toe.
    AimWeight,
    ShareAmount,
    Parent,   ///< 0 is the node's parent in the tree; 1 and up count through its other parents.
    FootBank, ///< Radians: above 0 onto the outer edge of the sole, below onto the inner.
    Stretch,  ///< From 0 to 1: how much of what a chain falls short by its bones make up.
    Curl,     ///< 1 closes a hand or folds a wing.
    Spread,   ///< 1 spreads the fingers.
    Visible,  ///< 0 or 1. It is the node's own, and no constraint's.
};
inline constexpr int settingCount = 10;

} // namespace sinew
