#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Binding, and painting and checking weights.
void addSkinFeature(const EditorParts& editor);

} // namespace sinew
