#pragma once

#include "core/cycles/cycle.h"
#include "core/cycles/cycle_keys.h"

/// Cycles on the ground. The creature has feet, but for one that idles.
namespace sinew {

/// What depends on the skin and the legs' reach, and so is found by trying.
struct CycleFit {
    double crouch = 0;  ///< How far the body is lowered, in leg lengths.
    double armLift = 0; ///< Radians from hanging straight down.
};

/// A walk, a run or a trot.
CycleKeys gaitKeys(const Creature& creature, const Clip& blank, CycleKind kind, const CycleStyle& style,
                   const CycleFit& fit);

CycleKeys idleKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, const CycleFit& fit);

/// On the spot. The body flies on the true parabola.
CycleKeys jumpKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, const CycleFit& fit);

/// From where the foot rests to where it stands: under its hip on a person, however wide the model was built.
Vec3 stanceOf(const Creature& creature, const Creature::Foot& foot);

} // namespace sinew
