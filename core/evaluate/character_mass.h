#pragma once

#include "core/evaluate/evaluator.h"
#include "core/physics/body_mass.h"

namespace sinew {

/// From the volume inside the character's shown skin at rest, without its props. With no such volume, each bone is a
/// rod that weighs as much as it is long. It has no pieces for a character without joints.
BodyMass massOf(const Document& document, CharacterId character);

} // namespace sinew
