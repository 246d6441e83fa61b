#pragma once

#include "core/evaluate/evaluator.h"
#include "core/retarget/body_field.h"

namespace sinew {

/// The character's shown meshes in this frame as one surface, without its props. Rigid meshes count where they hang
/// from a joint of the body.
RestingSkin skinIn(const Document& document, CharacterId character, const Frame& frame);

} // namespace sinew
