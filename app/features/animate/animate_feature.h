#pragma once

#include "app/features/editor_parts.h"

namespace sinew {

/// Clips, keys, poses, constraints and layers.
void addAnimateFeature(const EditorParts& editor);

} // namespace sinew
