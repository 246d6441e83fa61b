#pragma once

#include "core/base/progress.h"
#include "core/document/document.h"

namespace sinew {

/// Adds up to `most` corrective shapes with their drivers, where the character's skin is distorted most. Returns how
/// many.
int addFittedShapes(Document& document, CharacterId character, int most, const Progress& progress);

/// Whether a shape of this name is one of those.
bool isFittedShape(std::string_view name);

} // namespace sinew
