#pragma once

#include "core/evaluate/evaluator.h"

#include <functional>

namespace sinew {

/// The joints that take a character over the ground, as indices into its hierarchy.
struct RootJoints {
    int hips;
    int root;    ///< The topmost joint above the hips, or else the hips.
    double size; ///< Of the skeleton, in metres.
};

/// None where the character has no joints. No id stands for the leading one.
std::optional<RootJoints> findRootJoints(const Frame& rest, CharacterId character = {});

/// How a clip takes the character over the ground.
struct Travel {
    int carrier; ///< The hips, or the topmost node above them that travels.
    /// In the world, at a time of the clip. Those of the hips are smoothed, so that their sway stays with them.
    std::function<Affine(double)> shift;
    std::function<Affine(double)> turn; ///< About the vertical, before the shift.
    bool turns;

    Affine at(double time) const { return shift(time) * turn(time); }
};

/// Goes by the clip's keys. None for a clip that stays on the spot.
std::optional<Travel> findTravel(const Shared<Clip>& clip, const Frame& rest, const RootJoints& rootJoints);

/// The same for a clip that has not been baked, in which the master or the body may do the travelling.
std::optional<Travel> findTravel(const Document& document, Shared<Clip> clip, const Frame& rest,
                                 const RootJoints& rootJoints);

/// How the clip takes the character up and down: as a node above the hips rises, or else as its lowest joint does, so
/// that a crouch stays with the hips. None for a clip in which neither does.
std::optional<Travel> findRise(const Document& document, const Shared<Clip>& clip, const Frame& rest,
                               const RootJoints& rootJoints);

/// A node's world matrix as the keys alone have it. `noParent` gives the world's.
Affine keyedWorld(const Clip& clip, const Hierarchy& hierarchy, int index, double time);

/// The times at which a Travel may bend.
std::vector<double> travelTimes(const Clip& clip);

} // namespace sinew
