#pragma once

#include "core/document/document.h"

namespace sinew {

/// On four legs a run is a gallop. On any other number a trot is a run.
enum class CycleKind { Idle, Walk, Run, Trot, Jump, Fly, Swim, Slither };

/// Each is a factor on what suits the character's proportions, but for `lean`.
struct CycleStyle {
    double speed = 1;
    double stride = 1; ///< At the same speed, a longer stride is a slower beat.
    double bounce = 1;
    double sway = 1;
    double lean = 0;     ///< Radians forwards, on top of the gait's own.
    double weight = 1;   ///< A heavy body sinks deeper, keeps its feet down longer and lags more.
    double armSwing = 1; ///< Of arms, wings and fins.

    bool operator==(const CycleStyle&) const = default;
};

/// Gives the clip a range, and a loop of a few keys on the character's controls, with its contacts, footsteps and
/// travel. Whatever keys it had go. The character has controls. Returns the speed in metres a second. Throws Error
/// where the character lacks the parts for that kind.
double keyCycle(Document& document, ClipId clip, CharacterId character, CycleKind kind, const CycleStyle& style);

} // namespace sinew
