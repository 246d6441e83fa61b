#pragma once

#include "core/ik/two_bone.h"

/// What an animator's limb does beyond `solveTwoBone`: a third bone, stretch, and joint limits.
namespace sinew {

struct LimbOptions {
    std::optional<int> hock; ///< A joint between the middle and the end that folds as the middle one does.
    double stretch = 0;      ///< The share of what the limb falls short by that its bones make up, by moving apart.
    bool keepsLimits = false;
};

/// A share of the reach. A goal this near the distance that the limb is posed to leaves the knee as it is. A straight
/// knee moves by the square root of a change of distance, so it would else shake with the rounding of the goal's keys.
inline constexpr double limbSlack = 5e-5;

/// The summed lengths of its bones.
double reachOf(const Limb& limb, std::optional<int> hock, std::span<const Affine> worlds);

/// The nodes whose offsets stretch changes: those along the limb, and its twist joints.
std::vector<int> stretchedNodes(const Hierarchy& hierarchy, const Limb& limb);

/// Changes `pose`, and `worlds` with it.
void solveLimb(const Hierarchy& hierarchy, const Limb& limb, LimbGoal goal, const LimbOptions& options, Pose& pose,
               std::vector<Affine>& worlds);

} // namespace sinew
