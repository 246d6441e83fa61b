#pragma once

#include "core/evaluate/evaluator.h"
#include "core/retarget/body_field.h"

namespace sinew {

/// The character's shown meshes in this frame as one surface, without its props. Rigid meshes count where they hang
/// from a joint of the body.
RestingSkin skinIn(const Document& document, CharacterId character, const Frame& frame);

/// Turns every face outwards. A skin that is shaded flat has its faces apart, and one by itself does not tell which
/// side is out.
void windAsOne(RestingSkin& skin);

} // namespace sinew
