#pragma once

#include "core/cycles/cycle.h"
#include "core/cycles/cycle_keys.h"

/// Cycles in which a wave runs along the body or its wings. Each throws Error where the creature lacks the parts.
namespace sinew {

CycleKeys flyKeys(const Creature& creature, const ControlRig& rig, const Clip& blank, const CycleStyle& style);

/// `hasFlukes` where the tail is wider than it is tall, and so beats up and down.
CycleKeys swimKeys(const Creature& creature, const Clip& blank, const CycleStyle& style, bool hasFlukes);

CycleKeys slitherKeys(const Creature& creature, const Clip& blank, const CycleStyle& style);

} // namespace sinew
