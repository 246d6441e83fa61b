#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// New motion from a library of takes.
void addSynthesisFeature(const EditorParts& editor);

} // namespace sinew
