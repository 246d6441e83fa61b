#pragma once

#include "core/physics/body_mass.h"

#include <optional>

namespace sinew {

/// A body from the moment that it leaves the ground to that when it lands: its joints' world matrices at even steps.
struct Leap {
    std::vector<std::vector<Affine>> worlds;
    double seconds = 0;
};

/// For each step, the rigid change of the whole body that puts its centre of mass on the parabola between the two ends,
/// and that turns it about that centre by the given turn, if there are any.
std::vector<Affine> ballisticChanges(const BodyMass& mass, const Leap& leap, double gravity,
                                     std::span<const Quat> turns);

/// For each step, the turn of the whole body that keeps its angular momentum constant while its limbs move as they do.
/// The first and the last are no turn. After Shapiro and Lee, "Practical Character Physics for Animators" (2011); the
/// momentum is found by shooting. None where that does not converge.
std::optional<std::vector<Quat>> turnsKeepingMomentum(const BodyMass& mass, const Leap& leap);

/// How long it takes to rise from the first step to the highest, and to fall from there to the last.
double trueDuration(const BodyMass& mass, const Leap& leap, double gravity);

} // namespace sinew
